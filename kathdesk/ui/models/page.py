"""The Models page: retraining on the left; the models and their comparison on the right."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.ui.language import tr
from kathdesk.ui.models.choice import ModelChoice
from kathdesk.ui.models.comparison_view import ComparisonView
from kathdesk.ui.models.model_list import ModelList
from kathdesk.ui.models.retraining_panel import RetrainingPanel
from kathdesk.ui.reading import with_project
from kathdesk.ui.widgets import column, row
from kathdesk.ui.window import Window
from kathdesk.workflows.retraining import Outcome
from kathdesk.workflows.retraining_comparison import Comparison, compare
from kathdesk.workflows.retraining_data import project_material
from kathdesk.workflows.retraining_models import ListedModel, list_models


class ModelsPage(QWidget):
    def __init__(self, window: Window, choice: ModelChoice) -> None:
        super().__init__()
        self._desk, self._choice = window.desk, choice
        self.retraining = RetrainingPanel(window, choice)
        self.models = ModelList(window, choice)
        self.comparison = ComparisonView(window)
        right = column(self.models, self.comparison, spacing=16)
        right.setStretch(1, 1)
        self.setLayout(row(self.retraining, right, margin=16, spacing=28))
        self.setFocusProxy(self.models.table)
        self.models.comparison_asked.connect(self._compare)
        self.retraining.finished.connect(self._show_outcome)
        choice.changed.connect(self._list_models)

    def showEvent(self, event: QShowEvent) -> None:
        self._list_models()

    def _list_models(self) -> None:
        def show(listed: list[ListedModel]) -> None:
            self.models.fill(listed)
            self.retraining.offer_starts(listed)

        others = [*self._choice.added, self._choice.current]
        self._desk.tasks.run("", lambda progress: list_models(others), show, slot="list of models")

    def _compare(self, models: list[str | None]) -> None:
        with_unchecked = self.retraining.unchecked.isChecked()

        def measure(project: Project, progress: Progress) -> tuple[Comparison, bool]:
            material = project_material(project, with_unchecked)
            return compare(models, material.held_out, progress), bool(material.test)

        def show(found: tuple[Comparison, bool]) -> None:
            self.comparison.fill(found[0], on_test=found[1], with_unchecked=with_unchecked)

        with_project(self._desk, tr("Comparing the models"), measure, show, slot="model comparison")

    def _show_outcome(self, outcome: Outcome, with_unchecked: bool) -> None:
        self.comparison.fill(outcome.comparison, on_test=False, with_unchecked=with_unchecked)
        self._list_models()
