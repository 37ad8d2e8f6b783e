"""The actions that change which words and sentences there are."""

from collections.abc import Callable
from functools import partial

from kathdesk.errors import UserError
from kathdesk.project.records import Record
from kathdesk.project.reshaping import join_with_next, neighbour_in_document, split_at
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.structure import nodes, words
from kathdesk.treebank.structure.enhanced import has_enhanced_graph, reconnected, without_enhanced_graph
from kathdesk.treebank.structure.fields import one_line
from kathdesk.treebank.structure.renumbering import Restructured, unchanged
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.language import tr
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.window import ANNOTATE


class Boundaries:
    def __init__(self, desk: Desk, cursor: Cursor, prompt: Prompt, show_graph: Callable[[], object]) -> None:
        self._desk, self._cursor, self._prompt, self._show_graph = desk, cursor, prompt, show_graph

    def table(self) -> list[Action]:
        desk = self._desk
        on_word = partial(Action, menu=Menu.EDIT, page=ANNOTATE, enabled=lambda: desk.selected > 0, group=2)
        on_token = partial(on_word, enabled=lambda: self._cursor.token is not None)
        on_node = partial(on_word, group=3)
        whole = partial(Action, menu=Menu.SENTENCE, page=ANNOTATE, enabled=lambda: bool(desk.work), group=2)
        return [
            on_word(tr("Split the word"), run=self._split_word, keys=("S",)),
            on_word(tr("Merge the word with the next"), run=self._merge, keys=("Ctrl+U",)),
            on_word(tr("Insert a word after it"), run=partial(self._insert, 0), keys=("I",)),
            on_word(tr("Insert a word before it"), run=partial(self._insert, -1), keys=("Ins",)),
            on_token(tr("Delete the word or node"), run=self._delete, keys=("Del", "Ctrl+Backspace")),
            on_node(tr("Expand into a multiword token"), run=self._expand, keys=("Ctrl+Shift+S",)),
            on_node(tr("Make or undo a multiword token"), run=self._toggle_multiword, keys=("Ctrl+Shift+T",)),
            on_node(tr("Add an empty node after it"), run=self._add_node, keys=("O",)),
            whole(
                tr("Begin a new sentence at this word"),
                run=self._split_sentence,
                keys=("Ctrl+B",),
                enabled=lambda: desk.selected > 0,
            ),
            whole(tr("Join with the next sentence"), run=partial(self._join, 0), keys=("Ctrl+Shift+J",)),
            whole(tr("Join with the sentence before"), run=partial(self._join, -1), keys=("Ctrl+Shift+B",)),
            whole(tr("Add or remove the enhanced graph"), run=self._toggle_graph),
        ]

    @property
    def _sentence(self) -> Sentence:
        assert self._desk.work
        return self._desk.work.sentence

    def _save(self, edit: Restructured, label: str, select: int) -> bool:
        desk = self._desk
        saved = desk.work is not None and desk.revise(edit.draft_from(desk.work.draft), label)
        if saved:
            desk.select(min(select, len(edit.sentence.words)))
        return saved

    # Words

    def _split_word(self) -> None:
        word = self._desk.selected
        form = self._sentence.word(word).form

        def split(typed: str) -> None:
            place = self._prompt.entry.cursorPosition()
            gap = " " if len(typed.split()) > 1 else ""
            parts = typed.split() if gap else [typed[:place], typed[place:]]
            label = tr("split of {word}").format(word=form)
            self._save(words.split_into(self._sentence, word, parts, gap), label, word)

        self._prompt.ask(
            tr("Split"), form, split, tr("Enter splits at the cursor, or at spaces"), selected=False
        )

    def _merge(self) -> None:
        word = self._desk.selected
        label = tr("merge of {word}").format(word=self._sentence.word(word).form)
        self._save(words.merge_words(self._sentence, word), label, word)

    def _insert(self, shift: int) -> None:
        after = self._desk.selected + shift
        words.check_gap(self._sentence, after)

        def insert(typed: str) -> None:
            label = tr("insertion of {word}").format(word=one_line(typed))
            self._save(words.insert_word(self._sentence, after, typed), label, after + 1)

        self._prompt.ask(tr("New word"), "", insert)

    def _delete(self) -> None:
        token, word = self._cursor.token, self._desk.selected
        assert token
        if token.is_word:
            edit = words.delete_word(self._sentence, word)
        elif token.is_multiword:
            edit = nodes.dissolve_multiword(self._sentence, token.span.start)
        else:
            edit = nodes.remove_empty_node(self._sentence, token.id)
        if self._save(edit, tr("deletion of {word}").format(word=token.form), word):
            self._desk.say(tr("Deleted “{word}”. Undo brings it back.").format(word=token.form))

    # Multiword tokens and empty nodes

    def _expand(self) -> None:
        word = self._desk.selected
        form = self._sentence.word(word).form

        def expand(typed: str) -> None:
            self._save(nodes.expand_word(self._sentence, word, typed.split()), tr("multiword token"), word)

        title = tr("The words inside “{word}”").format(word=form)
        self._prompt.ask(title, form, expand, tr("with spaces between them"), selected=False)

    def _toggle_multiword(self) -> None:
        word, sentence = self._desk.selected, self._sentence
        if words.multiword_over(sentence, word):
            edit = nodes.dissolve_multiword(sentence, word)
        else:
            edit = nodes.make_multiword(sentence, word, nodes.end_of_run(sentence, word))
        self._save(edit, tr("multiword token"), word)

    def _add_node(self) -> None:
        after = self._desk.selected

        def add(typed: str) -> None:
            if self._save(nodes.add_empty_node(self._sentence, after, typed), tr("empty node"), after):
                self._show_graph()
                self._cursor.point_at([t for t in self._sentence.tokens if t.id.startswith(f"{after}.")][-1])

        self._prompt.ask(tr("The word that is left out"), "", add, tr("It may stay empty"))

    def _toggle_graph(self) -> None:
        sentence = self._sentence
        changed = without_enhanced_graph(sentence) if has_enhanced_graph(sentence) else reconnected(sentence)
        if self._save(unchanged(changed), tr("enhanced graph"), self._desk.selected):
            self._show_graph()

    # Sentences

    def _split_sentence(self) -> None:
        desk = self._desk
        assert desk.work
        desk.check_free()
        after, label = desk.selected - 1, tr("split of the sentence")
        self._show(split_at(desk.project, desk.work.key, self._sentence, after, desk.person, label))

    def _join(self, step: int) -> None:
        desk = self._desk
        assert desk.work
        desk.check_free()
        first = neighbour_in_document(desk.project, desk.work.key, step)
        if first is None:
            raise UserError(tr("This is the first sentence of its document."))
        self._show(join_with_next(desk.project, first.key, desk.person, tr("join of two sentences")))

    def _show(self, reshape: Record) -> None:
        self._desk.follow([reshape], reshape.details["children"][0])
