"""How a sentence's status is named and drawn. Each has its own shape as well as its colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from kathdesk.project.records import Status
from kathdesk.ui.language import tr
from kathdesk.ui.theme import Colours


def status_name(status: Status) -> str:
    return {
        Status.UNTOUCHED: tr("untouched"),
        Status.IN_PROGRESS: tr("in progress"),
        Status.CONFIRMED: tr("confirmed"),
        Status.FLAGGED: tr("flagged"),
        Status.EXCLUDED: tr("excluded"),
    }[status]


def draw_status(painter: QPainter, centre: QPointF, status: Status, theme: Colours) -> None:
    ink = {Status.IN_PROGRESS: theme.accent, Status.CONFIRMED: theme.done, Status.FLAGGED: theme.doubt}
    colour, circle = QColor(ink.get(status, theme.muted)), QRectF(-5, -5, 10, 10)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.setPen(QPen(colour, 1.2))
    painter.setBrush(colour if status in (Status.CONFIRMED, Status.FLAGGED) else Qt.BrushStyle.NoBrush)
    if status == Status.FLAGGED:
        painter.drawPolygon([QPointF(-4, 6), QPointF(-4, -6), QPointF(5, -2.5), QPointF(-4, 1)])
    else:
        painter.drawEllipse(circle)
    if status == Status.IN_PROGRESS:
        painter.setBrush(colour)
        painter.drawPie(circle, 90 * 16, 180 * 16)
    elif status == Status.CONFIRMED:
        painter.setPen(QPen(QColor(theme.paper), 1.5))
        painter.drawPolyline([QPointF(-2.6, 0), QPointF(-0.7, 2.2), QPointF(2.8, -2)])
    elif status == Status.EXCLUDED:
        painter.drawLine(QPointF(-3.5, 3.5), QPointF(3.5, -3.5))
    painter.restore()
