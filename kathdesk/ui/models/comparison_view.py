"""Models side by side: overall with intervals, by relation and by sentence length."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from kathdesk.treebank.scores import SCORE_NAMES
from kathdesk.ui.language import figure, tr
from kathdesk.ui.tables import TitledTable
from kathdesk.ui.widgets import STRETCH, column, holder, label, row
from kathdesk.ui.window import Window
from kathdesk.workflows.retraining_comparison import Comparison, Result


class ComparisonView(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.summary = label(role="muted", wrap=True)
        self.overall = TitledTable(window, tr("Scores, with 95% intervals"), "models.csv")
        self.relations = TitledTable(window, tr("F1 by relation, with its head"), "models-by-relation.csv")
        self.lengths = TitledTable(window, tr("LAS by sentence length"), "models-by-length.csv")
        self._tables = holder(column(self.overall, row(self.relations, self.lengths, spacing=16), spacing=8))
        layout = column(label(tr("Comparison"), "title"), self.summary, self._tables, STRETCH)
        layout.setStretch(2, 1000)
        self.setLayout(layout)
        self._clear()
        self._project = window.desk.project.path
        window.desk.project_changed.connect(lambda: self._follow(window.desk.project.path))

    def fill(self, comparison: Comparison, *, on_test: bool, with_unchecked: bool) -> None:
        results = comparison.results
        # Numbers keep the columns of the breakdowns narrow.
        numbers = [tr("Model {number}").format(number=number) for number in range(1, len(results) + 1)]
        self.overall.table.fill(
            ["", tr("Name"), *SCORE_NAMES.values()],
            [[number, *_overall(result)] for number, result in zip(numbers, results, strict=True)],
        )
        self.overall.table.setFixedHeight(44 + 24 * min(len(results), 4))
        self.relations.table.fill(
            [tr("Relation"), tr("Words"), *numbers],
            [
                [name, words, *(result.by_relation[name][1] for result in results)]
                for name, (words, _) in results[0].by_relation.items()
            ],
        )
        self.lengths.table.fill(
            [tr("Length"), tr("Words"), *numbers],
            [
                [band, scores.words, *(result.by_length[band].las for result in results)]
                for band, scores in results[0].by_length.items()
            ],
        )
        self.summary.setText(" ".join(_summary(comparison, on_test, with_unchecked)))
        self._tables.show()

    def _follow(self, project: Path) -> None:
        if project != self._project:
            self._project = project
            self._clear()

    def _clear(self) -> None:
        self._tables.hide()
        self.summary.setText(
            tr("Select models above and press Compare, to score them on this project's held-out sentences.")
        )


def _overall(result: Result) -> list[str]:
    scores = result.scores._asdict()
    figures = [
        f"{scores[key]:.3f}  ({result.intervals[key].low:.2f}–{result.intervals[key].high:.2f})"
        for key in SCORE_NAMES
    ]
    return [result.name + " †" * result.marked, *figures]


def _summary(comparison: Comparison, on_test: bool, with_unchecked: bool) -> Iterator[str]:
    where = (
        tr("On {count} sentences of the test split.")
        if on_test
        else tr("On {count} sentences of the dev part, which also chooses a run's checkpoint.")
    )
    yield where.format(count=figure(comparison.sentences))
    if with_unchecked:
        yield tr("Unchecked imported labels count as right.")
    if comparison.left_out:
        yield tr("{count} more are left out, as a model has learnt them.").format(
            count=figure(comparison.left_out)
        )
    if len(comparison.results) > 1 and (winner := comparison.winner):
        yield tr("{name} has the best LAS.").format(name=winner.name)
        others = [result for result in comparison.results if result is not winner]
        if any(other.intervals["las"].high >= winner.intervals["las"].low for other in others):
            yield tr("The intervals overlap, so that may be chance.")
    if any(result.marked for result in comparison.results):
        yield "† " + tr("It has learnt these sentences, or may have, so its scores may flatter it.")
