"""One change to a word of every match."""

from collections.abc import Sequence
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.treebank.attributes import column_of, entries_of
from kathdesk.treebank.edits import attach, set_relation
from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence
from kathdesk.treebank.structure.fields import one_line, set_field

FIELDS = ("deprel", "upos", "head", "lemma", "feats", "form", "xpos", "misc")


class Rewrite(NamedTuple):
    # The pattern's name for the word.
    name: str
    field: str
    # For the head, another name. For features and MISC, `Case=Dat` sets one and `Case=` removes it.
    value: str

    def applied(self, sentence: Sentence, names: Sequence[str], words: Sequence[int]) -> Sentence:
        word, value = words[names.index(self.name)], one_line(self.value)
        if self.field in ("deprel", "upos") and (not value or " " in value):
            raise UserError("Choose the new label.")
        if self.field == "head":
            if value not in names or value == self.name:
                raise UserError("The new head must be another word of the pattern, given by its name.")
            return attach(sentence, word, words[names.index(value)])
        if self.field == "deprel":
            # The root keeps its relation.
            return sentence if sentence.heads[word - 1] == ROOT else set_relation(sentence, word, value)
        if self.field in ("feats", "misc"):
            value = _merged(getattr(sentence.word(word), self.field), value)
        return set_field(sentence, str(word), self.field, value)


def _merged(column: str, typed: str) -> str:
    given = [entry.partition("=") for entry in entries_of(typed or EMPTY)]
    if not given or not all(equals for _, equals, _ in given):
        raise UserError("Write Case=Dat to set a value, or Case= to remove it.")
    wanted = {name.strip(): value.strip() for name, _, value in given}
    entries = [entry for entry in entries_of(column) if entry.partition("=")[0] not in wanted]
    return column_of([*entries, *(f"{name}={value}" for name, value in wanted.items() if value)])
