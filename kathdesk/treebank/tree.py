"""The shape of a sentence's heads, whether or not they make a tree."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence

# The head of word n is at index n - 1.
Heads = Sequence[int | None]


class Flaw(Enum):
    NO_HEAD = "This word has no head."
    HEAD_OUTSIDE = "This word's head is not in the sentence."
    CYCLE = "This word depends on itself, directly or through others."
    EXTRA_ROOT = "The sentence has more than one root."
    MISPLACED_ROOT = "The relation “root” belongs to the root, and to no other word."
    NO_TAG = "This word has no tag."
    NO_RELATION = "This word has no relation."


class Fault(NamedTuple):
    word: int
    flaw: Flaw


def ancestors(heads: Heads, word: int) -> list[int]:
    """The word's head, that word's head, and so on. A word on a cycle is its own last ancestor."""
    chain: dict[int, None] = {}
    head = heads[word - 1]
    while head and head not in chain:
        chain[head] = None
        head = heads[head - 1]
    return list(chain)


def roots(heads: Heads) -> list[int]:
    return [word for word, head in enumerate(heads, 1) if head == ROOT]


def words_on_cycles(heads: Heads) -> set[int]:
    reached_from = [0] * (len(heads) + 1)
    on_cycles: set[int] = set()
    for start in range(1, len(heads) + 1):
        word: int | None = start
        while word and not reached_from[word]:
            reached_from[word] = start
            word = heads[word - 1]
        if word and reached_from[word] == start:
            on_cycles.update(ancestors(heads, word))
    return on_cycles


def is_tree(heads: Heads) -> bool:
    return None not in heads and len(roots(heads)) == 1 and not words_on_cycles(heads)


def tree_faults(sentence: Sentence) -> list[Fault]:
    heads = sentence.heads
    faults = [
        Fault(word, Flaw.HEAD_OUTSIDE if sentence.word(word).head != EMPTY else Flaw.NO_HEAD)
        for word, head in enumerate(heads, 1)
        if head is None
    ]
    faults += [Fault(word, Flaw.CYCLE) for word in words_on_cycles(heads)]
    if len(all_roots := roots(heads)) > 1:
        faults += [Fault(word, Flaw.EXTRA_ROOT) for word in all_roots]
    return sorted(faults, key=lambda fault: fault.word)


def confirmation_obstacles(sentence: Sentence) -> list[Fault]:
    """Why nobody can vouch for this sentence yet: it is not a tree, or a label is missing or misplaced."""
    faults = tree_faults(sentence)
    for number, word in enumerate(sentence.words, 1):
        if word.upos == EMPTY:
            faults.append(Fault(number, Flaw.NO_TAG))
        if sentence.heads[number - 1] is None:
            continue
        if word.deprel == EMPTY:
            faults.append(Fault(number, Flaw.NO_RELATION))
        elif (word.head == "0") != (word.deprel.partition(":")[0] == "root"):
            faults.append(Fault(number, Flaw.MISPLACED_ROOT))
    return faults
