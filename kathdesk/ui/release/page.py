"""The release screen: what is ready, what blocks, and the button that writes it."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QModelIndex, QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.release import Plan, plan_release, write_release
from kathdesk.project.release.card import VERSION
from kathdesk.project.release.validating import Outcomes
from kathdesk.project.store import Project
from kathdesk.treebank.source import Split
from kathdesk.ui.file_menu import usual_folder
from kathdesk.ui.importing.folders import ask_for_folder
from kathdesk.ui.importing.sentence_table import SentenceTable
from kathdesk.ui.language import figure, tr
from kathdesk.ui.release.groups import Group, groups_of
from kathdesk.ui.tasks import Task
from kathdesk.ui.widgets import ElidedLabel, button, column, holder, row
from kathdesk.ui.window import ANNOTATE, Window

RELEASE = "release"


class ReleasePage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._groups: list[Group] = []
        self._task: Task | None = None
        self._is_stale, self._is_writing, self._has_sentences = True, False, False
        self._written = Path()
        self._outcomes: Outcomes = {}
        self.title, self.summary = ElidedLabel("title"), ElidedLabel("muted")
        self.groups = QListWidget()
        self.groups.setAccessibleName(tr("What blocks, and what is ready"))
        self.groups.setFixedWidth(290)
        self.groups.setStyleSheet(
            "QListWidget { background: transparent; } QListWidget::item { padding: 0 10px; }"
        )
        self.advice = ElidedLabel("muted")
        self.work_button = button(tr("Work through these"), self._work_through)
        self.table = SentenceTable(tr("Sentences"), 400)
        self.table.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.unchecked = QCheckBox(tr("Also include the unchecked v0.1 sentences, marked as such"))
        self.place = ElidedLabel("muted", Qt.TextElideMode.ElideMiddle)
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.write_button = button(tr("Write the release"), self._write, "primary")
        self.open_button = button(tr("Open the release's folder"), self._open_folder)
        self.open_button.hide()
        head = row(column(self.title, self.summary, spacing=2), self.open_button, margin=14)
        head.setStretch(0, 1)
        listing = holder(column(row(self.advice, self.work_button, margin=8), self.table, spacing=0), "paper")
        change = button(tr("Change…"), self._choose_folder)
        foot = row(self.unchecked, self.place, change, self.write_button, margin=12, spacing=10)
        self.setLayout(column(head, row(self.groups, listing, spacing=0), foot, spacing=0))
        self.setFocusProxy(self.groups)
        self.groups.currentRowChanged.connect(self._show_group)
        self.table.clicked.connect(self._open)
        self.table.activated.connect(self._open)
        for changed in (self.unchecked.toggled, self._desk.saved, self._desk.project_changed):
            changed.connect(self._outdate)

    @property
    def destination(self) -> Path:
        """A folder that is not there yet."""
        parent = Path(self._window.preferences.text("releases", str(usual_folder(self._window))))
        name = f"{self._desk.project.path.stem}-v{VERSION}"
        folders = (parent / (name if number == 1 else f"{name}-{number}") for number in count(1))
        return next(folder for folder in folders if not folder.exists())

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale and not self._task:
            self._review()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._task and not event.spontaneous():
            self._task.cancel()
            self._task = None

    def _outdate(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self._review()

    def _review(self) -> None:
        path, unchecked, earlier = self._desk.project.path, self.unchecked.isChecked(), self._outcomes
        self.title.setText(tr("Checking the sentences…"))
        self.summary.setText("")
        self._has_sentences = False
        self._show_foot()
        # The old lists may be another project's.
        self.table.setEnabled(False)
        self.work_button.setEnabled(False)

        def review(progress: Progress) -> tuple[Plan, list[Group]]:
            with Project(path) as project, project.database.snapshot():
                plan = plan_release(project, include_unchecked=unchecked, earlier=earlier, progress=progress)
            return plan, groups_of(plan)

        def failed(error: Exception) -> None:
            if self._task is task:
                self._task = None
                self.title.setText(tr("The check did not finish"))
                self.summary.setText(tr("Leave this page and come back to run it again."))
                if isinstance(error, UserError | OSError):
                    self._desk.complain(error)

        task = self._task = self._desk.tasks.run(
            tr("Checking the release"),
            review,
            lambda found: self._show_plan(*found),
            failed=failed,
            slot=RELEASE,
        )

    def _show_plan(self, plan: Plan, groups: list[Group]) -> None:
        self._task, self._is_stale, self._has_sentences = None, False, bool(plan.released)
        self._outcomes = plan.outcomes
        ready, left_out = len(plan.released), len(plan.left_out)
        self.title.setText(
            tr("{count} of {total} sentences go in").format(
                count=figure(ready), total=figure(ready + left_out)
            )
        )
        sizes = tr(
            "Train: {train}  ·  Test: {test}  ·  Lemmas and features still the model's: {lemmas} and {feats}"
        )
        self.summary.setText(
            sizes.format(
                train=figure(len(plan.parts[Split.TRAIN])),
                test=figure(len(plan.parts[Split.TEST])),
                lemmas=figure(plan.morphology("lemma")["draft"]),
                feats=figure(plan.morphology("feats")["draft"]),
            )
            if ready
            else tr("A sentence goes in once it is confirmed and passes the validator.")
            if left_out
            else tr("Import some text and confirm its sentences with Enter. Each one then appears here.")
        )
        shown = self._group.title if self._group else ""
        self.groups.clear()
        self._groups = groups
        for group in groups:
            item = QListWidgetItem(f"{group.title}  ({figure(len(group.lines))})", self.groups)
            item.setSizeHint(QSize(0, 34))
        self.groups.setCurrentRow(next((n for n, group in enumerate(groups) if group.title == shown), 0))
        self.table.setEnabled(True)
        self._show_group()
        self._show_foot()

    @property
    def _group(self) -> Group | None:
        place = self.groups.currentRow()
        return self._groups[place] if 0 <= place < len(self._groups) else None

    def _show_group(self) -> None:
        group = self._group
        self.table.show_lines(group.lines if group else [])
        self.advice.setText(f"{group.advice} {tr('Click one to open it.')}" if group else "")
        self.work_button.setEnabled(group is not None and self.table.isEnabled())

    def _show_foot(self) -> None:
        self.place.setText(tr("To {folder}").format(folder=self.destination))
        self.write_button.setEnabled(self._has_sentences and not self._is_writing)

    def _open(self, index: QModelIndex) -> None:
        if self._group:
            self._window.show_sentence(*self._group.places[index.row()])

    def _work_through(self) -> None:
        if group := self._group:
            self._window.show_page(ANNOTATE)
            self._desk.work_through([key for key, _ in group.places], group.title)

    def _choose_folder(self) -> None:
        if parent := ask_for_folder(self._window, tr("The folder to put the release in")):
            self._window.preferences.remember("releases", str(parent))
            self._show_foot()

    def _write(self) -> None:
        path, folder, unchecked = self._desk.project.path, self.destination, self.unchecked.isChecked()

        def write(progress: Progress) -> Plan:
            with Project(path) as project:
                return write_release(project, folder, include_unchecked=unchecked, progress=progress)

        def ended(outcome: Plan | Exception) -> None:
            self._is_writing = False
            self._show_foot()
            # A cancel may come too late to stop it.
            if folder.is_dir():
                self._written = folder
                self.open_button.show()
                self._desk.say(tr("The release is in {folder}").format(folder=folder))
            elif isinstance(outcome, UserError | OSError):
                self._desk.complain(outcome)

        self._is_writing = True
        self._show_foot()
        self._desk.tasks.run(tr("Writing the release"), write, ended, failed=ended)

    def _open_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._written))
