"""Phrases that a treebank analyses in more than one way."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.sentence import Sentence

_FURTHEST_HEAD = 4


class Variation(NamedTuple):
    """The same words, analysed otherwise at least as often."""

    phrase: str
    # The other tag, relation or head.
    label: str
    others: int
    # Elsewhere, as here.
    alike: int
    # The index of a sentence that has the other analysis.
    example: int

    @property
    def weight(self) -> float:
        return math.log((self.others + 0.5) / (self.alike + 0.5))


class _Sighting(NamedTuple):
    phrase: tuple[str, ...]
    analysis: tuple[str, ...]
    words: range


class Phrases:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._analyses: dict[Hashable, Counter[tuple[str, ...]]] = defaultdict(Counter)
        self._examples: dict[Hashable, int] = {}
        for index, sentence in enumerate(sentences):
            for word in range(1, len(sentence.words) + 1):
                for phrase, analysis, _ in _sightings(sentence, word):
                    self._analyses[phrase][analysis] += 1
                    self._examples.setdefault((phrase, analysis), index)

    def variation(self, sentence: Sentence, word: int) -> Variation | None:
        found = []
        for phrase, analysis, words in _sightings(sentence, word):
            counts = self._analyses[phrase]
            rival = max(
                (other for other in counts if other != analysis), key=counts.__getitem__, default=None
            )
            if rival and counts[rival] >= counts[analysis]:
                text = " ".join(sentence.word(number).form for number in words)
                label = next(theirs for ours, theirs in zip(analysis, rival, strict=True) if ours != theirs)
                example = self._examples[phrase, rival]
                found.append(Variation(text, label, counts[rival], counts[analysis] - 1, example))
        return max(found, key=lambda variation: variation.weight, default=None)


def _sightings(sentence: Sentence, word: int) -> Iterator[_Sighting]:
    """The word between its two neighbours, and the stretch from it to a head that is near."""
    token, head = sentence.word(word), sentence.heads[word - 1]

    def phrase(words: range) -> tuple[str, ...]:
        return str(word - words[0]), *(fold_word(sentence.forms[number - 1]) for number in words)

    if 1 < word < len(sentence.words):
        words = range(word - 1, word + 2)
        inside = f"← {fold_word(sentence.word(head).form)}" if head and head in words else "← …"
        yield _Sighting(phrase(words), (token.upos, inside, token.deprel if head in words else ""), words)
    if head and abs(head - word) <= _FURTHEST_HEAD:
        words = range(min(word, head), max(word, head) + 1)
        yield _Sighting(phrase(words), (token.upos, token.deprel), words)
