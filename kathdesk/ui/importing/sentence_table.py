"""A long list of sentences, one a row, each with a remark."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from kathdesk.ui.theme import colours, greek_font
from kathdesk.ui.widgets import as_tooltip

Index = QModelIndex | QPersistentModelIndex
_NO_PARENT = QModelIndex()
_NAME, _TEXT, _REMARK = range(3)


class Line(NamedTuple):
    name: str
    text: str
    remark: str = ""
    # The remark asks for attention.
    is_doubtful: bool = False


class _Lines(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.font = greek_font(16)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 3

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        line, column = self.lines[index.row()], index.column()
        if role == Qt.ItemDataRole.DisplayRole:
            return line[column]
        if role == Qt.ItemDataRole.ToolTipRole:
            return as_tooltip(str(line[column]))
        if role == Qt.ItemDataRole.FontRole and column == _TEXT:
            return self.font
        if role == Qt.ItemDataRole.ForegroundRole and column != _TEXT:
            return QColor(colours().doubt if line.is_doubtful and column == _REMARK else colours().muted)
        return None


class _FromTheStart(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideRight


class SentenceTable(QTableView):
    def __init__(self, name: str, remark_width: int) -> None:
        super().__init__()
        self._lines = _Lines()
        self.setModel(self._lines)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        # Where a sentence begins and ends is what shows whether it was cut well.
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setItemDelegateForColumn(_REMARK, _FromTheStart(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setStyleSheet("QTableView::item { padding: 0 8px; }")
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(self._lines.font).height() + 6)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        self._widest = {_NAME: 260, _REMARK: remark_width}

    @property
    def lines(self) -> Sequence[Line]:
        return self._lines.lines

    def show_lines(self, lines: Sequence[Line]) -> None:
        self._lines.beginResetModel()
        self._lines.lines = lines
        self._lines.endResetModel()
        for column, widest in self._widest.items():
            longest = max((str(line[column]) for line in lines), key=len, default="")
            self.setColumnHidden(column, not longest)
            self.setColumnWidth(column, min(widest, self.fontMetrics().horizontalAdvance(longest) + 36))
