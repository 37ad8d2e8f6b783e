"""A sentence being worked on, with where each of its labels came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Self

from kathdesk.treebank.alignment import align_words
from kathdesk.treebank.sentence import EMPTY, Sentence, Token

# A word's number and the name of one of its fields.
Cell = tuple[int, str]

SYNTAX = ("upos", "head", "deprel")


@dataclass(frozen=True)
class Draft:
    """A label that is neither decided nor guessed was imported."""

    sentence: Sentence
    # Set by a person.
    decided: frozenset[Cell] = frozenset()
    # Filled in by the parser, which may think again.
    guessed: frozenset[Cell] = frozenset()

    def is_open(self, word: int, field: str) -> bool:
        """Whether the parser may set this label."""
        cell = (word, field)
        return cell in self.guessed or (
            getattr(self.sentence.word(word), field) == EMPTY and cell not in self.decided
        )

    def edited(self, sentence: Sentence, vouched: Iterable[Cell] = ()) -> Self:
        """After a person's edit: what changed, and what they vouched for, is now decided."""
        before = self.sentence
        same_words = before.forms == sentence.forms
        moved = (
            {number: number for number in range(1, len(before.words) + 1)}
            if same_words
            else align_words(before.forms, sentence.forms)
        )
        heads = {str(old): str(new) for old, new in moved.items()} | {"0": "0", EMPTY: EMPTY}
        decided = {(moved[word], field) for word, field in self.decided if word in moved} | set(vouched)
        for old, new in moved.items():
            was, now = before.word(old), sentence.word(new)
            if not same_words:
                # Renumbering is not a decision.
                was = was._replace(head=heads.get(was.head, now.head), deps=now.deps)
            if was != now:
                decided.update(
                    (new, field) for field in Token._fields[1:] if getattr(was, field) != getattr(now, field)
                )
        guessed = {(moved[word], field) for word, field in self.guessed if word in moved}
        if self.guessed:
            # What a new word inherited from a guess is still a guess.
            new_words = set(range(1, len(sentence.words) + 1)) - set(moved.values())
            guessed.update((word, field) for word in new_words for field in SYNTAX)
        return type(self)(sentence, frozenset(decided), frozenset(guessed - decided))

    def with_guesses(self, parsed: Sentence, fields: Iterable[str] = SYNTAX) -> Self:
        """Take the parser's labels wherever they are open."""
        cells = {cell for cell in product(range(1, len(parsed.words) + 1), fields) if self.is_open(*cell)}
        words = (
            word._replace(**{field: getattr(guess, field) for field in SYNTAX if (number, field) in cells})
            for number, (word, guess) in enumerate(zip(self.sentence.words, parsed.words, strict=True), 1)
            if word != guess
        )
        return type(self)(self.sentence.with_tokens(words), self.decided, self.guessed | cells)


def without_labels(sentence: Sentence) -> Sentence:
    """The bare words, for someone who must not see how they were analysed."""
    bare = (
        Token(token.id, token.form, misc=token.misc) for token in sentence.tokens if not token.is_empty_node
    )
    return Sentence(sentence.comments, tuple(bare))
