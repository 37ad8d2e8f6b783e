"""The arc view that edits: it turns clicks, drags and letters on the desk's sentence into corrections."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QToolTip

from kathdesk.parser.suggestions import rehang
from kathdesk.treebank.sentence import ROOT
from kathdesk.ui.actions import KeyMode
from kathdesk.ui.annotate import corrections
from kathdesk.ui.annotate.tree_picture import tree_picture
from kathdesk.ui.arcs.picture import ArcFace, Emphasis, Picture
from kathdesk.ui.arcs.view import ArcView, Hit, Part
from kathdesk.ui.desk import Desk
from kathdesk.ui.keys import LETTERS, Keystroke
from kathdesk.ui.language import tr
from kathdesk.ui.widgets import as_tooltip
from kathdesk.ui.window import Window

_FLASH_MILLISECONDS = 1400
_STEPS = {"Left": -1, "Right": 1}


class TreeEditor(ArcView):
    # "upos" or "deprel": the selected word's label was clicked.
    label_clicked = Signal(str)
    form_double_clicked = Signal()

    def __init__(self, window: Window, picture: Callable[[Desk], Picture] = tree_picture) -> None:
        super().__init__()
        self._window, self._desk, self._picture = window, window.desk, picture
        self._shown: tuple[object, ...] = ()
        self._letters: dict[int, str] = {}
        # The word that is waiting to be given a head, and where the button went down on it.
        self._armed = 0
        self._pressed_at: QPointF | None = None
        self._unflash = QTimer(self, singleShot=True, interval=_FLASH_MILLISECONDS)
        self._unflash.timeout.connect(lambda: self._mark(flashed=frozenset()))
        self.setAccessibleName(tr("Dependency tree"))
        self.empty_text = tr(
            "Open a CoNLL-U or text file from the File menu, drop one here, or paste some text."
        )
        window.take_keys_from(self)
        self._desk.work_changed.connect(self.redraw)
        self._desk.problems_changed.connect(self.redraw)
        self._desk.selection_changed.connect(self._follow_selection)
        self._desk.moved.connect(self._flash)

    def redraw(self) -> None:
        if not self.isVisible():
            return
        work = self._desk.work
        # The first arcs to arrive need room, so they count as a new sentence.
        shown = (work.key, work.sentence.forms, work.sentence.is_labelled or work.unaided) if work else ()
        fresh = shown != self._shown
        if shown[:2] != self._shown[:2]:
            self._window.end_mode()
            self.emphasise(Emphasis())
        self._shown = shown
        self.show_picture(self._picture(self._desk), fresh=fresh)
        self._follow_selection()

    def preview(self, word: int, rank: int | None) -> None:
        """Show what one of the word's alternatives would do."""
        found = corrections.alternatives(self._desk, word)
        other = found[rank] if rank is not None and rank < len(found) else None
        self._mark(ghost=other and ArcFace(word, other.head, f"{other.tag} · {other.relation}"))

    # The keyboard

    def ask_for_head(self) -> None:
        word, desk = self._desk.selected, self._desk
        hint = tr("Press the head's letter, or ← → and Enter  ·  0 root  ·  Esc cancel")
        likeliest = desk.advice.heads(word) if desk.advice else self._nearest(word)
        self._ask(
            [h for h in likeliest if h], lambda head: corrections.choose_head(desk, word, head), hint, word
        )

    def ask_for_word(self) -> None:
        work = self._desk.work
        words = self._nearest(self._desk.selected)
        if work and work.confidence:
            words.sort(key=lambda word: work.confidence[word - 1].overall)
        self._ask(words, self._desk.select, tr("Press the word's letter, or ← → and Enter  ·  Esc cancel"), 0)

    def _nearest(self, word: int) -> list[int]:
        return sorted(set(range(1, len(self.placed.words) + 1)) - {word}, key=lambda other: abs(other - word))

    def _ask(self, words: Sequence[int], chosen: Callable[[int], object], hint: str, dependent: int) -> None:
        letters = dict(zip(sorted(words[: len(LETTERS)]), LETTERS.lower(), strict=False))
        by_letter = {letter: word for word, letter in letters.items()} | ({"0": ROOT} if dependent else {})
        cursor = self._desk.selected

        def press(stroke: Keystroke) -> None:
            nonlocal cursor
            if stroke.name in _STEPS:
                cursor = (cursor - 1 + _STEPS[stroke.name]) % len(self.placed.words) + 1
                self._mark(hovered=cursor, ghost=self._ghost(dependent, cursor))
                self.reveal(cursor)
            elif stroke.character in by_letter or stroke.name == "Return":
                self._window.end_mode()
                chosen(by_letter.get(stroke.character, cursor))

        self._window.begin_mode(KeyMode(press, hint, self._disarm))
        self._letters, self._armed = letters, dependent
        self._follow_selection()

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        hit, armed = self.hit_at(event.position()), self._armed
        self._window.end_mode()
        self.setFocus()
        if event.button() != Qt.MouseButton.LeftButton or hit is None:
            # The menu of a right click beside the words must not act on the word selected before.
            if hit or event.button() == Qt.MouseButton.RightButton:
                self._desk.select(hit.word if hit else 0)
        elif armed and hit.part == Part.FORM:
            corrections.choose_head(self._desk, armed, hit.word)
        else:
            self._desk.select(hit.word)
            self.clicked(hit, event.position())

    def clicked(self, hit: Hit, position: QPointF) -> None:
        if hit.part == Part.CHIP:
            corrections.take_alternative(self._desk, hit.word, 0)
        elif hit.part == Part.FORM:
            hint = tr("Now click this word's head  ·  0 root  ·  Esc or an empty spot: leave it")
            self._window.begin_mode(KeyMode(self._leave_for_key, hint, self._disarm))
            self._armed, self._pressed_at = hit.word, position
        else:
            self.label_clicked.emit("upos" if hit.part == Part.TAG else "deprel")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A second click on a chip would take the analysis that the first one replaced."""
        hit = self.hit_at(event.position())
        if hit and hit.word != self._desk.selected:
            self.mousePressEvent(event)
        elif hit and hit.part == Part.FORM and event.button() == Qt.MouseButton.LeftButton:
            self._window.end_mode()
            self.form_double_clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hit = self.hit_at(event.position())
        word = hit.word if hit else 0
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if hit else Qt.CursorShape.ArrowCursor)
        if hit and hit.part == Part.CHIP:
            self._mark(hovered=word, loose_end=None)
            self.preview(word, 0)
        elif self._armed and word != self._armed:
            ghost = self._ghost(self._armed, word) if hit and hit.part == Part.FORM else None
            self._mark(hovered=word, ghost=ghost, loose_end=self.to_picture(event.position()))
        else:
            self._mark(hovered=word, ghost=None, loose_end=None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        if (
            pressed_at is None
            or (event.position() - pressed_at).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        hit, word = self.hit_at(event.position()), self._armed
        if word and (hit is None or hit.word != word):
            self._window.end_mode()
            if hit and hit.part in (Part.FORM, Part.TAG):
                corrections.choose_head(self._desk, word, hit.word)
            elif hit and hit.arc and hit.arc.head == ROOT:
                corrections.choose_head(self._desk, word, ROOT)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._mark(hovered=0, ghost=None, loose_end=None)
        elif event.type() == QEvent.Type.Show:
            QTimer.singleShot(0, self, self.redraw)
        elif isinstance(event, QHelpEvent):
            hit = self.hit_at(QPointF(event.pos()))
            messages = [
                tr(problem.message) for problem in self._desk.problems if hit and problem.word == hit.word
            ]
            QToolTip.showText(event.globalPos(), as_tooltip("\n".join(messages)), self)
        return super().viewportEvent(event)

    def _leave_for_key(self, stroke: Keystroke) -> None:
        """After a click on a word, every key still does what it always does."""
        self._window.end_mode()
        self._window.run_key(stroke)

    # Emphasis

    def _ghost(self, word: int, head: int) -> ArcFace | None:
        work, advice = self._desk.work, self._desk.advice
        if work is None or not word or head == word:
            return None
        hung = rehang(work.draft, self._desk.scores, word, head)
        relation = hung.sentence.word(word).deprel
        if advice and hung.is_open(word, "deprel"):
            likelihood = advice.relations(word, head)
            relation = max(likelihood, key=likelihood.__getitem__)
        return ArcFace(word, head, relation)

    def _disarm(self) -> None:
        self._armed, self._letters = 0, {}
        self._mark(ghost=None, loose_end=None, hovered=0)
        self._follow_selection()

    def _follow_selection(self) -> None:
        desk = self._desk
        if desk.work is None or len(desk.work.sentence.words) != len(self.placed.words):
            return
        badges = {word: letter.upper() for word, letter in self._letters.items()}
        for rank, other in enumerate([] if badges else corrections.alternatives(desk, desk.selected), 1):
            if other.head != desk.work.sentence.heads[desk.selected - 1]:
                badges.setdefault(other.head, str(rank))
        moved = desk.selected != self.emphasis.selected
        self._mark(
            selected=desk.selected,
            badges=badges,
            shows_chips=not self._letters,
            ghost=self.emphasis.ghost if self._armed else None,
        )
        if moved:
            self.reveal(desk.selected)

    def _flash(self, words: list[int]) -> None:
        self._mark(flashed=frozenset(words))
        self._unflash.start()

    def _mark(self, **changes: object) -> None:
        self.emphasise(replace(self.emphasis, **changes))  # type: ignore[arg-type]
