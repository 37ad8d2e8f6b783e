"""How a laid-out picture looks, on the screen or in a figure."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QStaticText

from kathdesk.ui.arcs.geometry import CHIP_KEY_WIDTH, LABEL_HEIGHT, Box, Face, Layout, PlacedArc, PlacedWord
from kathdesk.ui.arcs.picture import ArcFace, Emphasis, Tone, WordFace
from kathdesk.ui.theme import Colours, greek_font, label_font

_DASHES = [3.0, 2.5]


@cache
def _font(face: Face) -> QFont:
    if face in (Face.FORM, Face.MULTIWORD):
        return greek_font(23 if face == Face.FORM else 15)
    return label_font(12 if face == Face.LABEL else 10, bold=face == Face.BOLD_TAG)


@lru_cache(maxsize=20_000)
def measure(text: str, face: Face) -> float:
    return QFontMetricsF(_font(face)).horizontalAdvance(text)


@lru_cache(maxsize=4000)
def _shaped(text: str, face: Face) -> tuple[QStaticText, float, float]:
    """With half its width and height. Shaping text afresh would take most of a frame."""
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return shaped, measure(text, face) / 2, QFontMetricsF(_font(face)).height() / 2


class ArcPainter:
    def __init__(self, painter: QPainter, layout: Layout, colours: Colours, emphasis: Emphasis) -> None:
        self._painter, self._layout, self._colours, self._emphasis = painter, layout, colours, emphasis
        self._paper = QColor(colours.paper)
        self._inks = {
            Tone.PLAIN: QColor(colours.ink),
            Tone.QUIET: QColor(colours.muted),
            Tone.DOUBT: QColor(colours.doubt),
            Tone.ERROR: QColor(colours.error),
            Tone.ACCENT: QColor(colours.accent),
        }
        self._washes = {
            Tone.DOUBT: colours.doubt_wash,
            Tone.ERROR: colours.error_wash,
            Tone.ACCENT: colours.accent_wash,
        }

    def paint(self, top: float = 0, bottom: float = float("inf")) -> None:
        """Draw what lies between the two heights."""
        layout, emphasis = self._layout, self._emphasis
        self._painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        arcs = [arc for arc in layout.arcs if arc.base >= top and arc.label.top <= bottom]
        for arc in arcs:
            self._draw_line(arc)
        for arc in layout.arcs:
            if arc.start is None and arc.face.head and arc.face.word in (emphasis.selected, emphasis.hovered):
                self._draw_curve(self._anchor(arc.face.head, arc.label.top), arc.end, arc.top, faint=True)
        for number, (face, place) in enumerate(zip(layout.picture.words, layout.words, strict=True), 1):
            if place.tag.bottom + 50 >= top and place.form.top <= bottom:
                self._draw_word(number, face, place)
        for written, box in layout.multiwords:
            self._stroke(_line(box.left, box.top, box.right, box.top), Tone.QUIET, 1, solid=True)
            self._text(box, written, Face.MULTIWORD, Tone.QUIET)
        # Labels come after every line, so that no line hides one.
        for arc in arcs:
            self._draw_label(arc)
        if emphasis.ghost:
            self._draw_ghost(emphasis.ghost)
        elif emphasis.loose_end and emphasis.selected:
            form = layout.words[emphasis.selected - 1].form
            self._draw_curve(QPointF(*emphasis.loose_end), form.centre, form.top)
        for number, key in emphasis.badges.items():
            if number:
                form = layout.words[number - 1].form
                wide = measure(key, Face.LABEL) + 9
                badge = Box(form.right - wide - 1, form.top - 8, wide, 15)
                self._pill(badge, self._colours.accent)
                self._text(badge, key, Face.BOLD_TAG, None)

    def _tone_of(self, arc: ArcFace) -> Tone:
        is_selected = arc.word == self._emphasis.selected and arc.tone in (Tone.PLAIN, Tone.QUIET)
        return Tone.ACCENT if is_selected else arc.tone

    def _draw_line(self, arc: PlacedArc) -> None:
        face, tip = arc.face, arc.base + 2
        tone = self._tone_of(face)
        tone = Tone.QUIET if tone == Tone.PLAIN and not face.is_solid else tone
        path = QPainterPath(QPointF(arc.end, tip - 5))
        if arc.start is None:
            path.lineTo(arc.end, arc.top)
        else:
            turn = min(9, abs(arc.start - arc.end) / 2) * (1 if arc.start > arc.end else -1)
            path.lineTo(arc.end, arc.top + 9)
            path.quadTo(arc.end, arc.top, arc.end + turn, arc.top)
            path.lineTo(arc.start - turn, arc.top)
            path.quadTo(arc.start, arc.top, arc.start, arc.top + 9)
            path.lineTo(arc.start, tip)
        is_marked = face.word in (self._emphasis.selected, self._emphasis.hovered)
        self._stroke(path, tone, 1.9 if is_marked else 1.15, solid=face.is_solid)
        self._draw_arrowhead(arc.end, tip, tone)

    def _draw_arrowhead(self, x: float, tip: float, tone: Tone) -> None:
        head = _line(x - 3.4, tip - 7, x, tip)
        head.lineTo(x + 3.4, tip - 7)
        self._painter.fillPath(head, self._inks[tone])

    def _draw_label(self, arc: PlacedArc) -> None:
        tone = Tone.ACCENT if arc.face.word in self._emphasis.flashed else self._tone_of(arc.face)
        if tone in self._washes or arc.start is None:
            self._pill(arc.label, self._washes.get(tone, self._colours.panel))
        else:
            self._painter.fillRect(QRectF(*arc.label), self._paper)
        self._text(arc.label, arc.text, Face.LABEL, tone)

    def _draw_word(self, number: int, face: WordFace, place: PlacedWord) -> None:
        form, emphasis = place.form, self._emphasis
        whole = Box(form.left + 1, form.top + 3, form.width - 2, place.tag.bottom - form.top - 1)
        if number == emphasis.selected:
            self._pill(whole, self._colours.accent_wash, outline=Tone.ACCENT)
        elif number in emphasis.flashed:
            self._pill(whole, self._colours.accent_wash)
        elif number == emphasis.hovered:
            self._pill(whole, self._colours.panel)
        self._text(form, face.form, Face.FORM, Tone.QUIET if face.tone == Tone.QUIET else Tone.PLAIN)
        half = max(7, measure(face.form, Face.FORM) / 2)
        if face.tone in (Tone.DOUBT, Tone.ERROR):
            underline = _line(form.centre - half, form.bottom - 1, form.centre + half, form.bottom - 1)
            self._stroke(underline, face.tone, 2, solid=True)
        if face.tone == Tone.ERROR:
            icon = Box(form.centre - half - 9, form.top - 3, 13, 13)
            self._pill(icon, self._colours.error)
            self._text(icon, "!", Face.BOLD_TAG, None)
        tag_tone = Tone.QUIET if face.tag_tone == Tone.PLAIN and not face.tag_is_solid else face.tag_tone
        tag = face.tag + "?" * (face.tag_tone == Tone.DOUBT) if face.tag != "_" else ""
        self._text(place.tag, tag, Face.BOLD_TAG if face.tag_is_solid else Face.TAG, tag_tone)
        if (chip := place.chip) and emphasis.shows_chips:
            joint = min(max(form.centre, chip.left + 8), chip.right - 8)
            self._stroke(_line(form.centre, place.tag.bottom - 1, joint, chip.top), Tone.DOUBT, 1, solid=True)
            self._pill(chip, self._colours.paper, outline=Tone.DOUBT)
            if face.chip_key:
                key = Box(chip.left + 2.5, chip.top + 2.5, CHIP_KEY_WIDTH, chip.height - 5)
                self._pill(key, self._colours.doubt_wash)
                self._text(key, face.chip_key, Face.BOLD_TAG, Tone.DOUBT)
                chip = chip._replace(left=chip.left + key.width, width=chip.width - key.width)
            self._text(chip, face.chip, Face.LABEL, Tone.DOUBT)

    def _draw_ghost(self, ghost: ArcFace) -> None:
        form = self._layout.words[ghost.word - 1].form
        start = self._anchor(ghost.head, form.top) if ghost.head else QPointF(form.centre, form.top - 70)
        middle = self._draw_curve(start, form.centre, form.top)
        if ghost.label:
            wide = measure(ghost.label, Face.LABEL) + 14
            box = Box(
                middle.x() - wide / 2, max(1, middle.y() - LABEL_HEIGHT / 2 - 1), wide, LABEL_HEIGHT + 2
            )
            self._pill(box, self._colours.accent)
            self._text(box, ghost.label, Face.LABEL, None)

    def _anchor(self, head: int, seen_from: float) -> QPointF:
        """Where an arc leaves a word: its top, or its foot for an arc to a later line."""
        place = self._layout.words[head - 1]
        is_above = place.tag.bottom < seen_from
        return QPointF(place.form.centre, place.tag.bottom + 2 if is_above else place.form.top + 2)

    def _draw_curve(self, start: QPointF, x: float, y: float, *, faint: bool = False) -> QPointF:
        rise = min(90, 34 + abs(start.x() - x) / 6)
        path = QPainterPath(start)
        path.cubicTo(start.x(), start.y() + (rise if start.y() < y - 40 else -rise), x, y - rise, x, y - 4)
        self._painter.setOpacity(0.4 if faint else 1)
        self._stroke(path, Tone.ACCENT, 1.5 if faint else 2.2, solid=True)
        self._painter.setOpacity(1)
        if not faint:
            self._draw_arrowhead(x, y + 2, Tone.ACCENT)
        return path.pointAtPercent(0.5)

    def _stroke(self, path: QPainterPath, tone: Tone, width: float, *, solid: bool) -> None:
        pen = QPen(self._inks[tone], width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if not solid:
            pen.setDashPattern(_DASHES)
        self._painter.strokePath(path, pen)

    def _pill(self, box: Box, fill: str, outline: Tone | None = None) -> None:
        self._painter.setPen(QPen(self._inks[outline], 1) if outline else QPen(Qt.PenStyle.NoPen))
        self._painter.setBrush(QColor(fill))
        self._painter.drawRoundedRect(QRectF(*box), 6, 6)

    def _text(self, box: Box, text: str, face: Face, tone: Tone | None) -> None:
        """Without a tone, it is the colour of the paper."""
        shaped, half_width, half_height = _shaped(text, face)
        self._painter.setPen(self._inks[tone] if tone else self._paper)
        self._painter.setFont(_font(face))
        corner = QPointF(box.centre - half_width, box.top + box.height / 2 - half_height)
        self._painter.drawStaticText(corner, shaped)


def _line(x: float, y: float, to_x: float, to_y: float) -> QPainterPath:
    path = QPainterPath(QPointF(x, y))
    path.lineTo(to_x, to_y)
    return path
