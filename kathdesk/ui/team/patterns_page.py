"""Two layers' disputes as a confusion table. A cell opens its cases, which can be ruled on together."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QTableWidget, QTableWidgetItem, QWidget

from kathdesk.progress import Progress
from kathdesk.project.records import PARSER, SOURCE, Record
from kathdesk.project.rulings.patterns import Batch, Instance, Pattern, find_patterns, is_current, plan_batch
from kathdesk.project.store import Project
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.tables import Table
from kathdesk.ui.team.docket import check_may_rule
from kathdesk.ui.team.rivals_picture import option_lines
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.widgets import STRETCH, button, column, label, row
from kathdesk.ui.window import Window

PATTERNS = "patterns"
_CONTEXT = 3


class Listed(NamedTuple):
    instance: Instance
    row: list[str]


class PatternsPage(QWidget):
    def __init__(self, window: Window, open_case: Callable[[list[str], str | None, int], object]) -> None:
        """`open_case` takes the layers compared, a sentence and a word."""
        super().__init__()
        self._window, self._desk, self._open_case = window, window.desk, open_case
        self._patterns: dict[Pattern, list[Listed]] = {}
        self._instances: list[Listed] = []
        self._batch: Batch | None = None
        # The cell to show once the disputes are found.
        self._wanted: Pattern | None = None
        self.first, self.second = (
            _combo(tr("First layer"), self._search),
            _combo(tr("Second layer"), self._search),
        )
        self.field = _combo(tr("Label"), self._show_matrix)
        self.field.addItem(tr("Relations"), "deprel")
        self.field.addItem(tr("Tags"), "upos")
        self.matrix = QTableWidget()
        self.matrix.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.matrix.setTabKeyNavigation(False)
        self.matrix.setAccessibleName(tr("Confusion table"))
        self.matrix.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.matrix.verticalHeader().setDefaultSectionSize(26)
        self.matrix.setStyleSheet(
            "QTableWidget::item:selected { border: 2px solid palette(link); }"
            "QTableCornerButton::section { background: palette(window); border: none; }"
        )
        self.matrix.currentCellChanged.connect(self._show_cases)
        self._legend, self.preview = label(role="muted", wrap=True), label(wrap=True)
        self.cases = Table(tr("Cases"))
        self.cases.setFont(greek_font(15))
        self.cases.horizontalHeader().setStretchLastSection(True)
        self.cases.selectionModel().selectionChanged.connect(self._plan)
        self.cases.activated.connect(self._open)
        self.side = _combo(tr("Side"), self._plan)
        self.reason = QLineEdit(placeholderText=tr("Why, if you like"))
        self.reason.setAccessibleName(tr("Reason"))
        self.reason.textChanged.connect(self._plan)
        self.apply = button(tr("Rule on these"), lambda: window.perform(self._apply), "primary")
        back = button(tr("Back to the sentences"), lambda: open_case([], None, 0), "quiet")
        top = row(
            label(tr("Patterns"), "title"),
            self.first,
            label(tr("against")),
            self.second,
            self.field,
            STRETCH,
            back,
            spacing=10,
        )
        ruling = row(label(tr("Take the side of")), self.side, self.reason, self.apply)
        hint = label(tr("Ctrl+click leaves a case out. A double click opens its sentence."), "muted")
        body = row(
            column(self._legend, self.matrix), column(hint, self.cases, self.preview, ruling), spacing=18
        )
        body.setStretch(0, 4)
        body.setStretch(1, 5)
        self.setLayout(column(top, body, margin=18, spacing=12))
        self.setFocusProxy(self.matrix)
        for changed in (window.page_changed, self._desk.saved, self._desk.project_changed):
            changed.connect(self._refresh)

    def choose(self, layers: Sequence[str], pattern: Pattern) -> None:
        """Before the page is shown."""
        for combo, layer in zip((self.first, self.second), layers, strict=True):
            combo.clear()
            combo.addItem(layer)
        self.field.setCurrentIndex(self.field.findData(pattern.field))
        self._wanted = pattern

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._open_case([], None, 0)
        else:
            super().keyPressEvent(event)

    @property
    def _layers(self) -> list[str]:
        return [self.first.currentText(), self.second.currentText()]

    def _refresh(self) -> None:
        if self._window.page_name != PATTERNS:
            return
        project = self._desk.project
        layers = project.layers()
        # Those who have done the most are likeliest to have sentences in common.
        done = Counter({name: len(project.statuses(name)) for name, is_person in layers.items() if is_person})
        names = sorted(layers, key=lambda name: (-done[name], name == PARSER, name != SOURCE))
        for place, combo in enumerate((self.first, self.second)):
            chosen = combo.currentText()
            combo.clear()
            combo.addItems(names)
            combo.setCurrentIndex(names.index(chosen) if chosen in names else min(place, len(names) - 1))
        self._search()

    def _search(self) -> None:
        person, (first, second) = self._desk.person, self._layers
        side = self.side.currentText()
        self.side.clear()
        self.side.addItems(self._layers)
        self.side.setCurrentText(side)
        self._take_patterns({})
        self._legend.setText(tr("Looking for disputes"))

        def find(project: Project, progress: Progress) -> dict[Pattern, list[Listed]]:
            found = find_patterns(project, person, first, second, progress)
            return {
                pattern: [Listed(instance, _row(instance, (first, second))) for instance in instances]
                for pattern, instances in found.items()
            }

        with_project(self._desk, tr("Looking for disputes"), find, self._take_patterns, slot=PATTERNS)

    def _take_patterns(self, patterns: dict[Pattern, list[Listed]]) -> None:
        self._patterns = patterns
        self._show_matrix()

    def _show_matrix(self) -> None:
        field, (first, second) = self.field.currentData(), self._layers
        counts = Counter(
            {pattern: len(found) for pattern, found in self._patterns.items() if pattern.field == field}
        )
        rows = list(dict.fromkeys(pattern.first_label for pattern, _ in counts.most_common()))
        columns = list(dict.fromkeys(pattern.second_label for pattern, _ in counts.most_common()))
        self.matrix.clear()
        self.matrix.setRowCount(len(rows))
        self.matrix.setColumnCount(len(columns))
        self.matrix.setVerticalHeaderLabels(rows)
        self.matrix.setHorizontalHeaderLabels(columns)
        for pattern, count in counts.items():
            item, shade = QTableWidgetItem(str(count)), QColor(colours().doubt)
            shade.setAlphaF(0.1 + 0.4 * count / max(counts.values()))
            item.setBackground(shade)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.matrix.setItem(rows.index(pattern.first_label), columns.index(pattern.second_label), item)
        self.matrix.resizeColumnsToContents()
        legend = tr("Rows: {first}. Columns: {second}.")
        if field == "deprel":
            legend += " " + tr("Where the relation is the same, the head differs.")
        nothing = tr("No open dispute between these layers is visible to you. Choose two others.")
        self._legend.setText(legend.format(first=first, second=second) if counts else nothing)
        if counts:
            wanted = self._wanted if self._wanted in counts else None
            _, down, across = wanted or counts.most_common(1)[0][0]
            self.matrix.setCurrentCell(rows.index(down), columns.index(across))
            self._wanted = None
        self._show_cases()

    def _show_cases(self) -> None:
        down = self.matrix.verticalHeaderItem(self.matrix.currentRow())
        across = self.matrix.horizontalHeaderItem(self.matrix.currentColumn())
        pattern = down and across and Pattern(self.field.currentData(), down.text(), across.text())
        self._instances = self._patterns.get(pattern, []) if pattern else []
        self.cases.fill([tr("Word"), *self._layers], [listed.row for listed in self._instances])
        self.cases.selectAll()
        self._plan()

    def _chosen(self) -> list[Instance]:
        return [self._instances[number].instance for number in self.cases.chosen_rows]

    def _plan(self) -> None:
        chosen, side, reason = self._chosen(), self.side.currentText(), " ".join(self.reason.text().split())
        self._batch = None
        self.apply.setEnabled(False)

        def show(batch: Batch) -> None:
            self._batch = batch
            self.apply.setEnabled(bool(batch.changes))
            preview = tr(
                "Disputes that go to {side}: {disputes}. Other words that move with them: {others}."
                " Sentences that become adjudicated: {finished} of {total}."
            ).format(
                side=side,
                disputes=batch.disputes,
                others=batch.other_words,
                finished=batch.finished,
                total=len(batch.changes),
            )
            self.preview.setText(preview if batch.changes else tr("Choose a cell to see its cases."))

        self._desk.tasks.run("", lambda progress: plan_batch(chosen, side, reason), show, slot="batch")

    def _apply(self) -> None:
        desk, batch, chosen, person = self._desk, self._batch, self._chosen(), self._desk.person
        step = tr("batch ruling")
        check_may_rule(desk)
        desk.check_free()
        if batch is None:
            return

        def rule(project: Project, progress: Progress) -> list[Record]:
            with project.database.transaction():
                return project.commit(batch.changes, person, step) if is_current(project, chosen) else []

        def done(records: list[Record]) -> None:
            desk.follow(records, desk.work.key if desk.work else None)
            if records:
                self.reason.clear()
                self.setFocus()
                desk.say(
                    tr("Disputes settled: {count}. One undo takes them all back.").format(
                        count=batch.disputes
                    )
                )
            else:
                desk.complain(tr("Some of these were ruled on meanwhile. Look at the list again."))

        self.apply.setEnabled(False)
        with_project(desk, tr("Ruling"), rule, done, exclusive=True)

    def _open(self, index: QModelIndex) -> None:
        instance = self._instances[index.row()].instance
        self._open_case(self._layers, instance.case.key, instance.word)


def _row(instance: Instance, layers: Sequence[str]) -> list[str]:
    case, dispute, word = instance
    forms = case.draft.sentence.forms
    around = [
        *forms[max(0, word - 1 - _CONTEXT) : word - 1],
        f"[{forms[word - 1]}]",
        *forms[word : word + _CONTEXT],
    ]
    options = (dispute.option_of(layer) for layer in layers)
    said = [
        "; ".join(option_lines(case.draft.sentence, dispute, option)) if option else "" for option in options
    ]
    return [" ".join(around), *said]


def _combo(name: str, changed: Callable[[], None]) -> QComboBox:
    combo = QComboBox(minimumContentsLength=10)
    combo.setAccessibleName(name)
    combo.activated.connect(lambda: changed())
    return combo
