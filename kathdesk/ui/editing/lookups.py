"""What the rest of the project says of the open sentence's words, looked up on another thread."""

from PySide6.QtCore import QObject, QTimer, Signal

from kathdesk.progress import Progress
from kathdesk.project.precedents import Morphology, Precedents, guess_morphology, precedents_of
from kathdesk.project.search_index import View
from kathdesk.project.search_shortcut import LARGE_PROJECT
from kathdesk.project.store import Project
from kathdesk.treebank.sentence import EMPTY, Token
from kathdesk.ui.editing.indexes import Indexes
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.window import ANNOTATE, Window

_SLOT = "precedents"
_PAUSE_MILLISECONDS = 150

Guesses = dict[tuple[str, str, str, str], Morphology]


class Lookups(QObject):
    changed = Signal()

    def __init__(self, window: Window, indexes: Indexes) -> None:
        super().__init__(window)
        self._window, self._desk, self._indexes = window, window.desk, indexes
        # None until those of the selected word have come.
        self.precedents: Precedents | None = None
        # By what they were guessed from, so that an edit to one word does not take the others' away.
        self._guesses: Guesses = {}
        self._place = ("", 0)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._look_up)
        for moved in (self._desk.work_changed, self._desk.selection_changed, window.page_changed):
            moved.connect(self._start_over)

    def guess(self, token: Token, field: str) -> str:
        """The lemma or features that the same form has elsewhere, where this word has none."""
        found = self._guesses.get(_guessed_from(token))
        guess = getattr(found, field, EMPTY) if getattr(token, field) == EMPTY else EMPTY
        return "" if guess == EMPTY else guess

    def confirm(self, *, whole_sentence: bool) -> None:
        """Vouch for lemmas and features, taking the guesses that are shown. Only this ever stores a guess."""
        desk, work = self._desk, self._desk.work
        if work is None or not (whole_sentence or desk.selected):
            return
        words = work.sentence.words if whole_sentence else [work.sentence.word(desk.selected)]
        filled = [
            word._replace(
                lemma=self.guess(word, "lemma") or word.lemma, feats=self.guess(word, "feats") or word.feats
            )
            for word in words
        ]
        vouched = [
            (int(w.id), field) for w in filled for field in ("lemma", "feats") if getattr(w, field) != EMPTY
        ]
        if not vouched:
            desk.say(tr("There is no lemma or feature to confirm. L and M add them."))
        elif desk.edit(work.sentence.with_tokens(filled), tr("lemmas and features"), vouched):
            desk.say(tr("The lemmas and features are confirmed."))

    def _start_over(self) -> None:
        desk = self._desk
        place = (desk.work.key if desk.work else "", desk.selected)
        if place != self._place:
            self._guesses = self._guesses if place[0] == self._place[0] else {}
            self._place, self.precedents = place, None
        for task in desk.tasks.running:
            if task.slot == _SLOT:
                task.cancel()
        self._pause.start()

    def _look_up(self) -> None:
        work, word = self._desk.work, self._desk.selected
        if work is None or self._window.page_name != ANNOTATE:
            return
        index, key, sentence, unaided = self._indexes.of(View.SETTLED), work.key, work.sentence, work.unaided

        if not index.is_read and len(self._desk.queue.keys) > LARGE_PROJECT:
            # It is being read in idle slices, which give way to the person.
            self._pause.start()
            return

        def find(project: Project, progress: Progress) -> tuple[Precedents | None, Guesses]:
            asked = (project, index, key, sentence)
            guesses = guess_morphology(*asked, people_only=unaided, progress=progress)
            precedents = precedents_of(*asked, word, people_only=unaided, progress=progress) if word else None
            return precedents, {_guessed_from(sentence.word(n)): guess for n, guess in guesses.items()}

        def show(found: tuple[Precedents | None, Guesses]) -> None:
            self.precedents, self._guesses = found
            self.changed.emit()

        with_project(self._desk, "", find, show, slot=_SLOT)


def _guessed_from(token: Token) -> tuple[str, str, str, str]:
    return token.form, token.upos, token.lemma, token.feats
