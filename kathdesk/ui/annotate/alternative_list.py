"""The selected word's numbered alternatives."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kathdesk.parser.suggestions import MOST_ALTERNATIVES, Alternative
from kathdesk.treebank.sentence import Sentence
from kathdesk.ui.language import tr
from kathdesk.ui.theme import colours, greek_font, label_font

ROW = 23
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class AlternativeList(QWidget):
    picked = Signal(int)
    # A rank, or None.
    considered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Alternatives"))
        self.setMouseTracking(True)
        self.setFixedHeight(ROW * MOST_ALTERNATIVES)
        self.alternatives: Sequence[Alternative] = ()
        self._sentence: Sentence | None = None
        self._word = 0
        self._otherwise = ""
        self._hovered: int | None = None

    def show_alternatives(
        self, sentence: Sentence | None, word: int, alternatives: Sequence[Alternative], otherwise: str
    ) -> None:
        self._sentence, self._word = sentence, word
        self.alternatives, self._otherwise = alternatives, otherwise
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        rank = int(event.position().y()) // ROW
        self._hover(rank if 0 <= rank < len(self.alternatives) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._hovered is not None and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self._hovered)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has changed the list, so the second would take something unseen."""

    def _hover(self, rank: int | None) -> None:
        if rank != self._hovered:
            self._hovered = rank
            self.considered.emit(rank)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.alternatives or self._sentence is None:
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap, self._otherwise
                )
                return
            token, head = self._sentence.word(self._word), self._sentence.heads[self._word - 1]
            small, plain, greek = label_font(10, bold=True), label_font(12), greek_font(15)
            for rank, other in enumerate(self.alternatives):
                top, width = rank * ROW, self.width()
                painter.setPen(Qt.PenStyle.NoPen)
                if rank == self._hovered:
                    painter.setBrush(QColor(theme.paper))
                    painter.drawRoundedRect(QRectF(0, top, width, ROW), 5, 5)
                painter.setBrush(QColor(theme.accent))
                painter.drawRoundedRect(QRectF(2, top + 4, 16, 15), 6, 6)
                name = f"← {self._sentence.word(other.head).form}" if other.head else ""
                share = f"{other.probability:.0%}" if other.probability >= 0.005 else "<1%"
                # What would stay as it is stands back.
                inks = {True: theme.muted, False: theme.accent}
                for text, font, ink, left, wide, align in (
                    (str(rank + 1), small, theme.paper, 2, 16, Qt.AlignmentFlag.AlignCenter),
                    (other.tag, small, inks[other.tag == token.upos], 24, 44, _LEFT),
                    (other.relation, plain, inks[other.relation == token.deprel], 68, 68, _LEFT),
                    (name, greek, inks[other.head == head], 136, width - 170, _LEFT),
                    (share, plain, theme.muted, width - 36, 34, _RIGHT),
                ):
                    painter.setFont(font)
                    painter.setPen(QColor(ink))
                    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, wide)
                    painter.drawText(QRectF(left, top, wide, ROW), align, shown)
