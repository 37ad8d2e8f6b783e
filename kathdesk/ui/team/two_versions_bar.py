"""Above the editor, where the person has changed the open sentence on two machines."""

from functools import partial

from PySide6.QtWidgets import QFrame

from kathdesk.project.adjudication.standing import peoples_versions
from kathdesk.project.records import Record, Status
from kathdesk.ui.annotate.status_marks import status_name
from kathdesk.ui.desk import OWN_LAYER
from kathdesk.ui.language import tr
from kathdesk.ui.team.rivals_picture import differences_in_words
from kathdesk.ui.widgets import button, label, row
from kathdesk.ui.window import ANNOTATE, Window


class TwoVersionsBar(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._versions: list[Record] = []
        self.setProperty("role", "notice")
        self.message = label(wrap=True)
        self.keep = button(tr("Keep this one"), partial(self._choose, 0))
        self.other = button(tr("Take the other"), partial(self._choose, 1))
        line = row(self.message, self.keep, self.other, spacing=10)
        line.setContentsMargins(14, 5, 14, 5)
        line.setStretch(0, 1)
        self.setLayout(line)
        self.hide()
        self._desk.work_changed.connect(self._follow)
        window.page_changed.connect(self._follow)

    def _follow(self) -> None:
        desk, work = self._desk, self._desk.work
        tips = desk.project.tips(work.key) if work and self._window.page_name == ANNOTATE else []
        own = peoples_versions([tip for tip in tips if tip.layer == desk.person])
        self.setVisible(len(own) > 1 and desk.bench is OWN_LAYER)
        if work is None or len(own) < 2:
            return
        self._versions = sorted(
            own, key=lambda record: (record.sentence != work.sentence, record.status != work.status)
        )
        other = self._versions[1]
        message = tr(
            "You changed this sentence on two machines. The other version ({status}) has: {differences}"
        )
        listed = differences_in_words(work.draft, other.draft)
        self.message.setText(
            message.format(status=status_name(Status(other.status)), differences=listed or "—")
        )

    def _choose(self, place: int) -> None:
        self._desk.commit([self._versions[place].restored()], tr("choice between two versions"))
