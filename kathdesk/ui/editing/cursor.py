"""The line of the sentence that edits go to: the selected word, or a multiword token or an empty node."""

from PySide6.QtCore import QObject, Signal

from kathdesk.treebank.sentence import Token
from kathdesk.ui.desk import Desk


class Cursor(QObject):
    moved = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._node = self._key = ""
        desk.selection_changed.connect(self._leave_node)
        desk.work_changed.connect(self._leave_with_sentence)

    @property
    def token(self) -> Token | None:
        work, word = self._desk.work, self._desk.selected
        if work and word:
            return work.sentence.word(word)
        if work and self._node:
            return next((token for token in work.sentence.tokens if token.id == self._node), None)
        return None

    def point_at(self, token: Token) -> None:
        """No word is selected while it points at another kind of line, so that no key lands on one."""
        self._desk.select(int(token.id) if token.is_word else 0)
        if not token.is_word and self._desk.work:
            self._node, self._key = token.id, self._desk.work.key
            self.moved.emit()

    def _leave_node(self) -> None:
        self._node = ""
        self.moved.emit()

    def _leave_with_sentence(self) -> None:
        if self._desk.work is None or self._desk.work.key != self._key:
            self._node = ""
