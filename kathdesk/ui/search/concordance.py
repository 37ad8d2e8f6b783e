"""Hits as lines of text, with the matching words under one another."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from kathdesk.project.searching import Hit
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.panels import paint_advice
from kathdesk.ui.language import tr
from kathdesk.ui.queue import Index
from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.window import Window

NAME, LINE, TAG, RELATION, HEAD, CHANGE = range(6)
_WIDTHS = {NAME: 200, TAG: 64, RELATION: 84, HEAD: 130, CHANGE: 380}
_CONTEXT_WORDS = 14


class Hits(QAbstractTableModel):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.hits: list[Hit] = []
        # While a bulk change is previewed: what it would do at each hit, and the rows that it is to skip.
        self.changes: Sequence[str] = ()
        self.skipped: set[int] = set()
        self._titles = [tr("Sentence"), tr("In context"), tr("Tag"), tr("Relation"), tr("Head"), tr("Change")]

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.hits)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_title = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._titles[section] if is_title else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.CheckStateRole and index.column() == CHANGE and self.changes:
            return Qt.CheckState.Unchecked if index.row() in self.skipped else Qt.CheckState.Checked
        return self.text(index.row(), index.column()) if role == Qt.ItemDataRole.DisplayRole else None

    def text(self, row: int, column: int) -> str:
        hit = self.hits[row]
        if column == NAME:
            return self._desk.project.entry(hit.key).name
        if column == CHANGE:
            return self.changes[row] if self.changes else ""
        return (" ".join(hit.forms), hit.upos, hit.deprel, hit.head)[column - LINE]

    def toggle(self, row: int) -> None:
        self.skipped ^= {row}
        self.dataChanged.emit(self.index(row, CHANGE), self.index(row, CHANGE))

    def extend(self, hits: Sequence[Hit]) -> None:
        self.beginInsertRows(QModelIndex(), len(self.hits), len(self.hits) + len(hits) - 1)
        self.hits += hits
        self.endInsertRows()


class _Line(QStyledItemDelegate):
    def __init__(self, view: "Concordance") -> None:
        super().__init__(view)
        self._view, self._font = view, greek_font(17)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, area, hit = colours(), option.rect, self._view.content.hits[index.row()]
        painter.save()
        if index.row() == self._view.currentIndex().row():
            painter.fillRect(area, QColor(theme.accent_wash))
        painter.setClipRect(area.adjusted(4, 0, -8, 0))
        painter.setFont(self._font)
        metrics, first = painter.fontMetrics(), hit.words[0]
        shown = range(max(1, first - _CONTEXT_WORDS), min(len(hit.forms), first + _CONTEXT_WORDS) + 1)
        runs = [
            (kind, " ".join(hit.forms[word - 1] for word in words))
            for kind, words in groupby(shown, lambda word: (word < first, word in hit.words))
        ]
        space, base = metrics.horizontalAdvance(" "), area.center().y() + metrics.xHeight() // 2 + 2
        before = sum(metrics.horizontalAdvance(text) + space for (is_before, _), text in runs if is_before)
        x = area.left() + area.width() * 2 // 5 - before
        for (_, is_match), text in runs:
            width = metrics.horizontalAdvance(text)
            painter.setPen(QColor(theme.accent if is_match else theme.ink))
            painter.drawText(x, base, text)
            if is_match:
                painter.drawLine(x, base + 4, x + width, base + 4)
            x += width + space
        painter.restore()


class Concordance(QTableView):
    def __init__(self, window: Window, *, brief: bool = False) -> None:
        """A brief one has the lines alone, and one click opens a sentence."""
        super().__init__()
        self._window, self.when_empty = window, ""
        self.content = Hits(window.desk)
        self.setModel(self.content)
        self.setAccessibleName(tr("Concordance"))
        self.setItemDelegateForColumn(LINE, _Line(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        # Ids differ at their ends.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(28)
        header = self.horizontalHeader()
        header.setVisible(not brief)
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setSectionResizeMode(LINE, QHeaderView.ResizeMode.Stretch)
        for column, width in _WIDTHS.items():
            self.setColumnWidth(column, width)
            self.setColumnHidden(column, brief or column == CHANGE)
        self.clicked.connect(self._open if brief else self._tick)
        if not brief:
            self.doubleClicked.connect(self._open)
        # Another project does not have these sentences.
        self._project = window.desk.project
        window.desk.work_changed.connect(self._follow_project)

    @property
    def current_hit(self) -> Hit | None:
        row = self.currentIndex().row()
        return self.content.hits[row] if row >= 0 else None

    def show_hits(self, hits: Sequence[Hit], changes: Sequence[str] = ()) -> None:
        content = self.content
        content.beginResetModel()
        content.hits, content.changes, content.skipped = list(hits), changes, set()
        content.endResetModel()
        self.setColumnHidden(CHANGE, not changes)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        elif event.key() == Qt.Key.Key_Space and self.content.changes and self.current_hit:
            self.content.toggle(self.currentIndex().row())
        elif event.text():
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.content.hits:
            paint_advice(self.viewport(), self.when_empty)

    def _follow_project(self) -> None:
        if self._project is not self._window.desk.project:
            self._project = self._window.desk.project
            self.show_hits([])

    def _tick(self, index: QModelIndex) -> None:
        if index.column() == CHANGE:
            self.content.toggle(index.row())

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and index.column() != CHANGE:
            hit = self.content.hits[index.row()]
            if self._window.desk.project.in_order([hit.key]):
                self._window.show_sentence(hit.key, hit.words[0])
