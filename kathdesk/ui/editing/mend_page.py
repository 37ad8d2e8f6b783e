"""The mechanical mends of the whole project, shown before they are made."""

from collections import Counter

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kathdesk.progress import Progress
from kathdesk.project.mending import Mending, apply_mends, plan_mends
from kathdesk.project.records import Record
from kathdesk.project.store import Project
from kathdesk.treebank.checks import Mend
from kathdesk.ui.editing.wording import describe_differences
from kathdesk.ui.language import figure, tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.tables import Table
from kathdesk.ui.widgets import ElidedLabel, button, column, label, row
from kathdesk.ui.window import ANNOTATE, Window

_MOST_LISTED = 2000


class MendPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._plan: list[Mending] = []
        self.table, self.summary = Table(tr("Mends")), ElidedLabel()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.doubleClicked.connect(self._open)
        self.apply = button(tr("Mend them all"), lambda: window.perform(self._mend), "primary")
        self.apply.setAutoDefault(True)
        about = tr(
            "These mends need no judgement and change no analysis. They are made in every layer, confirmed"
            " and adjudicated sentences stay so, and one undo takes them all back."
        )
        foot = row(self.summary, button(tr("Back"), lambda: window.show_page(ANNOTATE)), self.apply)
        title = label(tr("Mend the mechanical faults"), "title")
        self.setLayout(
            column(title, label(about, "muted", wrap=True), self.table, foot, margin=20, spacing=10)
        )

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._show([])
            self.summary.setText(tr("Looking…"))
            with_project(self._desk, tr("Looking for faults"), plan_mends, self._show, slot="mends")

    def _show(self, plan: list[Mending]) -> None:
        self._plan = plan
        names = {
            Mend.UNICODE: tr("Unicode form (NFC)"),
            Mend.ORDER: tr("order of features"),
            Mend.SPACING: "SpaceAfter",
        }
        self.table.fill(
            [tr("Sentence"), tr("Fault"), tr("Change")],
            [
                (
                    each.name,
                    ", ".join(names[kind] for kind in each.kinds),
                    describe_differences(each.differences),
                )
                for each in plan[:_MOST_LISTED]
            ],
        )
        counts = Counter(kind for each in plan for kind in each.kinds)
        told = [tr("Sentences to mend: {count}").format(count=figure(len(plan)))]
        told += [f"{names[kind]}: {figure(count)}" for kind, count in counts.most_common()]
        told += [tr("the first {count} are listed").format(count=figure(_MOST_LISTED))] * (
            len(plan) > _MOST_LISTED
        )
        self.summary.setText("  ·  ".join(told) if plan else tr("Nothing needs mending."))
        self.apply.setEnabled(bool(plan))
        if plan and self.isVisible():
            self.apply.setFocus()

    def _open(self, index: QModelIndex) -> None:
        self._window.show_sentence(self._plan[index.row()].key)

    def _mend(self) -> None:
        desk, plan, person, step = self._desk, self._plan, self._desk.person, tr("mechanical mends")
        desk.check_free()

        def mend(project: Project, progress: Progress) -> list[Record]:
            return apply_mends(project, plan, person, step, progress)

        def report(records: list[Record]) -> None:
            self._window.show_page(ANNOTATE)
            desk.follow(records, desk.work.key if desk.work else None)
            count = len({record.subject for record in records})
            desk.say(tr("Sentences mended: {count}. Undo takes it back.").format(count=figure(count)))

        with_project(desk, tr("Mending"), mend, report, exclusive=True)
