"""Above the editor, which shows the person's own version, where the ruling on the sentence is otherwise."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from kathdesk.project.adjudication.standing import as_first_made
from kathdesk.project.blind import may_compare
from kathdesk.project.records import Kind, Record, Status
from kathdesk.ui.desk import OWN_LAYER
from kathdesk.ui.language import tr
from kathdesk.ui.team.docket import RULED
from kathdesk.ui.team.rivals_picture import differences_in_words
from kathdesk.ui.widgets import button, label, row
from kathdesk.ui.window import ANNOTATE, Window


class RulingBar(QFrame):
    def __init__(self, window: Window, show_ruling: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self.setProperty("role", "notice")
        self.message = label(wrap=True)
        self.take = button(tr("Take the ruling"), self._take)
        line = row(self.message, self.take, button(tr("Show the ruling"), show_ruling), spacing=10)
        line.setContentsMargins(14, 5, 14, 5)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        self._desk.work_changed.connect(self.follow)
        window.page_changed.connect(self.follow)

    def follow(self) -> None:
        work, ruling, said = self._desk.work, self._ruling(), ""
        if work and ruling:
            if ruling.status == Status.EXCLUDED:
                said = tr("{name} has excluded this sentence.").format(name=ruling.author)
            elif differences := differences_in_words(work.draft, ruling.draft):
                ruled = tr("{name} has ruled otherwise: {differences}")
                said = ruled.format(name=ruling.author, differences=differences)
            reason = ruling.details.get("reason", "")
            self.message.setText(f"{said} · {reason[:200]}" if reason else said)
            # A confirmed version stays as the person made it, since agreement is measured on it.
            self.take.setVisible(ruling.status == Status.CONFIRMED and work.status != Status.CONFIRMED)
        self.setVisible(bool(said))

    def _ruling(self) -> Record | None:
        desk, work = self._desk, self._desk.work
        if work is None or self._window.page_name != ANNOTATE or desk.bench is not OWN_LAYER:
            return None
        ruling = desk.project.current(Kind.RULING, work.key).get("")
        if ruling and ruling.status in RULED and may_compare(desk.project, work.key, desk.person):
            return as_first_made(desk.project, ruling)
        return None

    def _take(self) -> None:
        if ruling := self._ruling():
            self._desk.revise(ruling.draft, tr("taking the ruling"))
