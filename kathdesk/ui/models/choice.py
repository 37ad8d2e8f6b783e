"""Which model parses on this workstation, and which one did before."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kathdesk.parser.description import BUILT_IN_NAME
from kathdesk.parser.loading import display_name
from kathdesk.ui.language import tr
from kathdesk.ui.window import Window


class ModelChoice(QObject):
    # The model in use, or the list of models.
    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk, self._preferences = window.desk, window.preferences

    @property
    def current(self) -> str | None:
        return self._desk.parsing.model

    @property
    def previous(self) -> str | None:
        return _model(self._preferences.text("previous model", BUILT_IN_NAME))

    @property
    def can_go_back(self) -> bool:
        return self.previous != self.current

    @property
    def added(self) -> list[str]:
        """The folders and Hub ids that have been used here."""
        return self._preferences.texts("models")

    def start(self) -> None:
        """With the model used last."""
        self._load(_model(self._preferences.text("model", BUILT_IN_NAME)), self.changed.emit)

    def use(self, model: str | None, news: str = "") -> None:
        def adopted() -> None:
            if before != model:
                self._preferences.remember("previous model", before or BUILT_IN_NAME)
            self._preferences.remember("model", model or BUILT_IN_NAME)
            if model:
                self._preferences.remember("models", list(dict.fromkeys([*self.added, model])))
            usual = tr("The parser is now {name}. Untouched sentences are being parsed again.")
            self._desk.say(news or usual.format(name=display_name(model)))
            self.changed.emit()

        before = self.current
        self._load(model, adopted)

    def go_back(self) -> None:
        self.use(self.previous)

    def _load(self, model: str | None, loaded: Callable[[], object]) -> None:
        """A failure leaves the model in use, or brings the built-in one if there is none yet."""

        def failed() -> None:
            is_loading = any(task.slot == "model" for task in self._desk.tasks.running)
            if self._desk.parsing.parser is None and model is not None and not is_loading:
                self._load(None, self.changed.emit)

        self._desk.parsing.use_model(model, loaded, failed)


def _model(name: str) -> str | None:
    return None if name == BUILT_IN_NAME else name
