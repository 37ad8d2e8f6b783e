"""All the tags or all the relations, always in the same places: one click, or a few letters and Enter."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from kathdesk.ui.keys import Keystroke
from kathdesk.ui.theme import colours, label_font

_ROW = 21
_STEPS = {"Right": 1, "Down": 1, "Tab": 1, "Left": -1, "Up": -1, "Shift+Tab": -1}


def matching_labels(labels: Sequence[str], typed: str, likelihood: Mapping[str, float]) -> list[str]:
    """The label itself, those that start so, those that hold the letters in order; likeliest first."""

    def holds_letters(label: str) -> bool:
        letters = iter(label.lower())
        return all(letter in letters for letter in typed)

    def rank(label: str) -> tuple[bool, bool, float]:
        return label.lower() != typed, not label.lower().startswith(typed), -likelihood.get(label, 0)

    return sorted(filter(holds_letters, labels), key=rank)


class LabelPicker(QWidget):
    picked = Signal(str)
    # The label under the pointer or the typing cursor, or nothing.
    considered = Signal(str)

    def __init__(self, name: str, pixels: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.boxes: dict[str, QRectF] = {}
        self.typed: str | None = None
        self._font = label_font(pixels)
        self._labels: tuple[str, ...] = ()
        self._current = self._hovered = ""
        self._likelihood: Mapping[str, float] = {}
        self._matches: list[str] = []
        self._cursor = 0

    @property
    def candidate(self) -> str:
        """What Enter would take."""
        return self._matches[self._cursor % len(self._matches)] if self._matches else ""

    def show_labels(self, labels: tuple[str, ...], current: str, likelihood: Mapping[str, float]) -> None:
        self._likelihood = likelihood
        if labels != self._labels:
            self._labels = labels
            self._arrange()
        if current != self._current:
            self._current = current
            self.update()

    def set_typed(self, typed: str | None) -> None:
        """None ends the typing."""
        self.typed, self._cursor = typed, 0
        self._matches = [] if typed is None else matching_labels(self._labels, typed, self._likelihood)
        if typed == "" and self._current in self._matches:
            self._cursor = self._matches.index(self._current)
        self.considered.emit(self.candidate)
        self.update()

    def press(self, stroke: Keystroke) -> None:
        if stroke.name in _STEPS:
            self._cursor += _STEPS[stroke.name]
            self.considered.emit(self.candidate)
            self.update()
        elif stroke.name == "Backspace":
            self.set_typed((self.typed or "")[:-1])
        elif stroke.name == "Return" and self.candidate:
            self.picked.emit(self.candidate)
        elif stroke.character:
            self.set_typed((self.typed or "") + stroke.character)

    def _arrange(self) -> None:
        metrics, x, y = QFontMetricsF(self._font), 0.0, 0.0
        self.boxes = {}
        for label in self._labels:
            width = metrics.horizontalAdvance(label) + 11
            if x and x + width > self.width():
                x, y = 0, y + _ROW
            self.boxes[label] = QRectF(x, y, width, _ROW)
            x += width
        self.setFixedHeight(int(y) + _ROW)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._arrange()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(next((label for label, box in self.boxes.items() if box.contains(event.position())), ""))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._hovered and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self._hovered)

    def _hover(self, label: str) -> None:
        if label != self._hovered:
            self._hovered = label
            self.considered.emit(label)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, candidate = colours(), self.candidate
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            for label, box in self.boxes.items():
                ink = theme.ink if self.typed is None or label in self._matches else theme.rule
                if label in (candidate, self._current, self._hovered):
                    is_current = label == self._current
                    fill, ink = theme.accent_wash if is_current else theme.paper, theme.accent
                    if label == candidate:
                        fill, ink = theme.accent, theme.paper
                    painter.setPen(QPen(QColor(theme.accent if is_current else theme.rule), 1))
                    painter.setBrush(QColor(fill))
                    painter.drawRoundedRect(box.adjusted(0.5, 1.5, -0.5, -0.5), 5, 5)
                painter.setPen(QColor(ink))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, label)
