"""How near predicted trees are to gold ones, scored as kathnlp does: every word, the whole relation."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.sentence import Sentence, Token

SCORE_NAMES = {"upos": "UPOS", "deprel_f1": "DEPREL F1", "uas": "UAS", "las": "LAS"}
LENGTH_BANDS = ((1, 10), (11, 20), (21, 40), (41, None))
Pairs = Sequence[tuple[Sentence, Sentence]]


class Accuracy(NamedTuple):
    """Shares from 0 to 1. The CoNLL 2018 LAS ignores subtypes."""

    upos: float
    deprel_f1: float
    uas: float
    las: float
    conll18_las: float
    words: int


class Interval(NamedTuple):
    low: float
    high: float


def paired(gold: Sequence[Sentence], predicted: Sequence[Sentence]) -> Pairs:
    """Match sentences by id where both sides have the same ids, and otherwise by order."""
    if len(gold) != len(predicted):
        raise UserError(f"There are {len(gold):,} gold sentences and {len(predicted):,} predicted ones.")
    by_id = {sentence.sent_id: sentence for sentence in predicted}
    if len(by_id) == len(gold) and by_id.keys() == {sentence.sent_id for sentence in gold}:
        predicted = [by_id[sentence.sent_id] for sentence in gold]
    for number, (right, guess) in enumerate(zip(gold, predicted, strict=True), 1):
        if list(map(fold_word, right.forms)) != list(map(fold_word, guess.forms)):
            raise UserError(f"Sentence {right.sent_id or number} has different words in the two files.")
    return list(zip(gold, predicted, strict=True))


def accuracy(pairs: Pairs) -> Accuracy:
    words = _word_pairs(pairs)
    attached = [(right.deprel, guess.deprel) for right, guess in words if right.head == guess.head]
    support = Counter(right.deprel for right, _ in words)
    f1 = _f1(words, needs_head=False)
    total = max(len(words), 1)
    return Accuracy(
        upos=sum(right.upos == guess.upos for right, guess in words) / total,
        deprel_f1=sum(f1[relation] * count for relation, count in support.items()) / total,
        uas=len(attached) / total,
        las=sum(right == guess for right, guess in attached) / total,
        conll18_las=sum(right.split(":")[0] == guess.split(":")[0] for right, guess in attached) / total,
        words=len(words),
    )


def by_relation(pairs: Pairs) -> dict[str, tuple[int, float]]:
    """Each gold relation's count and its F1 with the head, commonest first."""
    words = _word_pairs(pairs)
    f1 = _f1(words, needs_head=True)
    return {name: (count, f1[name]) for name, count in Counter(r.deprel for r, _ in words).most_common()}


def by_length(pairs: Pairs) -> dict[str, Accuracy]:
    bands = {
        f"{low}–{high}" if high else f"{low}+": [
            pair for pair in pairs if low <= len(pair[0].words) <= (high or len(pair[0].words))
        ]
        for low, high in LENGTH_BANDS
    }
    return {name: accuracy(band) for name, band in bands.items() if band}


def bootstrap(pairs: Pairs, draws: int = 1000, seed: int = 0) -> dict[str, Interval]:
    """A 95% interval for upos, deprel_f1, uas and las, from drawing whole sentences again."""
    import numpy as np

    names = sorted({word.deprel for pair in pairs for sentence in pair for word in sentence.words})
    column = {name: index for index, name in enumerate(names)}
    # For each sentence and relation: gold, predicted, both; then right tags, heads, and heads with relation.
    counts = np.zeros((len(pairs), 6, len(names)))
    for row, pair in zip(counts, pairs, strict=True):
        for right, guess in _word_pairs([pair]):
            same, attached = right.deprel == guess.deprel, right.head == guess.head
            row[:, column[right.deprel]] += (
                1,
                0,
                same,
                right.upos == guess.upos,
                attached,
                same and attached,
            )
            row[1, column[guess.deprel]] += 1
    drawn = np.random.default_rng(seed).multinomial(len(pairs), [1 / len(pairs)] * len(pairs), draws)
    gold, predicted, both, tags, heads, labelled = np.tensordot(drawn, counts, 1).swapaxes(0, 1)
    f1 = gold * 2 * both / (gold + predicted).clip(1)
    return {
        name: Interval(*np.quantile(right.sum(1) / gold.sum(1), [0.025, 0.975]).tolist())
        for name, right in (("upos", tags), ("deprel_f1", f1), ("uas", heads), ("las", labelled))
    }


def _word_pairs(pairs: Iterable[tuple[Sentence, Sentence]]) -> list[tuple[Token, Token]]:
    return [pair for right, guess in pairs for pair in zip(right.words, guess.words, strict=True)]


def _f1(words: list[tuple[Token, Token]], needs_head: bool) -> dict[str, float]:
    either = Counter(word.deprel for pair in words for word in pair)
    both = Counter(
        r.deprel for r, g in words if r.deprel == g.deprel and (r.head == g.head or not needs_head)
    )
    return {relation: 2 * both[relation] / count for relation, count in either.items()}
