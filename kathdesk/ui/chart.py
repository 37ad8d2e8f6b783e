"""A matplotlib chart, drawn on a worker thread and shown as an image."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kathdesk.ui.tasks import Tasks
from kathdesk.ui.theme import Colours, colours

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Drawing = Callable[["Axes", Colours], None]

# matplotlib shares its fonts and caches between figures.
_ONE_AT_A_TIME = threading.Lock()
_DOTS_PER_INCH = 96


class Chart(QWidget):
    def __init__(self, tasks: Tasks, name: str) -> None:
        super().__init__()
        self._tasks = tasks
        self._drawing: Drawing | None = None
        self.image = QImage()
        self._drawn_in = colours()
        self._soon = QTimer(self, singleShot=True, interval=60)
        self._soon.timeout.connect(self._draw)
        self.setAccessibleName(name)
        self.setMinimumSize(240, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_drawing(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._soon.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._soon.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawn_in is not colours():
            self._soon.start()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self.image)

    def _draw(self) -> None:
        theme = self._drawn_in = colours()
        size, ratio, title = (self.width(), self.height()), self.devicePixelRatioF(), self.accessibleName()
        if drawing := self._drawing:
            self._tasks.run(
                "", lambda _: _render(drawing, title, size, ratio, theme), self._take, slot=f"chart {title}"
            )

    def _take(self, image: QImage) -> None:
        self.image = image
        self.update()


def _render(drawing: Drawing, title: str, size: tuple[int, int], ratio: float, theme: Colours) -> QImage:
    with _ONE_AT_A_TIME:
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure
        from matplotlib.layout_engine import ConstrainedLayoutEngine

        inches = (size[0] / _DOTS_PER_INCH, size[1] / _DOTS_PER_INCH)
        canvas = FigureCanvasAgg(
            Figure(
                inches,
                _DOTS_PER_INCH * ratio,
                facecolor=theme.paper,
                layout=ConstrainedLayoutEngine(h_pad=0.12, w_pad=0.12),
            )
        )
        axes = canvas.figure.add_subplot(facecolor=theme.paper, frameon=False)
        canvas.figure.suptitle(title, x=0.02, ha="left", color=theme.ink, fontsize=10)
        axes.tick_params(length=0, labelcolor=theme.muted, labelsize=9)
        drawing(axes, theme)
        pixels, (width, height) = canvas.print_to_buffer()
    image = QImage(pixels, width, height, QImage.Format.Format_RGBA8888).copy()
    image.setDevicePixelRatio(ratio)
    return image


def say_instead(axes: "Axes", message: str, theme: Colours) -> None:
    axes.set_axis_off()
    axes.text(0.5, 0.5, message, ha="center", va="center", color=theme.muted, fontsize=9)
