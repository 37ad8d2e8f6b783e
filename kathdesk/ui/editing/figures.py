"""A tree as a figure for a paper or a slide: on one line, dark on white, with no marks of doubt."""

from dataclasses import replace
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.tikz import to_tikz
from kathdesk.ui.arcs.geometry import Layout, lay_out
from kathdesk.ui.arcs.painting import ArcPainter, measure
from kathdesk.ui.arcs.picture import Emphasis, Picture
from kathdesk.ui.language import tr
from kathdesk.ui.theme import LIGHT

KINDS = {".svg": "SVG", ".png": "PNG", ".pdf": "PDF", ".tex": "tikz-dependency"}

# Longer lines wrap, as readers refuse wider pages and images.
_WIDEST = 4000
_PNG_SCALE = 2
_PRINTED = replace(LIGHT, paper="#ffffff")


def save_figure(path: Path, sentence: Sentence, picture: Picture) -> None:
    suffix = path.suffix.lower()
    if suffix not in KINDS:
        raise UserError(tr("A figure's name must end in .svg, .png, .pdf or .tex."))
    write_file(
        path, to_tikz(sentence) if suffix == ".tex" else _drawn(suffix, lay_out(picture, measure, _WIDEST))
    )


def _drawn(suffix: str, layout: Layout) -> bytes:
    size, buffer = QSize(ceil(layout.width), ceil(layout.height)), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if suffix == ".png":
        image = QImage(size * _PNG_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PNG_SCALE)
        image.fill(Qt.GlobalColor.white)
        _paint(image, layout)
        QImageWriter(buffer, b"png").write(image)
    elif suffix == ".svg":
        # Its library would slow the window's start.
        from PySide6.QtSvg import QSvgGenerator

        svg = QSvgGenerator()
        svg.setOutputDevice(buffer)
        svg.setSize(size)
        svg.setViewBox(QRect(0, 0, size.width(), size.height()))
        _paint(svg, layout)
    else:
        pdf = QPdfWriter(buffer)
        pdf.setResolution(72)
        pdf.setPageSize(
            QPageSize(QSizeF(size), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
        )
        pdf.setPageMargins(QMarginsF())
        _paint(pdf, layout)
    return bytes(buffer.data().data())


def _paint(device: QPaintDevice, layout: Layout) -> None:
    with QPainter(device) as painter:
        ArcPainter(painter, layout, _PRINTED, Emphasis()).paint()
