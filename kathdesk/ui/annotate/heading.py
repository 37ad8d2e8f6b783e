"""Above the tree: which sentence this is, how it stands, and its text between its neighbours."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from kathdesk.errors import UserError
from kathdesk.project.records import Entry, Status
from kathdesk.project.work import Work
from kathdesk.ui.annotate.own_text import own_text
from kathdesk.ui.annotate.status_marks import status_name
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.typing_in import Entry as TypedEntry
from kathdesk.ui.widgets import ElidedLabel, as_tooltip, column, label, row, set_role
from kathdesk.ui.window import Window

_NEIGHBOUR_LETTERS = 55
_END_LETTERS = 85
_NAME_WIDTH = 320
_ROLES = {Status.CONFIRMED: "done", Status.FLAGGED: "doubt", Status.EXCLUDED: "error"}


class Heading(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        desk = self._desk = window.desk
        self._shown: tuple[str, ...] = ()
        self.name, self.status = label(role="heading"), ElidedLabel("muted")
        self.reason = TypedEntry(window)
        self.reason.setMinimumWidth(280)
        self.reason.closed.connect(self.reason.hide)
        self.reason.hide()
        # The page puts its buttons here.
        self.line = row(self.name, self.status, self.reason, spacing=10)
        self.text = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.text.setFont(greek_font(16))
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = column(self.line, self.text, spacing=2)
        layout.setContentsMargins(18, 8, 14, 2)
        self.setLayout(layout)
        desk.work_changed.connect(self.show_work)

    def ask_why(self, give: Callable[[str], object], offered: str = "", *, excluding: bool = False) -> None:
        def apply(typed: str) -> None:
            if excluding and not typed.strip():
                raise UserError(tr("An exclusion needs a reason."))
            give(" ".join(typed.split()))

        self.reason.ask(tr("Reason"), offered, apply)
        self.reason.setPlaceholderText(
            tr("Why exclude it? Then Enter") if excluding else tr("A reason, if you like. Then Enter")
        )
        self.reason.show()
        self.reason.setFocus()

    def show_work(self) -> None:
        work = self._desk.work
        self.setVisible(work is not None)
        if work is None:
            return
        self.status.setText(" · ".join(filter(None, [status_name(work.status), work.reason, _origin(work)])))
        set_role(self.status, _ROLES.get(work.status, "muted"))
        shown = (work.key, work.sentence.text, colours().muted)
        if shown != self._shown:
            self._shown = shown
            entry = self._desk.project.entry(work.key)
            metrics = self.name.fontMetrics()
            self.name.setText(metrics.elidedText(entry.name, Qt.TextElideMode.ElideMiddle, _NAME_WIDTH))
            self.name.setToolTip(as_tooltip(entry.name))
            self.text.setText(self._running_text(work, entry))

    def _running_text(self, work: Work, entry: Entry) -> str:
        before, after = (
            own_text(self._desk, e.key) if e and e.document == entry.document else ""
            for e in self._desk.project.around(entry)
        )
        text = work.sentence.text
        if len(text) > 2 * _END_LETTERS + 10:
            # The tree shows every word, and needs the height more.
            text = f"{_opening(text, _END_LETTERS)} {_ending(text, _END_LETTERS).removeprefix('…')}"
        before, after = _ending(before, _NEIGHBOUR_LETTERS), _opening(after, _NEIGHBOUR_LETTERS)
        grey = f"<span style='color: {colours().muted}'>"
        return f"{grey}{escape(before)}</span> {escape(text)} {grey}{escape(after)}</span>"


def _opening(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[:letters].rpartition(" ")[0] + "…"


def _ending(text: str, letters: int) -> str:
    return text if len(text) <= letters else "…" + text[-letters:].partition(" ")[2]


def _origin(work: Work) -> str:
    if work.status != Status.UNTOUCHED:
        return ""
    if work.unaided:
        return tr("to be annotated without the parser")
    if not work.sentence.is_labelled:
        return tr("waiting for the parser")
    return tr("labels from the parser") if work.draft.guessed else tr("labels as imported")
