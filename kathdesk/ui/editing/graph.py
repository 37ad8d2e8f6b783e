"""The enhanced graph as arcs, with empty nodes standing among the words."""

from PySide6.QtGui import QMouseEvent, QShowEvent

from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence, Token
from kathdesk.treebank.structure.enhanced import read_arcs
from kathdesk.ui.arcs.picture import ArcFace, Emphasis, Multiword, Picture, Tone, WordFace
from kathdesk.ui.arcs.view import ArcView, Part
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.fields import Fields, to_edit
from kathdesk.ui.editing.layout_keys import LayoutKeys
from kathdesk.ui.language import tr
from kathdesk.ui.window import Window


def nodes_of(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if not token.is_multiword]


def graph_picture(sentence: Sentence) -> Picture:
    """Arcs that the tree lacks stand out, and each node shows the id by which DEPS names it."""
    nodes = nodes_of(sentence)
    places = {"0": ROOT} | {node.id: place for place, node in enumerate(nodes, 1)}
    words = [
        WordFace(
            node.form if node.is_word else f"⟨{node.form}⟩",
            node.id if node.upos == EMPTY else f"{node.id} {node.upos}",
            Tone.PLAIN if node.is_word else Tone.QUIET,
        )
        for node in nodes
    ]
    arcs = [
        ArcFace(places[node.id], places.get(arc.head), arc.relation)
        if arc == (node.head, node.deprel)
        else ArcFace(places[node.id], places.get(arc.head), f"+{arc.relation}", tone=Tone.ACCENT)
        for node in nodes
        for arc in read_arcs(node.deps)
    ]
    multiwords = [
        Multiword(places[str(token.span[0])], places[str(token.span[-1])], token.form)
        for token in sentence.tokens
        if token.is_multiword
    ]
    return Picture(tuple(words), tuple(arcs), tuple(multiwords))


class GraphView(ArcView):
    def __init__(self, window: Window, cursor: Cursor, fields: Fields) -> None:
        super().__init__()
        self._window, self._desk, self._cursor, self._fields = window, window.desk, cursor, fields
        self._nodes: list[Token] = []
        self.setAccessibleName(tr("Enhanced graph"))
        own_keys = {
            "Left": lambda: self._go(max(self.emphasis.selected, 1) - 1),
            "Right": lambda: self._go(self.emphasis.selected + 1),
            "End": lambda: self._go(0),
            "H": lambda: fields.ask("deps"),
            "Z": self.fit_whole,
        }
        LayoutKeys(window, self, own_keys)
        self._desk.work_changed.connect(self._redraw)
        cursor.moved.connect(self._follow_cursor)

    def showEvent(self, event: QShowEvent) -> None:
        self._redraw()

    def _redraw(self) -> None:
        if self.isVisible():
            work = self._desk.work
            picture = graph_picture(work.sentence) if work else Picture()
            self._nodes = nodes_of(work.sentence) if work else []
            self.emphasise(Emphasis())
            self.show_picture(picture, fresh=picture.words != self.placed.picture.words)
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        token = self._cursor.token
        if self.isVisible():
            self.emphasise(Emphasis(self._nodes.index(token) + 1 if token in self._nodes else 0))
            self.reveal(self.emphasis.selected)

    def _go(self, place: int) -> None:
        self._cursor.point_at(self._nodes[(place - 1) % len(self._nodes)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._window.end_mode()
        if hit := self.hit_at(event.position()):
            self._cursor.point_at(self._nodes[hit.word - 1])
            if hit.part == Part.LABEL:
                self._fields.ask("deps")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() and self.emphasis.selected and self.hasFocus():
            self.emphasise(Emphasis(self.emphasis.selected, loose_end=self.to_picture(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A drag from a node to another begins one more arc."""
        hit, token, was_dragged = self.hit_at(event.position()), self._cursor.token, self.emphasis.loose_end
        self._follow_cursor()
        if was_dragged and token and hit and hit.part != Part.LABEL and hit.word != self.emphasis.selected:
            arcs = filter(None, [to_edit(token, "deps"), f"{self._nodes[hit.word - 1].id}:"])
            self._fields.ask("deps", "|".join(arcs))
