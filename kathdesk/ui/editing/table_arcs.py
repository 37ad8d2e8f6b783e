"""Arcs drawn in a column of a table that has one word a row."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

_LEVEL = 9
_MARGIN = 16
_WIDEST = 130


class RowArc(NamedTuple):
    row: int
    # The word's own row for the root.
    head_row: int
    is_solid: bool = True


def stacked(arcs: Iterable[RowArc]) -> dict[RowArc, int]:
    """Each arc stands one level further out than the shorter ones that it overlaps."""
    levels, beside = {}, dict[int, int]()
    for arc in sorted(arcs, key=lambda arc: abs(arc.row - arc.head_row)):
        gaps = range(min(arc.row, arc.head_row), max(arc.row, arc.head_row))
        levels[arc] = 1 + max((beside.get(gap, 0) for gap in gaps), default=0)
        beside.update(dict.fromkeys(gaps, levels[arc]))
    return levels


def width_for(levels: dict[RowArc, int]) -> int:
    return min(_WIDEST, _MARGIN + _LEVEL * max([4, *levels.values()]))


def paint_arcs(
    painter: QPainter,
    levels: dict[RowArc, int],
    edge: float,
    width: float,
    middle_of: Callable[[int], float],
    colour_of: Callable[[RowArc], str],
) -> None:
    """The arrowheads touch `edge`, and the arcs stand to its left."""
    step = min(_LEVEL, (width - _MARGIN) / max(levels.values(), default=1))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for arc, level in levels.items():
        end, start = middle_of(arc.row), middle_of(arc.head_row)
        if max(start, end) < 0 or min(start, end) > painter.viewport().height():
            continue
        path, colour = QPainterPath(QPointF(edge - 5, end)), QColor(colour_of(arc))
        if arc.row == arc.head_row:
            path.lineTo(edge - width + 4, end)
        else:
            turn = 5 if start > end else -5
            x, start = edge - 7 - level * step, start - turn
            path.lineTo(x + 5, end)
            path.quadTo(x, end, x, end + turn)
            path.lineTo(x, start - turn)
            path.quadTo(x, start, x + 5, start)
            path.lineTo(edge, start)
        painter.strokePath(
            path, QPen(colour, 1.2, Qt.PenStyle.SolidLine if arc.is_solid else Qt.PenStyle.DashLine)
        )
        tip = QPainterPath(QPointF(edge, end))
        tip.lineTo(edge - 7, end - 3.4)
        tip.lineTo(edge - 7, end + 3.4)
        painter.fillPath(tip, colour)
