"""One button that retrains the parser on the project, and what becomes of the run."""

from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QProgressBar, QWidget

from kathdesk.errors import UserError, explain
from kathdesk.parser.description import BUILT_IN_NAME, KATHNLP_XLMR, XLMR_BASE
from kathdesk.parser.settings import Settings, Step
from kathdesk.progress import Cancelled, Progress
from kathdesk.project.store import Project
from kathdesk.ui.chart import Chart
from kathdesk.ui.language import figure, tr
from kathdesk.ui.models.choice import ModelChoice
from kathdesk.ui.models.curve import draw_curve
from kathdesk.ui.reading import with_project
from kathdesk.ui.tasks import Task
from kathdesk.ui.widgets import STRETCH, button, column, label, row, set_role
from kathdesk.ui.window import Window
from kathdesk.workflows.retraining import Outcome, Request, retrain
from kathdesk.workflows.retraining_comparison import Decision
from kathdesk.workflows.retraining_data import Tally, project_material
from kathdesk.workflows.retraining_models import ListedModel

_TYPED = ""


class RetrainingPanel(QWidget):
    # The outcome, and whether unchecked sentences were learnt.
    finished = Signal(object, bool)
    _stepped = Signal(object)

    def __init__(self, window: Window, choice: ModelChoice) -> None:
        super().__init__()
        self._desk, self._choice = window.desk, choice
        self._task: Task | None = None
        self.steps: list[Step] = []
        self.data, self.state = label(wrap=True), label(role="muted", wrap=True)
        self.unchecked = QCheckBox(tr("Also use imported sentences that nobody has checked"))
        self.start, self.effort = QComboBox(), QComboBox()
        self.start.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.effort.addItem(tr("Usual"), Settings())
        self.effort.addItem(tr("At most five minutes"), Settings(minutes=5))
        self.effort.addItem(tr("Thorough: twice as long"), Settings(thorough=True))
        self.encoder = QLineEdit(placeholderText=tr("An id on the Hugging Face Hub, or a folder"))
        self._form = QFormLayout()
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name, field in (
            (tr("Start from"), self.start),
            (tr("Encoder"), self.encoder),
            (tr("Effort"), self.effort),
        ):
            self._form.addRow(name, field)
            field.setAccessibleName(name)
        self.go = button(tr("Retrain"), self._begin, "primary")
        self.stop = button(tr("Cancel"), self._cancel)
        self._bar = QProgressBar(maximum=1000)
        self._bar.setAccessibleName(tr("Progress"))
        self.curve = Chart(self._desk.tasks, tr("Learning curve"))
        title, actions = (
            label(tr("Retrain the parser"), "title"),
            row(self.go, self.stop, self._bar, STRETCH, spacing=10),
        )
        actions.setStretch(2, 1000)
        self.setLayout(
            column(title, self.data, self.unchecked, self._form, actions, self.state, self.curve, spacing=10)
        )
        self.setFixedWidth(440)
        self._tick = QTimer(self, interval=1000)
        self._tick.timeout.connect(self._show_steps)
        self._stepped.connect(self._take_step)
        self.start.currentIndexChanged.connect(self._enable)
        self.unchecked.toggled.connect(self.state.clear)
        for changed in (self.unchecked.toggled, self._desk.project_changed, self._desk.saved):
            changed.connect(self._count)
        self.offer_starts([])
        self._rest(
            tr("Editing goes on meanwhile. The new model is used only if it is no worse on the dev part.")
        )

    def offer_starts(self, listed: list[ListedModel]) -> None:
        chosen = self.start.currentData()
        self.start.clear()
        self.start.addItem(tr("The built-in model (quick)"), BUILT_IN_NAME)
        self.start.addItem(tr("XLM-R base (much slower; a 1.1 GB download)"), XLMR_BASE)
        for model in listed:
            if model.model == KATHNLP_XLMR and model.record is None:
                self.start.addItem(tr("{name} (a 1.2 GB download)").format(name=model.name), model.model)
            elif model.model:
                self.start.addItem(model.name, model.model)
        self.start.addItem(tr("Another encoder…"), _TYPED)
        self.start.setCurrentIndex(max(0, self.start.findData(chosen)))

    def showEvent(self, event: QShowEvent) -> None:
        self._count()
        self._show_steps()

    def _count(self) -> None:
        def count(project: Project, progress: Progress) -> Tally:
            return project_material(project, with_unchecked).tally()

        with_unchecked = self.unchecked.isChecked()
        if self.isVisible():
            with_project(self._desk, "", count, self._show_tally, slot="training sentences")

    def _show_tally(self, tally: Tally) -> None:
        if tally.learnt:
            lines = [tr("{learnt} sentences to learn from, and {dev} more to choose the checkpoint.")]
        else:
            lines = [tr("There are too few adjudicated sentences to learn from. Confirm some more first.")]
        if tally.test:
            lines.append(tr("The {test} of the test split are never learnt."))
        if tally.unchecked and not self.unchecked.isChecked():
            lines.append(tr("Tick the box to add {unchecked} unchecked ones."))
        if tally.broken:
            lines.append(tr("{broken} are left out for not being whole trees."))
        self.data.setText(" ".join(lines).format(**{name: figure(n) for name, n in tally._asdict().items()}))

    def _begin(self) -> None:
        start = self.start.currentData() or self.encoder.text().strip()
        if not start:
            self._rest(tr("Type the encoder's id or folder."), "error")
            return
        settings = replace(self.effort.currentData(), start=None if start == BUILT_IN_NAME else start)
        request = Request(self._desk.project.path, self.unchecked.isChecked(), settings, self._choice.current)
        self.steps = []
        self._task = self._desk.tasks.run(
            tr("Retraining"),
            lambda progress: retrain(request, progress, self._stepped.emit),
            partial(self._conclude, request),
            failed=self._fail,
        )
        self._task.question = tr("The parser is still learning. If you quit now, this run is lost.")
        self._tick.start()
        # Off the button before it is disabled, or the focus would land on one that changes the model.
        self.setFocus()
        self._enable()
        self._show_steps()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _take_step(self, step: Step) -> None:
        self.steps.append(step)

    def _show_steps(self) -> None:
        if not self.isVisible():
            return
        self.curve.show_drawing(partial(draw_curve, tuple(self.steps)))
        if self._task:
            done, total = self._task.steps
            self._bar.setValue(1000 * done // max(total, 1))
            self.state.setText(_how_far(self.steps[-1]) if self.steps else tr("Getting the model ready…"))
            set_role(self.state, "muted")

    def _conclude(self, request: Request, outcome: Outcome) -> None:
        old, new = outcome.comparison.results
        news = {
            Decision.ADOPT: tr("The new model is in use: LAS {new} on the dev part, against {old} before."),
            Decision.KEEP: tr(
                "The new model is saved but not in use: LAS {new} on the dev part, against {old}."
            ),
            Decision.ASK: tr(
                "The new model has LAS {new} on the dev part, against {old}, but the better one may have"
                " learnt those sentences. Choose between them on the Models page."
            ),
        }[outcome.decision].format(new=f"{new.scores.las:.3f}", old=f"{old.scores.las:.3f}")
        adopt = outcome.decision == Decision.ADOPT
        if adopt and request.current != self._choice.current:
            adopt, news = (
                False,
                tr("The new model is saved. Compare it with the one that you chose meanwhile."),
            )
        if adopt:
            self._choice.use(outcome.model, news)
        else:
            self._desk.say(news)
        self._rest(news, "done" if adopt else "doubt")
        self.finished.emit(outcome, request.with_unchecked)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, Cancelled):
            self._rest(tr("Cancelled. The model in use has not changed."))
            return
        message = explain(error) if isinstance(error, UserError | OSError) else str(error)
        self._rest("⚠ " + tr(message), "error")
        if not self.isVisible():
            self._desk.complain(message)

    def _rest(self, message: str, role: str = "muted") -> None:
        self._task = None
        self._tick.stop()
        self.state.setText(message)
        set_role(self.state, role)
        self._enable()
        self._show_steps()

    def _enable(self) -> None:
        is_running = self._task is not None
        for control in (self.go, self.start, self.encoder, self.effort, self.unchecked):
            control.setEnabled(not is_running)
        self.stop.setVisible(is_running)
        self._bar.setVisible(is_running)
        self._form.setRowVisible(self.encoder, self.start.currentData() == _TYPED)


def _how_far(step: Step) -> str:
    if step.share_done == 1:
        return tr("Saving the new model, and comparing it with the one in use…")
    if step.seconds_left < 55:
        left = tr("Epoch {epoch}: about {seconds} seconds left.")
    else:
        left = tr("Epoch {epoch}: about {minutes} min left.")
    return left.format(
        epoch=step.epoch, seconds=5 * ceil(step.seconds_left / 5), minutes=round(step.seconds_left / 60)
    )
