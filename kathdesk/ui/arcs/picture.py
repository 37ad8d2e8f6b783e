"""What an arc view shows, as frozen values that know nothing of projects or parsers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import NamedTuple

from kathdesk.treebank.sentence import Sentence


class Tone(IntEnum):
    PLAIN = auto()
    QUIET = auto()
    DOUBT = auto()
    ERROR = auto()
    ACCENT = auto()


class WordFace(NamedTuple):
    form: str
    tag: str
    # DOUBT underlines the word; ERROR gives it an icon.
    tone: Tone = Tone.PLAIN
    tag_tone: Tone = Tone.PLAIN
    tag_is_solid: bool = True
    # A suggestion under the word, to be clicked.
    chip: str = ""
    # The letter that takes it from the keyboard.
    chip_key: str = ""


class ArcFace(NamedTuple):
    """A word may have any number of arcs, as when annotators differ."""

    word: int
    # None draws the label with no arc, where the head is missing.
    head: int | None
    label: str
    # A person's decision is solid, a machine's dashed.
    is_solid: bool = True
    tone: Tone = Tone.PLAIN


class Multiword(NamedTuple):
    first: int
    last: int
    form: str


@dataclass(frozen=True)
class Picture:
    words: tuple[WordFace, ...] = ()
    arcs: tuple[ArcFace, ...] = ()
    multiwords: tuple[Multiword, ...] = ()


@dataclass(frozen=True)
class Emphasis:
    """Drawn over a picture without moving anything in it."""

    selected: int = 0
    hovered: int = 0
    # A key to press, shown on a word; 0 is the root.
    badges: Mapping[int, str] = field(default_factory=dict)
    # False while the badges are letters, which the suggestions' own letters could be taken for.
    shows_chips: bool = True
    # An arc that is only being considered.
    ghost: ArcFace | None = None
    # Where the pointer holds the loose end of the selected word's arc.
    loose_end: tuple[float, float] | None = None
    flashed: frozenset[int] = frozenset()


def plain_picture(sentence: Sentence) -> Picture:
    words = sentence.words
    return Picture(
        tuple(WordFace(word.form, word.upos) for word in words),
        tuple(ArcFace(n, head, words[n - 1].deprel) for n, head in enumerate(sentence.heads, 1)),
        multiwords_of(sentence),
    )


def multiwords_of(sentence: Sentence) -> tuple[Multiword, ...]:
    return tuple(Multiword(t.span[0], t.span[-1], t.form) for t in sentence.tokens if t.is_multiword)
