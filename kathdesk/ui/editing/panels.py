"""What the panels share. None of them works before an edit is on screen, or while it is hidden."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt, QTimer, SignalInstance
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from kathdesk.ui.theme import colours
from kathdesk.ui.widgets import as_tooltip


class Panel(QWidget):
    def follow(self, *signals: SignalInstance, milliseconds: int = 35) -> None:
        """Refresh once the signals have been quiet for a moment."""
        self._later = QTimer(self, singleShot=True, interval=milliseconds)
        self._later.timeout.connect(self._refresh_if_shown)
        for signal in signals:
            signal.connect(self._refresh_soon)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._later.start()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class Listing(QTreeWidget):
    """Rows of plain text. One column takes the width that is left."""

    def __init__(self, name: str, columns: int, stretched: int) -> None:
        super().__init__()
        self.rows: list[Sequence[str]] = []
        self._stretched, self._when_empty = stretched, ""
        self.setAccessibleName(name)
        self.setColumnCount(columns)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setStyleSheet("QTreeWidget::item { padding: 3px 6px; }")
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(0)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(stretched, QHeaderView.ResizeMode.Stretch)

    @property
    def current_row(self) -> int:
        return self.currentIndex().row()

    def show_rows(self, rows: Iterable[Sequence[str]], when_empty: str = "") -> None:
        rows, self._when_empty = list(rows), when_empty
        self.viewport().update()
        if rows == self.rows:
            return
        self.rows = rows
        self.clear()
        for cells in rows:
            QTreeWidgetItem(self, list(cells)).setToolTip(self._stretched, as_tooltip(cells[self._stretched]))

    def tint(self, column: int, colour_of: Callable[[int], str]) -> None:
        for number in range(len(self.rows)):
            if item := self.topLevelItem(number):
                item.setForeground(column, QColor(colour_of(number)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_advice(self.viewport(), self._when_empty)


def paint_advice(widget: QWidget, text: str) -> None:
    """What an empty view says."""
    with QPainter(widget) as painter:
        painter.setPen(QColor(colours().muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(widget.rect().adjusted(20, 0, -20, 0), flags, text)
