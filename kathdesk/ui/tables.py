"""Plain tables that can be saved as CSV."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from kathdesk.files import write_file
from kathdesk.project.exporting import check_destination
from kathdesk.treebank.csv_table import Row, to_csv
from kathdesk.ui.file_menu import ask_where_to_save
from kathdesk.ui.language import figure, tr
from kathdesk.ui.queue import Index
from kathdesk.ui.widgets import STRETCH, as_tooltip, button, column, label, row
from kathdesk.ui.window import Window

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WIDEST_COLUMN = 380


class Rows(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.header: Sequence[str] = ()
        self.rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.header)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.header):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _LEFT if not self.rows or isinstance(self.rows[0][section], str) else _RIGHT
        return self.header[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        value = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _LEFT if isinstance(value, str) else _RIGHT
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(value, str):
            return as_tooltip(value)
        if role != Qt.ItemDataRole.DisplayRole or value is None:
            return None
        return (
            value if isinstance(value, str) else f"{value:.3f}" if isinstance(value, float) else figure(value)
        )


class Table(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.content = Rows()
        self.setModel(self.content)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(24)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(30)

    def fill(self, header: Sequence[str], rows: Sequence[Row]) -> None:
        """A recount of the same rows keeps the selection and the place."""
        content = self.content
        if rows and header == content.header and [r[0] for r in rows] == [r[0] for r in content.rows]:
            content.rows = rows
            content.dataChanged.emit(content.index(0, 0), content.index(len(rows) - 1, len(header) - 1))
        else:
            content.beginResetModel()
            content.header, content.rows = header, rows
            content.endResetModel()
        for section in range(len(header) - self.horizontalHeader().stretchLastSection()):
            wanted = max(self.sizeHintForColumn(section), self.horizontalHeader().sectionSizeHint(section))
            self.setColumnWidth(section, min(wanted + 12, _WIDEST_COLUMN))

    def choose_row(self, number: int) -> None:
        """`selectRow` would add to the selection while Ctrl is held."""
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.content.index(number, 0), flag.ClearAndSelect | flag.Rows)

    @property
    def chosen_rows(self) -> list[int]:
        selection = self.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        return sorted({number for part in parts for number in range(part.top(), part.bottom() + 1)})


class TitledTable(QWidget):
    def __init__(self, window: Window, title: str, file_name: str) -> None:
        super().__init__()
        self._window, self._file_name = window, file_name
        self.table = Table(title)
        save = button(tr("Save as CSV…"), lambda: window.perform(self._ask_where), "quiet")
        self.setLayout(column(row(label(title, "heading"), STRETCH, save), self.table, spacing=2))

    def save(self, path: Path) -> None:
        check_destination(self._window.desk.project, path)
        write_file(path, to_csv([self.table.content.header, *self.table.content.rows]))
        self._window.desk.say(tr("Saved {path}").format(path=path))

    def _ask_where(self) -> None:
        if path := ask_where_to_save(self._window, tr("Save as CSV"), self._file_name, "CSV (*.csv)"):
            self.save(path)
