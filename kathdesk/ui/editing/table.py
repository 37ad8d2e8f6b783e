"""The second layout: one word a row, every column editable, and the arcs beside them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from kathdesk.ui.annotate import corrections
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import field_names, set_cell, to_edit
from kathdesk.ui.editing.layout_keys import LayoutKeys
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.table_arcs import RowArc, paint_arcs, stacked, width_for
from kathdesk.ui.editing.table_content import COLUMNS, GRAPH, TREE, Cell, cells_of, graph_arcs, tree_arcs
from kathdesk.ui.editing.word_menu import add_word_menu
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours, greek_font, label_font
from kathdesk.ui.typing_in import Entry
from kathdesk.ui.window import Window

_WIDTHS = {
    "id": 46,
    "form": 150,
    "upos": 62,
    "head": 112,
    "deprel": 84,
    "lemma": 110,
    "feats": 190,
    "deps": 130,
}
_GREEK = ("form", "lemma")
_ROW = 25
_SMALLEST = 0.55


class WordTable(QTableWidget):
    def __init__(self, window: Window, cursor: Cursor, lookups: Lookups) -> None:
        super().__init__(0, len(COLUMNS))
        self._window, self._desk, self._cursor, self._lookups = window, window.desk, cursor, lookups
        self._cells: list[list[Cell]] = []
        self._arcs: dict[str, dict[RowArc, int]] = {}
        self._key, self._dragged = "", 0
        self.entry = Entry(window, self.viewport())
        self.entry.hide()
        self.entry.closed.connect(self.entry.hide)
        self.setAccessibleName(tr("Table of words"))
        self.setHorizontalHeaderLabels([field_names().get(name, "") for name in COLUMNS])
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(8)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self._field = "form"
        editor = annotate_page(window).editor
        self._set_zoom(editor.zoom)
        editor.zoomed.connect(self._set_zoom)
        own_keys: dict[str, Callable[[], object]] = {
            "Down": lambda: self._go(self.currentRow() + 1, 0),
            "Up": lambda: self._go(self.currentRow() - 1, 0),
            "Right": lambda: self._go(self.currentRow(), 1),
            "Left": lambda: self._go(self.currentRow(), -1),
            "End": lambda: self._go(self.rowCount(), 0),
            "H": partial(self.edit_cell, "head"),
            "Z": self.fit_whole,
        }
        LayoutKeys(window, self, own_keys)
        add_word_menu(window, self)
        for changed in (self._desk.work_changed, self._desk.problems_changed, lookups.changed):
            changed.connect(self._fill)
        cursor.moved.connect(self._follow_cursor)

    def edit_cell(self, field: str = "") -> None:
        self._field = field = field or self._field
        token = self._cursor.token
        if token is None or field not in field_names():
            return
        index = self.model().index(self.currentRow(), COLUMNS.index(field))
        self.scrollTo(index)
        text = to_edit(token, field) or (
            self._lookups.guess(token, field) if field in ("lemma", "feats") else ""
        )
        self.entry.ask(field_names()[field], text, partial(set_cell, self._desk, token.id, field))
        self.entry.setFont(greek_font(16) if field in _GREEK else label_font(13))
        box = self.visualRect(index)
        self.entry.setGeometry(box.left(), max(0, box.center().y() - 15), max(box.width(), 170), 31)
        self.entry.show()
        self.entry.setFocus()

    def fit_whole(self) -> None:
        """A second time, it goes back to the usual size."""
        usual = annotate_page(self._window).editor.zoom
        fitting = max(_SMALLEST, min(1, self.viewport().height() // max(1, self.rowCount()) / _ROW))
        self._set_zoom(fitting if self._zoom == usual else usual)
        self._follow_cursor()

    # Showing

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._follow_cursor)
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _set_zoom(self, zoom: float) -> None:
        self._zoom, self._greek = zoom, greek_font(round(17 * zoom))
        self.setFont(label_font(round(12.6 * zoom)))
        self.verticalHeader().setDefaultSectionSize(int(_ROW * zoom))
        for column, name in enumerate(COLUMNS):
            self.setColumnWidth(column, round(_WIDTHS.get(name, 120) * zoom))
        self._cells = []
        self.setRowCount(0)
        self._fill()

    def _fill(self) -> None:
        if not self.isVisible():
            return
        work = self._desk.work
        cells = cells_of(self._desk, work, self._lookups) if work else []
        self.setRowCount(len(cells))
        for row, now in enumerate(cells):
            before = self._cells[row] if row < len(self._cells) else [None] * len(now)
            for column, (was, cell) in enumerate(zip(before, now, strict=True)):
                if cell != was and (cell.text or was):
                    item = QTableWidgetItem(cell.text)
                    item.setForeground(QColor(cell.colour))
                    if COLUMNS[column] in _GREEK:
                        item.setFont(self._greek)
                    self.setItem(row, column, item)
        self._cells = cells
        self._arcs = (
            {TREE: stacked(tree_arcs(work)), GRAPH: stacked(graph_arcs(work.sentence))} if work else {}
        )
        is_new = work is not None and work.key != self._key
        for name, arcs in self._arcs.items():
            column = COLUMNS.index(name)
            self.setColumnHidden(column, name == GRAPH and not arcs)
            self.setColumnWidth(column, width_for(arcs))
        if work and is_new:
            self._key = work.key
            self.scrollToTop()
        if is_new or self._cursor_row() != self.currentRow():
            self._follow_cursor()
        self.viewport().update()

    def _cursor_row(self) -> int:
        work, token = self._desk.work, self._cursor.token
        return work.sentence.tokens.index(token) if work and token else -1

    def _follow_cursor(self) -> None:
        if self.isVisible():
            # Rows that were just added or resized cannot be scrolled to before this.
            self.updateGeometries()
            self.setCurrentCell(self._cursor_row(), COLUMNS.index(self._field))
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, current = colours(), self.currentRow()
        top, height = self.rowViewportPosition(0), self.rowHeight(0)

        def colour_of(arc: RowArc) -> str:
            return theme.accent if arc.row == current else theme.ink if arc.is_solid else theme.muted

        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(theme.accent))
            painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))
            for name, arcs in self._arcs.items():
                column = COLUMNS.index(name)
                width = self.columnWidth(column)
                edge = self.columnViewportPosition(column) + width - 1
                paint_arcs(painter, arcs, edge, width, lambda row: top + (row + 0.5) * height, colour_of)

    # The keyboard and the mouse

    def _go(self, row: int, sideways: int) -> None:
        fields = [name for name in COLUMNS if name in field_names()]
        self._field = fields[min(max(fields.index(self._field) + sideways, 0), len(fields) - 1)]
        if self._desk.work:
            self._cursor.point_at(self._desk.work.sentence.tokens[min(max(row, 0), self.rowCount() - 1)])
        self._follow_cursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._window.end_mode()
        index = self.indexAt(event.position().toPoint())
        if index.isValid():
            name = COLUMNS[index.column()]
            self._field = name if name in field_names() else self._field
            self._go(index.row(), 0)
            self._dragged = self._desk.selected if event.button() == Qt.MouseButton.LeftButton else 0

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged and self.rowAt(int(event.position().y())) != self.currentRow():
            self.viewport().setCursor(Qt.CursorShape.DragLinkCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """As in the tree, a word is dragged to its head."""
        word, self._dragged, row = self._dragged, 0, self.rowAt(int(event.position().y()))
        is_drag = self.viewport().cursor().shape() == Qt.CursorShape.DragLinkCursor
        self.viewport().unsetCursor()
        if (
            is_drag
            and self._desk.work
            and row >= 0
            and (head := self._desk.work.sentence.tokens[row]).is_word
        ):
            corrections.choose_head(self._desk, word, int(head.id))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.edit_cell()

    def keyboardSearch(self, search: str) -> None:
        """A letter that is no action must not move the selection."""
