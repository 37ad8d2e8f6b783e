"""Named rows of values, of which some are chosen: one click, or a few letters."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from kathdesk.ui.annotate.label_picker import matching_labels
from kathdesk.ui.theme import colours, label_font

_ROW = 26
_MARGIN = 12
_COLUMN = 380


class Group(NamedTuple):
    name: str
    title: str
    values: Sequence[str]
    chosen: Sequence[str]
    guessed: Sequence[str] = ()


class ValueGrid(QWidget):
    # The group's name, the value, and whether it is added to those that are chosen.
    picked = Signal(str, str, bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.groups: Sequence[Group] = ()
        self.boxes: dict[tuple[str, str], QRectF] = {}
        self.typed = ""
        self._titles: list[QRectF] = []
        self._matches: list[tuple[str, str]] = []
        self._cursor = 0
        self._font = label_font(12)

    @property
    def candidate(self) -> tuple[str, str] | None:
        return self._matches[self._cursor % len(self._matches)] if self._matches else None

    def show_groups(self, groups: Sequence[Group]) -> None:
        if groups != self.groups:
            self.groups = groups
            self._arrange()
            self.set_typed(self.typed)

    def set_typed(self, typed: str) -> None:
        # "Yes" says nothing, so such a value goes by its feature's name.
        named = {f"{'' if value == 'Yes' else value}{name}": (name, value) for name, value in self.boxes}
        self._matches = [named[each] for each in matching_labels([*named], typed, {})] if typed else []
        self.typed, self._cursor = typed, 0
        self.update()

    def step(self, step: int) -> None:
        self._cursor += step
        self.update()

    def _arrange(self) -> None:
        measure = QFontMetricsF(self._font).horizontalAdvance
        indent = max((measure(group.title) for group in self.groups), default=0) + 12
        widths = [[measure(value) + 18 for value in group.values] for group in self.groups]
        columns = max(1, int(self.width() // max([_COLUMN, *(indent + sum(w) + _MARGIN for w in widths)])))
        per_column = -(-len(self.groups) // columns)
        self.boxes, self._titles, y = {}, [], 0.0
        for number, group in enumerate(self.groups):
            left = _MARGIN + number // per_column * self.width() / columns
            x, y = left + indent, y + _ROW if number % per_column else 2
            self._titles.append(QRectF(left, y, indent, _ROW))
            for value, width in zip(group.values, widths[number], strict=True):
                if x + width > self.width() and x > left + indent:
                    x, y = left + indent, y + _ROW
                self.boxes[group.name, value] = QRectF(x, y, width, _ROW)
                x += width
        self.setMinimumHeight(int(max((box.bottom() for box in self.boxes.values()), default=0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found = next((choice for choice, box in self.boxes.items() if box.contains(event.position())), None)
        if found and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(*found, event.modifiers() != Qt.KeyboardModifier.NoModifier)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            for group, title in zip(self.groups, self._titles, strict=True):
                painter.setPen(QColor(colours().muted))
                painter.drawText(title, Qt.AlignmentFlag.AlignVCenter, group.title)
                for value in group.values:
                    self._paint_value(painter, group, value)

    def _paint_value(self, painter: QPainter, group: Group, value: str) -> None:
        theme, choice, box = colours(), (group.name, value), self.boxes[group.name, value]
        ink, fill, line = theme.ink if not self.typed or choice in self._matches else theme.rule, "", ""
        if choice == self.candidate:
            ink, fill, line = theme.paper, theme.accent, theme.accent
        elif value in group.chosen:
            ink, fill, line = theme.accent, theme.accent_wash, theme.accent
        elif value in group.guessed:
            ink, fill, line = theme.doubt, theme.paper, theme.doubt
        if fill:
            style = Qt.PenStyle.DashLine if line == theme.doubt else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor(line), 1, style))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(box.adjusted(1.5, 2.5, -1.5, -2.5), 5, 5)
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, value)
