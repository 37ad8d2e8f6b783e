"""The dashboard's charts. They are drawn on a worker thread, and shown as images."""

import threading
from collections.abc import Callable, Mapping
from datetime import timedelta
from itertools import accumulate, cycle
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kathdesk.project.progress import PersonProgress
from kathdesk.treebank.agreement import Confusion, confusion_rows
from kathdesk.ui.language import figure, tr
from kathdesk.ui.tasks import Tasks
from kathdesk.ui.theme import Colours, colours

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Drawing = Callable[["Axes", Colours], None]

# matplotlib shares its fonts and caches between figures.
_ONE_AT_A_TIME = threading.Lock()
_DOTS_PER_INCH = 96
_MOST_CONFUSED = 12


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


def draw_bars(counts: Mapping[str, int], done: str, axes: "Axes", theme: Colours) -> None:
    inks = [theme.done if name == done else theme.muted for name in counts]
    bars = axes.barh(range(len(counts)), list(counts.values()), color=inks, height=0.6)
    axes.bar_label(bars, [figure(count) for count in counts.values()], padding=4, color=theme.ink, fontsize=9)
    axes.set_yticks(range(len(counts)), list(counts))
    axes.set(xticks=[], ylim=(max(len(counts), 4) - 0.5, -0.5))
    axes.margins(x=0.12)


def draw_pace(people: Mapping[str, PersonProgress], axes: "Axes", theme: Colours) -> None:
    working = {name: person.by_day for name, person in people.items() if person.by_day}
    if not working:
        _say(axes, tr("Sentences confirmed in this window will show here."), theme)
        return
    days = sorted({day for by_day in working.values() for day in by_day})
    days.insert(0, days[0] - timedelta(1))
    places = [day.toordinal() for day in days]
    styles = zip(cycle((theme.accent, theme.doubt, theme.done, theme.ink)), cycle("os^Dv"))
    lines = [
        axes.plot(
            places, list(accumulate(by_day[day] for day in days)), color=ink, marker=mark, markersize=4
        )[0]
        for by_day, (ink, mark) in zip(working.values(), styles, strict=False)
    ]
    ticks = days[:: len(days) // 6 + 1]
    axes.set_xticks([day.toordinal() for day in ticks], [f"{day:%d/%m}" for day in ticks])
    axes.locator_params(axis="y", integer=True, nbins=5)
    axes.grid(axis="y", color=theme.rule)
    axes.legend(lines, [_plain(name) for name in working], frameon=False, labelcolor=theme.ink, fontsize=9)


def draw_confusion(layers: tuple[str, str], confusion: Confusion, axes: "Axes", theme: Colours) -> None:
    from matplotlib.colors import LinearSegmentedColormap

    confused = confusion_rows(confusion)
    if not confused:
        _say(axes, tr("No relation is confused."), theme)
        return
    down = list(dict.fromkeys(first for first, _, _ in confused))[:_MOST_CONFUSED]
    across = list(dict.fromkeys(second for _, second, _ in confused))[:_MOST_CONFUSED]
    grid = [[confusion[first, second] * (first != second) for second in across] for first in down]
    most = confused[0][2]
    shades = LinearSegmentedColormap.from_list("", [theme.panel, theme.doubt])
    axes.pcolormesh(grid, cmap=shades, vmin=0, edgecolors=theme.paper, linewidth=1)
    for y, counts in enumerate(grid):
        for x, count in enumerate(counts):
            ink = theme.paper if count > 0.6 * most else theme.ink
            axes.text(x + 0.5, y + 0.5, str(count or ""), ha="center", va="center", color=ink, fontsize=9)
    axes.set_xticks([x + 0.5 for x in range(len(across))], list(map(_plain, across)), rotation=40, ha="right")
    axes.set_yticks([y + 0.5 for y in range(len(down))], list(map(_plain, down)))
    axes.invert_yaxis()
    axes.set_ylabel(_plain(layers[0]), color=theme.muted)
    axes.set_xlabel(_plain(layers[1]), color=theme.muted)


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


def _say(axes: "Axes", message: str, theme: Colours) -> None:
    axes.set_axis_off()
    axes.text(0.5, 0.5, message, ha="center", va="center", color=theme.muted, fontsize=9)


def _plain(text: str) -> str:
    """matplotlib reads what stands between dollar signs as mathematics."""
    return text[:24].replace("$", r"\$")
