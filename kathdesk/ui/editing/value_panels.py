"""The pickers of a word's features and of its Katharevousa fields."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from kathdesk.treebank.attributes import read_attributes
from kathdesk.treebank.extensions import LIST_FIELDS, extensions_of, with_extensions
from kathdesk.treebank.morphology import features_for, toggled, with_feature_toggled
from kathdesk.treebank.sentence import Token
from kathdesk.treebank.structure.fields import one_line, token_with_id
from kathdesk.ui.actions import KeyMode
from kathdesk.ui.editing.checking import scheme_of
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import save_in_place
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.panels import Panel
from kathdesk.ui.editing.value_grid import Group, ValueGrid
from kathdesk.ui.keys import Keystroke
from kathdesk.ui.language import tr
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.widgets import ElidedLabel, button, column, row
from kathdesk.ui.window import Window

_STEPS = {"Right": 1, "Down": 1, "Tab": 1, "Left": -1, "Up": -1, "Shift+Tab": -1}


class ValuePanel(Panel):
    field = ""

    def __init__(
        self, window: Window, cursor: Cursor, name: str, other: str, ask: Callable[[], object]
    ) -> None:
        super().__init__()
        self._window, self._desk, self._cursor = window, window.desk, cursor
        self.grid, self._heading = ValueGrid(name), ElidedLabel()
        self.grid.picked.connect(self._pick)
        area = QScrollArea()
        area.setWidgetResizable(True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self.grid)
        top = row(self._heading, button(other, ask, "quiet"))
        top.setContentsMargins(12, 0, 6, 0)
        self.setLayout(column(top, area, spacing=0))

    @property
    def token(self) -> Token | None:
        token = self._cursor.token
        return None if token is None or token.is_multiword else token

    def groups_of(self, token: Token) -> list[Group]:
        raise NotImplementedError

    def changed(self, token: Token, name: str, value: str, adding: bool) -> Token:
        raise NotImplementedError

    def described(self, token: Token) -> str:
        return token.form

    def refresh(self) -> None:
        token = self.token
        self.grid.show_groups(self.groups_of(token) if token else [])
        typed = f"    {self.grid.typed}▏" if self.grid.typed else ""
        self._heading.setText(self.described(token) + typed if token else tr("Select a word first."))

    def start_typing(self) -> None:
        hint = tr("Type a value's first letters  ·  Space takes it  ·  Enter takes it and ends  ·  ← → move")
        self._window.begin_mode(KeyMode(self._press, hint, self._stop_typing))
        self.refresh()

    def _stop_typing(self) -> None:
        self.grid.set_typed("")
        self._refresh_soon()

    def _press(self, stroke: Keystroke) -> None:
        grid = self.grid
        if stroke.name in ("Space", "Shift+Space", "Return"):
            if grid.candidate:
                self._pick(*grid.candidate, stroke.name == "Shift+Space")
            grid.set_typed("")
            if stroke.name == "Return":
                self._window.end_mode()
        elif stroke.name in _STEPS and grid.typed:
            grid.step(_STEPS[stroke.name])
        elif stroke.name in _STEPS and self._desk.work:
            word = self._desk.selected - 1 + _STEPS[stroke.name]
            self._desk.select(word % len(self._desk.work.sentence.words) + 1)
        else:
            grid.set_typed(grid.typed[:-1] if stroke.name == "Backspace" else grid.typed + stroke.character)
        self.refresh()

    def _pick(self, name: str, value: str, adding: bool) -> None:
        if token := self.token:
            self.save(self.changed(token, name, value, adding))

    def save(self, token: Token) -> None:
        if self._desk.work:
            save_in_place(self._desk, self._desk.work.sentence.with_tokens([token]), token, self.field)


class FeaturesPanel(ValuePanel):
    field = "feats"

    def __init__(self, window: Window, cursor: Cursor, lookups: Lookups, ask: Callable[[], object]) -> None:
        super().__init__(window, cursor, tr("Features"), tr("Type them…"), ask)
        self._lookups = lookups
        self.follow(window.desk.work_changed, cursor.moved, lookups.changed)

    def described(self, token: Token) -> str:
        return f"{token.form}  ·  {token.upos}"

    def groups_of(self, token: Token) -> list[Group]:
        has, guess = read_attributes(token.feats), read_attributes(self._lookups.guess(token, "feats"))
        return [
            Group(name, name, values, has.get(name, "").split(","), guess.get(name, "").split(","))
            for name, values in features_for(token, scheme_of(self._desk).feats_keys).items()
        ]

    def changed(self, token: Token, name: str, value: str, adding: bool) -> Token:
        return token._replace(feats=with_feature_toggled(token.feats, name, value, adding=adding))


class KatharevousaPanel(ValuePanel):
    field = "misc"

    def __init__(self, window: Window, cursor: Cursor, prompt: Prompt) -> None:
        super().__init__(window, cursor, tr("Katharevousa fields"), tr("Remark…"), self.ask_for_remark)
        self._prompt = prompt
        self.follow(window.desk.work_changed, cursor.moved)

    def described(self, token: Token) -> str:
        return "  ·  ".join(filter(None, [token.form, extensions_of(token).notes]))

    def groups_of(self, token: Token) -> list[Group]:
        allowed, groups = scheme_of(self._desk).extensions, []
        for name, title in extension_titles().items():
            chosen = _chosen(token, name)
            groups.append(Group(name, title, [*dict.fromkeys([*allowed.get(name, ()), *chosen])], chosen))
        return groups

    def changed(self, token: Token, name: str, value: str, adding: bool) -> Token:
        chosen = toggled(_chosen(token, name), value, adding=name in LIST_FIELDS)
        new = tuple(chosen) if name in LIST_FIELDS else next(iter(chosen), None)
        return with_extensions(token, extensions_of(token)._replace(**{name: new}))  # type: ignore[arg-type]

    def ask_for_remark(self) -> None:
        if (token := self.token) is None:
            return
        token_id = token.id

        def remark(typed: str) -> None:
            assert self._desk.work
            now = token_with_id(self._desk.work.sentence, token_id)
            self.save(with_extensions(now, extensions_of(now)._replace(notes=one_line(typed) or None)))

        self._prompt.ask(tr("Remark for the release"), extensions_of(token).notes or "", remark)


def extension_titles() -> dict[str, str]:
    return {
        "archaic_lexeme_class": tr("Kind of archaism"),
        "orthography_source": tr("Spelling"),
        "legacy_morphology_flags": tr("Old morphology"),
        "legal_register_markers": tr("Legal register"),
    }


def _chosen(token: Token, name: str) -> list[str]:
    value = getattr(extensions_of(token), name)
    return [value] if isinstance(value, str) else [*(value or ())]
