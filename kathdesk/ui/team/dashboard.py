"""Progress and agreement, as charts and tables."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QGridLayout, QWidget

from kathdesk.project.adjudication import NEEDS_RULING, Standing
from kathdesk.project.assignments import Assignment
from kathdesk.project.progress import TeamProgress
from kathdesk.project.records import Status
from kathdesk.project.rulings.patterns import Pattern
from kathdesk.treebank.agreement import Agreement, confusion_rows
from kathdesk.ui.chart import Chart
from kathdesk.ui.language import figure, tr
from kathdesk.ui.tables import TitledTable
from kathdesk.ui.team.charts import draw_bars, draw_confusion, draw_pace
from kathdesk.ui.widgets import column, label, row
from kathdesk.ui.window import Window

# Takes two layers' names, and the pattern between them.
ShowCases = Callable[[Sequence[str], Pattern], object]


def standing_name(standing: Standing) -> str:
    return {
        Standing.ADJUDICATED: tr("adjudicated"),
        Standing.DISPUTED: tr("disputed"),
        Standing.REOPENED: tr("changed since the ruling"),
        Standing.FLAGGED: tr("flagged"),
        Standing.HALF_DONE: tr("waiting for a second person"),
        Standing.EXCLUDED: tr("excluded"),
        Standing.OPEN: tr("not confirmed yet"),
    }[standing]


def show_documents(documents: TitledTable, found: TeamProgress) -> None:
    documents.table.fill(
        [tr("Document"), tr("Assigned to"), tr("Sentences"), tr("Adjudicated"), tr("To rule on")],
        [
            (
                name,
                _assignees(found.assignments.get(name), counts.total()),
                counts.total(),
                counts[Standing.ADJUDICATED],
                sum(counts[standing] for standing in NEEDS_RULING),
            )
            for name, counts in found.documents.items()
        ],
    )


def _assignees(assignment: Assignment | None, sentences: int) -> str:
    """The second person may have only a part of the document."""
    if assignment is None:
        return ""
    names, twice = ", ".join(assignment.people), len(assignment.twice)
    is_part = len(assignment.people) > 1 and twice < sentences
    return tr("{names} ({count} twice)").format(names=names, count=figure(twice)) if is_part else names


class ProgressView(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.standings = Chart(window.desk.tasks, tr("Where the sentences stand"))
        self.pace = Chart(window.desk.tasks, tr("Sentences confirmed so far, by day"))
        self.people = TitledTable(window, tr("PEOPLE"), "people.csv")
        self.documents = TitledTable(window, tr("DOCUMENTS"), "documents.csv")
        grid = QGridLayout(self)
        grid.setSpacing(14)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, part in enumerate((self.pace, self.standings, self.people, self.documents)):
            grid.addWidget(part, place // 2, place % 2)
        for index in (0, 1):
            grid.setRowStretch(index, 1)
            grid.setColumnStretch(index, 1)

    def show_progress(self, found: TeamProgress) -> None:
        counts = {standing_name(standing): count for standing, count in found.standings.most_common()}
        self.standings.show_drawing(partial(draw_bars, counts, standing_name(Standing.ADJUDICATED)))
        self.pace.show_drawing(partial(draw_pace, found.people))
        self.people.table.fill(
            [
                tr("Person"),
                tr("Confirmed"),
                tr("In progress"),
                tr("Flagged"),
                tr("Assigned"),
                tr("Left to do"),
                tr("Per hour"),
            ],
            [
                (
                    name,
                    *(
                        person.statuses[status]
                        for status in (Status.CONFIRMED, Status.IN_PROGRESS, Status.FLAGGED)
                    ),
                    person.assigned,
                    person.assigned - person.assigned_done,
                    round(person.pace) if person.pace else None,
                )
                for name, person in found.people.items()
            ],
        )
        show_documents(self.documents, found)


class AgreementView(QWidget):
    def __init__(self, window: Window, show_cases: ShowCases) -> None:
        super().__init__()
        self._show_cases = show_cases
        self._pairs: list[tuple[tuple[str, str], Agreement]] = []
        self.pairs = TitledTable(window, tr("EACH PAIR OF LAYERS"), "agreement.csv")
        self.confusions = TitledTable(window, tr("CONFUSED RELATIONS"), "confusion.csv")
        self.chart = Chart(window.desk.tasks, tr("Confusion by relation"))
        self.summary = label(wrap=True)
        self.pairs.table.selectionModel().currentRowChanged.connect(
            lambda index: self._show_pair(index.row())
        )
        self.confusions.table.activated.connect(self._open_cases)
        hint = label(tr("A double click on a row opens its cases."), "muted")
        body = row(
            column(self.pairs, self.summary, self.confusions, hint, spacing=10), self.chart, spacing=14
        )
        body.setStretch(0, 6)
        body.setStretch(1, 5)
        self.setLayout(body)

    def show_progress(self, found: TeamProgress) -> None:
        self._pairs = list(found.pairs.items())
        self.pairs.table.fill(
            [
                tr("First"),
                tr("Second"),
                tr("Sentences"),
                "UPOS",
                "UAS",
                "LAS",
                tr("κ, tags"),
                tr("κ, relations"),
            ],
            [(*layers, pair.sentences, *pair.figures.values()) for layers, pair in self._pairs],
        )
        lines = [] if self._pairs else [tr("Agreement shows once two layers hold the same sentences.")]
        if found.alphas:
            alpha = tr(
                "Krippendorff's α among people: {upos_alpha:.3f} for tags, {deprel_alpha:.3f} for relations."
            )
            lines.append(alpha.format(**found.alphas))
        for unaided, pair in sorted(found.against_parser.items()):
            pull = (
                tr("LAS between people and the parser, from bare words: {las:.3f} (sentences: {count}).")
                if unaided
                else tr(
                    "LAS between people and the parser, with pre-annotation: {las:.3f} (sentences: {count})."
                )
            )
            lines.append(pull.format(las=pair.las, count=figure(pair.sentences)))
        self.summary.setText("\n".join(lines))
        place = max(self.pairs.table.currentIndex().row(), 0)
        self._show_pair(place)
        self.pairs.table.choose_row(place)

    def _open_cases(self, index: QModelIndex) -> None:
        table = self.confusions.table.content
        first, second, _ = table.rows[index.row()]
        self._show_cases(table.header[:2], Pattern("deprel", str(first), str(second)))

    def _show_pair(self, place: int) -> None:
        layers, pair = self._pairs[place] if 0 <= place < len(self._pairs) else (("", ""), Agreement())
        self.confusions.table.fill([*layers, tr("Words")], confusion_rows(pair.relations))
        self.chart.show_drawing(partial(draw_confusion, layers, pair.relations))
