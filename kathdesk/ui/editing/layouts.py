"""Changing between the tree, the table and the enhanced graph, and taking a sentence out of the window."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from kathdesk.project.exporting import check_destination
from kathdesk.treebank.conllu_format import format_sentence
from kathdesk.treebank.structure.enhanced import has_enhanced_graph
from kathdesk.treebank.tikz import to_tikz
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.arcs.picture import plain_picture
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import Fields
from kathdesk.ui.editing.figures import KINDS, save_figure
from kathdesk.ui.editing.graph import GraphView, graph_picture
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.table import WordTable
from kathdesk.ui.editing.word_menu import add_word_menu
from kathdesk.ui.file_menu import ask_where_to_save, offer_choices
from kathdesk.ui.language import tr
from kathdesk.ui.window import ANNOTATE, Window


class Layouts:
    def __init__(self, window: Window, cursor: Cursor, lookups: Lookups, fields: Fields) -> None:
        self._window, self._desk, self._page = window, window.desk, annotate_page(window)
        self._factories: dict[type[QWidget], Callable[[], QWidget]] = {
            WordTable: partial(WordTable, window, cursor, lookups),
            GraphView: partial(GraphView, window, cursor, fields),
        }
        add_word_menu(window, self._page.editor)
        self._page.editor.form_double_clicked.connect(partial(fields.ask, "form"))

    def table(self) -> list[Action]:
        action = partial(Action, page=ANNOTATE, enabled=lambda: self._desk.work is not None)
        return [
            action(tr("Table or tree"), Menu.VIEW, partial(self.toggle, WordTable), ("V",), group=3),
            action(tr("Enhanced graph or tree"), Menu.VIEW, self.toggle_graph, ("Ctrl+D",), group=3),
            action(
                tr("Edit the table's cell"),
                Menu.EDIT,
                self._edit_cell,
                ("F2",),
                enabled=lambda: isinstance(self._page.layout_shown, WordTable),
                hint=tr("edit the cell"),
                group=4,
            ),
            action(
                tr("Save the tree as a figure…"), Menu.FILE, self._offer_figures, ("Ctrl+Shift+E",), group=4
            ),
            action(
                tr("Copy the sentence as CoNLL-U"),
                Menu.EDIT,
                partial(self._copy, False),
                ("Ctrl+C",),
                group=1,
            ),
            action(tr("Copy the tree as LaTeX"), Menu.FILE, partial(self._copy, True), group=4),
        ]

    def toggle(self, kind: type[QWidget]) -> None:
        page = self._page
        wanted = page.editor if isinstance(page.layout_shown, kind) else page.findChild(kind)
        page.show_layout(wanted or self._factories[kind]())
        self._window.show_hints()

    def toggle_graph(self) -> None:
        self.toggle(GraphView)
        work = self._desk.work
        if isinstance(self._page.layout_shown, GraphView) and work and not has_enhanced_graph(work.sentence):
            self._desk.say(
                tr("This sentence has no enhanced graph. The Sentence menu adds one, from the tree.")
            )

    def reveal_graph(self) -> None:
        """The table shows it too."""
        if self._page.layout_shown is self._page.editor:
            self.toggle_graph()

    def save_figure(self, path: Path) -> None:
        if work := self._desk.work:
            check_destination(self._desk.project, path)
            picture = graph_picture if isinstance(self._page.layout_shown, GraphView) else plain_picture
            save_figure(path, work.sentence, picture(work.sentence))
            self._desk.say(tr("Saved {path}").format(path=path))

    def _edit_cell(self) -> None:
        if isinstance(table := self._page.layout_shown, WordTable):
            table.edit_cell()

    def _offer_figures(self) -> None:
        offer_choices(
            self._window, {name: partial(self._ask_where, suffix) for suffix, name in KINDS.items()}
        )

    def _ask_where(self, suffix: str) -> None:
        stem = re.sub(r"[^\w+-]+", "-", self._desk.work.sentence.sent_id if self._desk.work else "")[:80]
        kinds = f"{KINDS[suffix]} (*{suffix})"
        if path := ask_where_to_save(self._window, tr("Save the figure"), f"{stem or 'tree'}{suffix}", kinds):
            self.save_figure(path)

    def _copy(self, as_latex: bool) -> None:
        if work := self._desk.work:
            QGuiApplication.clipboard().setText((to_tikz if as_latex else format_sentence)(work.sentence))
            self._desk.say(tr("The sentence is on the clipboard."))
