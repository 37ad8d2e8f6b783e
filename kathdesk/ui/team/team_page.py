"""Progress, agreement, assignments and sharing, one at a time."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from kathdesk.project.progress import TeamProgress, team_progress
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.team.assignments_view import AssignmentsView
from kathdesk.ui.team.colleagues import Colleagues
from kathdesk.ui.team.dashboard import AgreementView, ProgressView, ShowCases
from kathdesk.ui.team.sharing_view import SharingView
from kathdesk.ui.widgets import STRETCH, button, column, label, row
from kathdesk.ui.window import Window

TEAM = "team"


class TeamPage(QWidget):
    def __init__(self, window: Window, colleagues: Colleagues, show_cases: ShowCases) -> None:
        super().__init__()
        self._window = window
        self.progress, self.agreement = ProgressView(window), AgreementView(window, show_cases)
        self.assignments, self.sharing = AssignmentsView(window), SharingView(window, colleagues)
        views: dict[QWidget, str] = {
            self.progress: tr("Progress"),
            self.agreement: tr("Agreement"),
            self.assignments: tr("Assignments and blind work"),
            self.sharing: tr("Sharing"),
        }
        self._stack = QStackedWidget()
        self._tabs = {
            view: button(title, partial(self.show_view, view), "quiet") for view, title in views.items()
        }
        for view, tab in self._tabs.items():
            tab.setCheckable(True)
            self._stack.addWidget(view)
        self._counting = label(role="muted")
        top = row(label(tr("Team"), "title"), *self._tabs.values(), STRETCH, self._counting, spacing=10)
        self.setLayout(column(top, self._stack, margin=18, spacing=12))
        self.show_view(self.progress)
        for changed in (
            window.page_changed,
            window.desk.project_changed,
            window.desk.saved,
            colleagues.arrived,
        ):
            changed.connect(self._refresh)

    def show_view(self, shown: QWidget) -> None:
        self._stack.setCurrentWidget(shown)
        for view, tab in self._tabs.items():
            tab.setChecked(view is shown)

    def _refresh(self) -> None:
        if self._window.page_name == TEAM:
            self._counting.setText(tr("Counting…"))
            with_project(self._window.desk, tr("Counting"), team_progress, self._show, slot=TEAM)

    def _show(self, found: TeamProgress) -> None:
        self._counting.clear()
        for view in (self.progress, self.agreement, self.assignments):
            view.show_progress(found)
