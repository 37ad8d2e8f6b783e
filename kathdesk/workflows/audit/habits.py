"""Which labels go together in a treebank, so that each word can be held against all the others."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.opinions import Labels, labels_of

# What is paired, and the two values.
_Pair = tuple[str, Hashable, Hashable]
_NO_WORD = Labels("", None, "")
# Added to what is counted and to what is expected, so that a few sightings prove little.
_SMOOTHING = 0.5


class Habits:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._together: Counter[_Pair] = Counter()
        self._firsts: Counter[Hashable] = Counter()
        self._seconds: Counter[Hashable] = Counter()
        self._words = sum(len(sentence.words) for sentence in sentences)
        for sentence in sentences:
            self._together.update(_pairs(*_read(sentence), range(1, len(sentence.words) + 1)))
        for (kind, first, second), count in self._together.items():
            self._firsts[kind, first] += count
            self._seconds[kind, second] += count

    def gains(self, sentence: Sentence, rivals: Iterable[Iterable[Labels]]) -> Iterator[dict[Labels, float]]:
        """How much more usual each word's rival labels would make it and its dependents, in nats."""
        forms, labels = _read(sentence)
        for word, others in enumerate(rivals, 1):
            given = labels[word]
            reached = [word, *(number for number, its in enumerate(labels) if its.head == word)]
            # A word is never evidence for itself.
            own = Counter(_pairs(forms, labels, reached))
            fits = {}
            for tried in (*others, given):
                labels[word] = tried
                fits[tried] = sum(self._fit(pair, own[pair]) for pair in _pairs(forms, labels, reached))
            as_given = fits.pop(given)
            yield {tried: fit - as_given for tried, fit in fits.items()}

    def _fit(self, pair: _Pair, own: int) -> float:
        """Pointwise mutual information."""
        kind, first, second = pair
        expected = self._firsts[kind, first] * self._seconds[kind, second] / self._words
        return math.log((self._together[pair] - own + _SMOOTHING) / (expected + _SMOOTHING))


def _read(sentence: Sentence) -> tuple[list[str], list[Labels]]:
    """Both by word number."""
    labels = (labels_of(sentence, word) for word in range(1, len(sentence.words) + 1))
    return ["", *map(fold_word, sentence.forms)], [_NO_WORD, *labels]


def _pairs(forms: list[str], labels: list[Labels], words: Iterable[int]) -> Iterator[_Pair]:
    for word in words:
        tag, head, relation = labels[word]
        above, distance = labels[head or 0], head - word if head else 0
        yield "form and tag", forms[word], tag
        yield "form and relation", forms[word], relation
        yield "tag and relation", tag, relation
        yield "relation and head's tag", relation, (above.upos, distance > 0)
        yield "relation and head's relation", relation, above.deprel
        yield "relation and distance", relation, (min(abs(distance), 4).bit_length(), distance > 0)
