"""What is wrong with the open sentence, and how the whole project stands."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem

from kathdesk.project.queue import Order, QueueChoice
from kathdesk.treebank.problem import Problem
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.checking import Checking, apply_fix
from kathdesk.ui.editing.idle import Idle
from kathdesk.ui.editing.panels import Listing, Panel
from kathdesk.ui.editing.wording import describe_fix
from kathdesk.ui.language import figure, tr
from kathdesk.ui.theme import colours
from kathdesk.ui.widgets import ElidedLabel, as_tooltip, button, column, row

_FIX = 3


class ProblemsPanel(Panel):
    def __init__(self, desk: Desk, checking: Checking, idle: Idle, show_mends: Callable[[], object]) -> None:
        super().__init__()
        self._desk, self._checking = desk, checking
        self._problems: Sequence[Problem] = ()
        self.listing, self.standing = Listing(tr("Problems"), 4, 2), ElidedLabel("muted")
        self.listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.listing.itemClicked.connect(self._go)
        foot = row(
            self.standing,
            button(tr("Invalid first"), lambda: desk.choose_queue(QueueChoice(order=Order.INVALID)), "quiet"),
            button(tr("Mend the mechanical faults…"), show_mends, "quiet"),
        )
        foot.setContentsMargins(12, 2, 6, 2)
        self.setLayout(column(self.listing, foot, spacing=0))
        self.follow(desk.work_changed, desk.problems_changed, idle.sliced)

    def refresh(self) -> None:
        work, theme, sweep = self._desk.work, colours(), self._checking.sweep
        problems = self._problems = self._desk.problems if work else ()
        rows = [
            (
                tr("⚠ Error") if problem.is_error else tr("Warning"),
                work.sentence.word(problem.word).form if problem.word else "",
                tr(problem.message),
                tr("Fix") if problem.fix else "",
            )
            for problem in problems
            if work
        ]
        self.listing.show_rows(rows, tr("The checks find nothing wrong with this sentence."))
        self.listing.tint(0, lambda number: theme.error if problems[number].is_error else theme.doubt)
        self.listing.tint(_FIX, lambda _: theme.accent)
        for number, problem in enumerate(problems):
            if work and (item := self.listing.topLevelItem(number)):
                item.setToolTip(_FIX, as_tooltip(describe_fix(work.sentence, problem)))
        told = (
            tr("Sentences with errors in the project: {count}")
            if sweep.is_done
            else tr("Checking the project. Sentences with errors so far: {count}")
        )
        self.standing.setText(told.format(count=figure(len(sweep.invalid))))

    def _go(self, item: QTreeWidgetItem, column: int) -> None:
        problem = self._problems[self.listing.indexOfTopLevelItem(item)]
        self._desk.select(problem.word)
        if column == _FIX:
            apply_fix(self._desk, problem)
