"""What the rest of a treebank says against a word's labels."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.sentence import Sentence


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


class _Sighting(NamedTuple):
    phrase: tuple[str, ...]
    analysis: tuple[str, ...]
    words: range


class Habits:
    """Counts over the audited sentences. A word is never evidence for itself."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._analyses: dict[Hashable, Counter[tuple[str, ...]]] = defaultdict(Counter)
        self._examples: dict[Hashable, int] = {}
        self._labels: dict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        for index, sentence in enumerate(sentences):
            for word in range(1, len(sentence.words) + 1):
                for phrase, analysis, _ in _sightings(sentence, word):
                    self._analyses[phrase][analysis] += 1
                    self._examples.setdefault((phrase, analysis), index)
                for context, label in _combinations(sentence, word):
                    self._labels[context][label] += 1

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
        return max(found, key=variation_weight, default=None)

    def oddness(self, sentence: Sentence, word: int) -> float:
        """How surprising the word's rarest combination of tag, relation and head is, in nats."""
        surprises = [0.0]
        for context, label in _combinations(sentence, word):
            counts = self._labels[context]
            # Where labels vary freely, one more rare one means little.
            novelty = 0.1 * len(counts)
            surprises.append(math.log((counts.total() - 1 + novelty) / (counts[label] - 1 + novelty)))
        return max(surprises)


def variation_weight(variation: Variation) -> float:
    return math.log((variation.others + 0.5) / (variation.alike + 0.5))


def crossings(sentence: Sentence) -> list[bool]:
    """Whether each word's arc is to blame for a crossing: none that it crosses crosses more."""
    spans = [
        sorted((word, head)) if head is not None else (0, 0) for word, head in enumerate(sentence.heads, 1)
    ]
    crossed: list[list[int]] = [[] for _ in spans]
    for one, (start, end) in enumerate(spans):
        for other in range(start, end - 1):
            if spans[other][0] < start or spans[other][1] > end:
                crossed[one].append(other)
                crossed[other].append(one)
    return [bool(others) and all(len(others) >= len(crossed[o]) for o in others) for others in crossed]


def _sightings(sentence: Sentence, word: int) -> Iterator[_Sighting]:
    """The word between its two neighbours, and the stretch from it to a head that is near."""
    token, head = sentence.word(word), sentence.heads[word - 1]
    size = len(sentence.words)
    for words in (range(word - 1, word + 2), range(word - 1, word + 1), range(word, word + 2)):
        if words[0] < 1 or words[-1] > size:
            continue
        phrase = (str(word - words[0]), *(fold_word(sentence.forms[number - 1]) for number in words))
        if len(words) == 3:
            inside = f"← {fold_word(sentence.word(head).form)}" if head and head in words else "← …"
            yield _Sighting(phrase, (token.upos, inside, token.deprel if head in words else ""), words)
        elif head in words:
            yield _Sighting(phrase, (token.upos, token.deprel), words)


def _combinations(sentence: Sentence, word: int) -> Iterator[tuple[Hashable, Hashable]]:
    token, head = sentence.word(word), sentence.heads[word - 1]
    form = fold_word(token.form)
    yield ("tag of form", form), token.upos
    yield ("tag under relation", token.deprel), token.upos
    if head:
        head_tag = sentence.word(head).upos
        yield ("head of relation", token.deprel), (head_tag, head > word)
        yield ("relation between", token.upos, head_tag, head > word), token.deprel
