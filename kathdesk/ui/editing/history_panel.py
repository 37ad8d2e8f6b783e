"""Who changed what in the open sentence, and going back to one of its versions."""

from PySide6.QtGui import QKeyEvent

from kathdesk.progress import Progress
from kathdesk.project.history import Event, Happening, History, history_of
from kathdesk.project.records import PARSER, SOURCE, Status
from kathdesk.project.store import Project
from kathdesk.treebank.draft import Draft
from kathdesk.ui.annotate.status_marks import status_name
from kathdesk.ui.editing.list_keys import ListKeys
from kathdesk.ui.editing.panels import Listing, Panel
from kathdesk.ui.editing.wording import describe_differences, local_time
from kathdesk.ui.keys import read_keystroke
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.theme import colours
from kathdesk.ui.widgets import ElidedLabel, button, column, row
from kathdesk.ui.window import Window


class HistoryPanel(Panel):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._desk = window.desk
        self._events: list[Event] = []
        self.listing, self._hidden = Listing(tr("History"), 3, 2), ElidedLabel("muted")
        self.back = button(tr("Go back to this version"), self._go_back, "quiet")
        self.back.setEnabled(False)
        self.listing.itemSelectionChanged.connect(lambda: self.back.setEnabled(self._version() is not None))
        foot = row(self._hidden, self.back)
        foot.setContentsMargins(12, 2, 6, 2)
        self.setLayout(column(self.listing, foot, spacing=0))
        self.setFocusProxy(self.listing)
        ListKeys(window, self.listing)
        self.follow(self._desk.work_changed, milliseconds=120)

    def refresh(self) -> None:
        if self._desk.work is None:
            self._show(History([], 0))
            return
        key, person = self._desk.work.key, self._desk.person

        def read(project: Project, progress: Progress) -> History:
            return history_of(project, key, person)

        with_project(self._desk, "", read, self._show, slot="history")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if read_keystroke(event).name == "Return":
            self._go_back()
        else:
            event.ignore()

    def _show(self, history: History) -> None:
        self._events = history.events
        machines = {PARSER: tr("parser"), SOURCE: tr("source")}
        self.listing.show_rows(
            (
                (
                    local_time(e.record.time),
                    e.record.author or machines.get(e.record.layer, e.record.layer),
                    _told(e),
                )
                for e in history.events
            ),
            tr("Every change to the sentence will be listed here."),
        )
        self.listing.tint(0, lambda _: colours().muted)
        told = tr("Versions by others, shown once you confirm: {count}").format(count=history.hidden)
        self._hidden.setText(told if history.hidden else "")

    def _version(self) -> Draft | None:
        number, work = self.listing.current_row, self._desk.work
        if work is None or not self.listing.selectedItems() or not 0 <= number < len(self._events):
            return None
        record = self._events[number].record
        if record.subject != work.key or not record.conllu:
            return None
        return record.draft if record.layer == self._desk.person else Draft(record.sentence)

    def _go_back(self) -> None:
        if draft := self._version():
            self._desk.revise(draft, tr("return to an earlier version"))


def _told(event: Event) -> str:
    happening = {
        Happening.IMPORTED: tr("imported"),
        Happening.PARSED: tr("parsed"),
        Happening.EDITED: "",
        Happening.RULED: tr("ruled"),
        Happening.RESTORED: tr("undid or redid"),
        Happening.MENDED: tr("mended mechanical faults"),
        Happening.SPLIT: tr("split the sentence"),
        Happening.JOINED: tr("joined two sentences"),
    }[event.happening]
    changes = describe_differences(event.differences)
    is_implied = not event.new_status or ((changes or event.moved) and event.new_status == Status.IN_PROGRESS)
    status = "" if is_implied else status_name(Status(event.new_status))
    moved = tr("labels that the parser moved: {count}").format(count=event.moved) if event.moved else ""
    return "  ·  ".join(filter(None, [happening, status, changes, moved])) or tr(
        "accepted labels as they were"
    )
