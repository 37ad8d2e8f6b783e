"""A picture that scrolls, zooms and fits, and can say what is under the pointer."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from kathdesk.ui.arcs.geometry import Box, Layout, lay_out
from kathdesk.ui.arcs.painting import ArcPainter, measure
from kathdesk.ui.arcs.picture import ArcFace, Emphasis, Picture
from kathdesk.ui.theme import colours
from kathdesk.ui.widgets import keep_scroll_bar

# A long sentence shrinks this far to fit, and then scrolls.
_FITTING_SCALES = (1.15, 1.0, 0.92, 0.85, 0.78)
_ZOOMS = (0.4, 2.5)


class Part(Enum):
    FORM = auto()
    TAG = auto()
    LABEL = auto()
    CHIP = auto()


class Hit(NamedTuple):
    word: int
    part: Part
    arc: ArcFace | None = None


class ArcView(QAbstractScrollArea):
    zoomed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        keep_scroll_bar(self)
        self.verticalScrollBar().setSingleStep(24)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Shown where there are no words.
        self.empty_text = ""
        self.emphasis = Emphasis()
        self.placed: Layout = lay_out(Picture(), measure, 0)
        self.zoom = 1.0
        self._scale, self._is_whole = 1.0, False

    def show_picture(self, picture: Picture, *, fresh: bool = True) -> None:
        """A picture that is not fresh is an edit of the last one, and keeps its size and place."""
        if fresh or [w.form for w in picture.words] != [w.form for w in self.placed.picture.words]:
            self._fit(picture, [scale * self.zoom for scale in _FITTING_SCALES])
            self.verticalScrollBar().setValue(0)
        else:
            self._place(lay_out(picture, measure, self.viewport().width() / self._scale, self.placed))

    def emphasise(self, emphasis: Emphasis) -> None:
        if emphasis != self.emphasis:
            self.emphasis = emphasis
            self.viewport().update()

    def set_zoom(self, zoom: float) -> None:
        factor = min(max(zoom, _ZOOMS[0]), _ZOOMS[1]) / self.zoom
        self.zoom *= factor
        self._fit(self.placed.picture, [self._scale * factor])
        self.zoomed.emit(self.zoom)

    def fit_whole(self) -> None:
        """Show all of this sentence, however small that makes it. A second time, go back."""
        if self._is_whole:
            self.show_picture(self.placed.picture)
        else:
            self._fit(self.placed.picture, [1.15 * 0.94**step for step in range(20)])
            self._is_whole = True
        self.reveal(self.emphasis.selected)

    def reveal(self, word: int) -> None:
        if 0 < word <= len(self.placed.words):
            place, bar = self.placed.words[word - 1], self.verticalScrollBar()
            top = min([place.form.top, *(arc.label.top for arc in self.placed.arcs if arc.face.word == word)])
            lowest = (place.tag.bottom + 28) * self._scale - self.viewport().height()
            bar.setValue(round(max(min(bar.value(), (top - 8) * self._scale), lowest)))

    def hit_at(self, position: QPointF) -> Hit | None:
        x, y = self.to_picture(position)
        for arc in self.placed.arcs:
            if arc.label.holds(x, y):
                return Hit(arc.face.word, Part.LABEL, arc.face)
        for number, place in enumerate(self.placed.words, 1):
            chip = place.chip if self.emphasis.shows_chips else None
            for part, box in ((Part.FORM, place.form), (Part.TAG, place.tag), (Part.CHIP, chip)):
                if box and box.holds(x, y):
                    return Hit(number, part)
        return None

    def to_picture(self, position: QPointF) -> tuple[float, float]:
        return position.x() / self._scale, (position.y() + self.verticalScrollBar().value()) / self._scale

    def middle_of(self, box: Box) -> QPoint:
        """In the viewport's coordinates."""
        y = (box.top + box.height / 2) * self._scale - self.verticalScrollBar().value()
        return QPointF(box.centre * self._scale, y).toPoint()

    def _fit(self, picture: Picture, scales: list[float]) -> None:
        self._is_whole = False
        while True:
            self._scale, *smaller = scales
            layout = lay_out(picture, measure, self.viewport().width() / self._scale)
            excess = layout.height * self._scale / max(self.viewport().height(), 1)
            if excess <= 1 or not smaller:
                break
            # Lines get both lower and fewer, so the height falls about as the square of the scale.
            scales = [s for s in smaller if excess * (s / self._scale) ** 2 <= 1.1] or smaller[-1:]
        self._place(layout)

    def _place(self, layout: Layout) -> None:
        self.placed = layout
        self._size_scroll_bar()
        self.viewport().update()

    def _size_scroll_bar(self) -> None:
        height = self.viewport().height()
        self.verticalScrollBar().setRange(0, max(0, round(self.placed.height * self._scale) - height))
        self.verticalScrollBar().setPageStep(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A message or a panel that takes some height must not move the words.
        if event.size().width() != event.oldSize().width():
            self.show_picture(self.placed.picture)
        self._size_scroll_bar()
        self.reveal(self.emphasis.selected)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.set_zoom(self.zoom * 1.1 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, top = self.viewport().rect(), self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, QColor(colours().paper))
            if not self.placed.words:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area.adjusted(40, 0, -40, 0), flags, self.empty_text)
                return
            painter.translate(0, -top)
            painter.scale(self._scale, self._scale)
            drawing = ArcPainter(painter, self.placed, colours(), self.emphasis)
            drawing.paint(top / self._scale, (top + area.height()) / self._scale)
