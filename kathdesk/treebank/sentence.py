"""A frozen CoNLL-U sentence. Every field is the text that was read, so nothing changes unless edited."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

EMPTY = "_"
ROOT = 0


class Token(NamedTuple):
    """One line: a word (`3`), a multiword token (`3-4`) or an empty node (`3.1`)."""

    id: str
    form: str
    lemma: str = EMPTY
    upos: str = EMPTY
    xpos: str = EMPTY
    feats: str = EMPTY
    head: str = EMPTY
    deprel: str = EMPTY
    deps: str = EMPTY
    misc: str = EMPTY

    @property
    def is_word(self) -> bool:
        return self.id.isdecimal()

    @property
    def is_multiword(self) -> bool:
        return "-" in self.id

    @property
    def is_empty_node(self) -> bool:
        return "." in self.id

    @property
    def span(self) -> range:
        """The numbers of the words that a word or a multiword token covers."""
        first, _, last = self.id.partition("-")
        return range(int(first), int(last or first) + 1)

    @property
    def space_after(self) -> bool:
        return "SpaceAfter=No" not in self.misc.split("|")


@dataclass(frozen=True)
class Sentence:
    """Words are numbered from 1, as in the file; 0 is the root."""

    comments: tuple[str, ...]
    tokens: tuple[Token, ...]

    @cached_property
    def words(self) -> tuple[Token, ...]:
        return tuple([token for token in self.tokens if token.is_word])

    @cached_property
    def forms(self) -> tuple[str, ...]:
        return tuple([word.form for word in self.words])

    @cached_property
    def heads(self) -> tuple[int | None, ...]:
        """Each word's head, or None where it is missing or outside the sentence."""
        known = {str(number): number for number in range(len(self.words) + 1)}
        return tuple([known.get(word.head) for word in self.words])

    @cached_property
    def surface(self) -> tuple[Token, ...]:
        """The tokens as written: a multiword token stands for its words."""
        written: list[Token] = []
        covered = 0
        for token in self.tokens:
            if not token.is_empty_node and token.span.start > covered:
                written.append(token)
                covered = token.span[-1]
        return tuple(written)

    @property
    def sent_id(self) -> str:
        return self.comment("sent_id") or ""

    @property
    def text(self) -> str:
        return self.comment("text") or self.spelled_text

    @property
    def spelled_text(self) -> str:
        """The text that the forms and SpaceAfter spell out."""
        return "".join(token.form + " " * token.space_after for token in self.surface).rstrip(" ")

    @property
    def is_labelled(self) -> bool:
        return any(word.head != EMPTY for word in self.words)

    def word(self, number: int) -> Token:
        return self.words[number - 1]

    def comment(self, key: str) -> str | None:
        for line in self.comments:
            if key in line:
                name, _, value = line.partition("=")
                if name[1:].strip() == key:
                    return value.strip()
        return None

    def with_comment(self, key: str, value: str | None) -> Self:
        """Set a comment where it stands, add it last, or remove it when `value` is None."""
        place = next((i for i, line in enumerate(self.comments) if _comment_key(line) == key), None)
        if place is None:
            place = len(self.comments)
        line = () if value is None else (f"# {key} = {value}",)
        return replace(self, comments=(*self.comments[:place], *line, *self.comments[place + 1 :]))

    def with_tokens(self, changed: Iterable[Token]) -> Self:
        """Put each token in place of the one with its id."""
        by_id = {token.id: token for token in changed}
        return replace(self, tokens=tuple([by_id.get(token.id, token) for token in self.tokens]))


def _comment_key(line: str) -> str:
    return line[1:].partition("=")[0].strip()
