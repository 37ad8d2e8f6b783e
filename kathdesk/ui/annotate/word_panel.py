"""Beside the tree: the selected word, its alternatives, and the pickers for its tag and relation."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from kathdesk.project.work import Work
from kathdesk.treebank.draft import SYNTAX
from kathdesk.treebank.scheme import SCHEME_SETTING, scheme_from_setting
from kathdesk.ui.actions import KeyMode
from kathdesk.ui.annotate import corrections
from kathdesk.ui.annotate.alternative_list import AlternativeList
from kathdesk.ui.annotate.glosses import gloss
from kathdesk.ui.annotate.label_picker import LabelPicker
from kathdesk.ui.annotate.tree_editor import TreeEditor
from kathdesk.ui.desk import Desk
from kathdesk.ui.keys import Keystroke
from kathdesk.ui.language import tr
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import STRETCH, ElidedLabel, column, holder, keep_scroll_bar, label, row
from kathdesk.ui.window import Window

_USUAL_SUBTYPES = ("acl:relcl", "csubj:pass", "nsubj:pass", "obl:agent")


class WordPanel(QScrollArea):
    def __init__(self, window: Window, editor: TreeEditor) -> None:
        super().__init__()
        self._window, self._desk, self._editor = window, window.desk, editor
        self._tags: tuple[str, ...] = ()
        self._relations: tuple[str, ...] = ()
        self._form, self._sureness = ElidedLabel(), label(role="muted")
        self._form.setFont(greek_font(24))
        self._form.setFixedHeight(34)
        self.alternatives = AlternativeList()
        self.pickers = {"upos": LabelPicker(tr("Tag"), 11), "deprel": LabelPicker(tr("Relation"), 12)}
        self._headings = {field: ElidedLabel("heading") for field in self.pickers}
        self._meaning, self._example = label(role="muted", wrap=True), ElidedLabel()
        self._meaning.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._meaning.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self._example.setFont(greek_font(16))
        # Where other features add what they know of the word.
        self.extras = column()
        parts = column(row(self._form, self._sureness), self.alternatives, margin=12, spacing=4)
        for field, picker in self.pickers.items():
            parts.addSpacing(4)
            parts.addWidget(self._headings[field])
            parts.addWidget(picker)
            picker.picked.connect(partial(self._pick, field))
            picker.considered.connect(self._show_headings)
        parts.addLayout(column(self._meaning, self._example, self.extras, STRETCH, spacing=0))
        self.setWidget(holder(parts))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_scroll_bar(self)
        self.setMinimumWidth(290)
        self.pickers["deprel"].considered.connect(self._explain)
        self.alternatives.picked.connect(self._take)
        self.alternatives.considered.connect(lambda rank: editor.preview(self._desk.selected, rank))
        editor.label_clicked.connect(self._offer_typing)
        self._desk.project_changed.connect(self._read_scheme)
        self._desk.work_changed.connect(self._show_word)
        self._desk.selection_changed.connect(self._show_word)
        self._read_scheme()

    def start_typing(self, field: str) -> None:
        self._begin(field, self.pickers[field].press)

    def _offer_typing(self, field: str) -> None:
        """After a click on a label, letters search the picker, and other keys do what they always do."""
        picker = self.pickers[field]

        def press(stroke: Keystroke) -> None:
            if picker.typed or stroke.character.isalpha():
                picker.press(stroke)
            else:
                self._window.end_mode()
                self._window.run_key(stroke)

        self._begin(field, press)

    def _begin(self, field: str, press: Callable[[Keystroke], None]) -> None:
        picker = self.pickers[field]
        hint = tr("Type a few letters, then Enter  ·  ← → other matches  ·  Esc cancel")
        self._window.begin_mode(KeyMode(press, hint, partial(picker.set_typed, None)))
        picker.set_typed("")
        self.ensureWidgetVisible(picker, 0, 0)

    def _pick(self, field: str, name: str) -> None:
        choose = corrections.choose_tag if field == "upos" else corrections.choose_relation
        self._act(lambda desk: choose(desk, desk.selected, name))

    def _take(self, rank: int) -> None:
        self._act(lambda desk: corrections.take_alternative(desk, desk.selected, rank))

    def _act(self, correct: Callable[[Desk], None]) -> None:
        self._window.end_mode()
        if self._desk.selected:
            correct(self._desk)
        else:
            self._desk.say(tr("Select a word first."))
        if self._editor.isVisible():
            self._editor.setFocus()

    def _read_scheme(self) -> None:
        scheme = scheme_from_setting(self._desk.project.setting(SCHEME_SETTING))
        self._tags = scheme.upos
        self._relations = tuple(sorted({*scheme.deprel, *filter(scheme.allows_relation, _USUAL_SUBTYPES)}))
        self._show_word()

    def _show_word(self) -> None:
        desk, word, advice = self._desk, self._desk.selected, self._desk.advice
        sentence = desk.work.sentence if desk.work else None
        token = sentence.word(word) if sentence and word else None
        head = sentence.heads[word - 1] if sentence and word else None
        self._form.setText(token.form if token else "")
        self._sureness.setText(_sureness(desk.work, word) if desk.work and word else "")
        self.alternatives.show_alternatives(
            sentence, word, corrections.alternatives(desk, word), self._why_none()
        )
        self.pickers["upos"].show_labels(
            self._tags, token.upos if token else "", advice.tags(word) if advice and word else {}
        )
        self.pickers["deprel"].show_labels(
            self._relations,
            token.deprel if token else "",
            advice.relations(word, head) if advice and head is not None else {},
        )
        self._show_headings()
        self._explain("")

    def _why_none(self) -> str:
        if not self._desk.selected:
            return tr(
                "Press Tab for the first doubtful word.\n\nTo change a head, click the word and then its"
                " head, or drag from the word to its head."
            )
        if self._desk.work and self._desk.work.unaided:
            return tr("The parser gives no help with this sentence.")
        return (
            tr("The parser sees no other analysis.") if self._desk.advice else tr("Waiting for the parser…")
        )

    def _show_headings(self) -> None:
        for field, title in (("upos", tr("TAG  (T)")), ("deprel", tr("RELATION  (R)"))):
            typed = self.pickers[field].typed
            self._headings[field].setText(title if typed is None else f"{title}   {typed}▏")

    def _explain(self, considered: str) -> None:
        desk = self._desk
        relation = considered or (
            desk.work.sentence.word(desk.selected).deprel if desk.work and desk.selected else ""
        )
        meaning, example = gloss(relation)
        self._meaning.setText(f"{relation}: {meaning}" if meaning else "")
        self._example.setText(example)


def _sureness(work: Work, word: int) -> str:
    if all((word, field) in work.draft.decided for field in SYNTAX):
        return tr("decided")
    return (
        tr("{share} likely").format(share=f"{work.confidence[word - 1].overall:.0%}")
        if work.confidence
        else ""
    )
