"""The search page: the question, the concordance, the chosen hit's tree, and the bulk change."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.progress import Progress
from kathdesk.project.exporting import check_destination
from kathdesk.project.search_index import View
from kathdesk.project.searching import Hit, Sorting, concordance_rows, sorted_hits
from kathdesk.project.store import Project
from kathdesk.treebank.csv_table import to_csv
from kathdesk.treebank.search.pattern import Pattern
from kathdesk.ui.arcs.picture import Emphasis, Picture, plain_picture
from kathdesk.ui.arcs.view import ArcView
from kathdesk.ui.editing.indexes import indexes_of
from kathdesk.ui.file_menu import ask_where_to_save
from kathdesk.ui.language import figure, tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.search.bulk_change import BulkChange
from kathdesk.ui.search.concordance import LINE, Concordance
from kathdesk.ui.search.finder import Finder
from kathdesk.ui.search.query_form import QueryForm, combo
from kathdesk.ui.widgets import ElidedLabel, button, column, row, set_role
from kathdesk.ui.window import ANNOTATE, Window


class SearchPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._pattern: Pattern | None = None
        self._is_stale = True
        self.form, self.results, self.tree = QueryForm(window), Concordance(window), ArcView()
        self.finder, self.bulk = Finder(self._desk, self), BulkChange(window, self.results)
        self.count = ElidedLabel("muted")
        sortings = {
            Sorting.DOCUMENT: tr("In order"),
            Sorting.WORD: tr("By the word"),
            Sorting.BEFORE: tr("By what comes before"),
            Sorting.AFTER: tr("By what follows"),
            Sorting.LABELS: tr("By relation and tag"),
        }
        self.order = combo(tr("Order"), [(title, sorting.name) for sorting, title in sortings.items()])
        self.order.currentIndexChanged.connect(self.search)
        self._buttons = (
            button(tr("Work through these"), self.work_through, "quiet"),
            button(tr("Save as CSV…"), lambda: window.perform(self._ask_where), "quiet"),
        )
        self.tree.empty_text = tr("Choose a line to see its tree. A double click or Enter opens it.")
        self.tree.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tree.zoom = 0.9
        middle = QSplitter(Qt.Orientation.Vertical)
        middle.addWidget(self.results)
        middle.addWidget(self.tree)
        middle.setHandleWidth(1)
        middle.setSizes([360, 230])
        layout = column(self.form, row(self.count, self.order, *self._buttons), middle, self.bulk, margin=12)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.form.box)
        self.form.asked.connect(self.search)
        self.finder.found.connect(self._add)
        self.finder.ended.connect(self._finish)
        self.results.selectionModel().currentRowChanged.connect(self._show_tree)
        self.results.content.modelReset.connect(self._show_tree)
        for changed in (self._desk.saved, self._desk.project_changed):
            changed.connect(self._go_stale)

    def search(self) -> None:
        self.finder.stop()
        self._pattern, self._is_stale = None, False
        self.bulk.offer(None)
        self.results.show_hits([])
        self.results.when_empty = tr(
            "Type some words: accents, breathings and capitals do not matter, and * stands for any letters."
            "\n\nFor heads and dependents, see the examples of patterns."
        )
        try:
            self._pattern = self.form.pattern()
        except UserError as error:
            self._tell(f"⚠ {tr(str(error))}", "error")
            return
        self._tell(tr("Searching…") if self._pattern else "")
        if self._pattern:
            self.results.when_empty = ""
            self.finder.start(self._pattern, self.form.view)

    def work_through(self) -> None:
        keys = dict.fromkeys(hit.key for hit in self.results.content.hits)
        self._window.show_page(ANNOTATE)
        self._desk.work_through([*keys], tr("Search"))

    def save(self, path: Path) -> None:
        check_destination(self._desk.project, path)
        hits = tuple(self.results.content.hits)
        header = (
            tr("Sentence"),
            tr("Before"),
            tr("Word"),
            tr("After"),
            tr("Tag"),
            tr("Relation"),
            tr("Head"),
        )

        def write(project: Project, progress: Progress) -> None:
            write_file(path, to_csv([header, *concordance_rows(project, hits)]))

        with_project(
            self._desk, tr("Exporting"), write, lambda _: self._desk.say(tr("Saved {path}").format(path=path))
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.form.read_labels()
        if self._is_stale:
            self.search()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down and self.results.content.hits:
            self.results.setFocus()
            self.results.setCurrentIndex(self.results.content.index(0, LINE))
        else:
            event.ignore()

    def _go_stale(self) -> None:
        self._is_stale = True
        if self.isVisible():
            self.form.read_labels()
            self.search()
        elif self.finder.is_running:
            self.finder.stop()

    def _add(self, hits: tuple[Hit, ...]) -> None:
        self.results.content.extend(hits)
        self._tell(tr("Hits so far: {count}").format(count=figure(len(self.results.content.hits))))

    def _finish(self, why_short: str) -> None:
        hits, pattern, sorting = (
            tuple(self.results.content.hits),
            self._pattern,
            Sorting[self.order.currentData()],
        )

        def show(ordered: list[Hit] | None) -> None:
            if pattern is not self._pattern:
                return
            if ordered:
                self.results.show_hits(ordered)
            told = tr("Hits: {count}. Sentences: {sentences}.")
            told = told.format(count=figure(len(hits)), sentences=figure(len({hit.key for hit in hits})))
            self._tell(f"{told} {tr(why_short)}", "doubt" if why_short else "muted")
            self.results.when_empty = tr("Nothing was found. Try fewer words, or a * at the end of one.")
            self.results.viewport().update()
            # A change is made to the person's own version, so that is the one which they must have seen.
            self.bulk.offer(pattern if hits and self.form.view is View.MINE else None)

        if sorting is Sorting.DOCUMENT:
            show(None)
        else:
            self._desk.tasks.run("", lambda _: sorted_hits(hits, sorting), show)

    def _tell(self, text: str, role: str = "muted") -> None:
        self.count.setText(text)
        set_role(self.count, role)
        for each in self._buttons:
            each.setEnabled(bool(self.results.content.hits))

    def _show_tree(self) -> None:
        hit, index = self.results.current_hit, indexes_of(self._desk).of(self.form.view)
        sentence = index.sentence(self._desk.project, hit.key) if hit else None
        self.tree.emphasise(Emphasis())
        self.tree.show_picture(plain_picture(sentence) if sentence else Picture())
        if hit and sentence and sentence.forms == hit.forms and self._pattern:
            names = dict(zip(hit.words, self._pattern.names, strict=True)) if len(hit.words) > 1 else {}
            self.tree.emphasise(Emphasis(hit.words[0], badges=names))
            self.tree.reveal(hit.words[0])

    def _ask_where(self) -> None:
        if path := ask_where_to_save(self._window, tr("Save as CSV"), "concordance.csv", "CSV (*.csv)"):
            self.save(path)
