"""Small widgets in the house style. None of them reads users' text as markup."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

# In a row or a column: the space that is left over.
STRETCH = None


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: muted, heading, title, error, doubt, done."""
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    """Roles: primary, quiet. A click leaves the keyboard where it was."""
    made = QPushButton(as_caption(text))
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: clicked())
    return made


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, margin, spacing)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, margin, spacing)


def holder(layout: QLayout, role: str = "") -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    made.setProperty("role", role)
    return made


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def as_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it always gets markup."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def as_caption(text: str) -> str:
    """Buttons and menus read & as a mnemonic."""
    return text.replace("&", "&&")


def keep_scroll_bar(area: QAbstractScrollArea) -> None:
    """A bar that came and went would change the width, and so move what is shown. It is blank when idle."""
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar = area.verticalScrollBar()
    bar.setEnabled(False)
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))


class ElidedLabel(QLabel):
    """One line that shortens itself, and never changes the layout around it."""

    def __init__(self, role: str = "", elide: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> None:
        super().__init__()
        self._elide = elide
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = self.contentsRect()
            shown = self.fontMetrics().elidedText(self.text(), self._elide, area.width())
            painter.drawText(area, self.alignment(), shown)


def _box(
    direction: QBoxLayout.Direction, items: tuple[QWidget | QLayout | None, ...], margin: int, spacing: int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item, 1 if isinstance(item, ElidedLabel) else 0)
    return box
