"""Which sentences a run may learn from. It needs no torch, so that a refusal comes at once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kathdesk.errors import UserError
from kathdesk.parser.description import fingerprint
from kathdesk.parser.settings import TrainingData
from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence
from kathdesk.treebank.tree import tree_faults

FEWEST_SENTENCES = 10
DEV_SHARE = 0.1
MOST_DEV_SENTENCES = 150


def unfit_because(sentence: Sentence) -> str | None:
    """Why a model cannot learn from the sentence, if it cannot."""
    if faults := tree_faults(sentence):
        return f"word {faults[0].word}: {faults[0].flaw.value}"
    for number, (word, head) in enumerate(zip(sentence.words, sentence.heads, strict=True), 1):
        if EMPTY in (word.upos, word.deprel):
            return f"word {number}: This word has no {'tag' if word.upos == EMPTY else 'relation'}."
        if (word.deprel == "root") != (head == ROOT):
            return f"word {number}: The relation root belongs on the root word, and only there."
    return None


def require_trees(sentences: Sequence[Sentence], source: str) -> None:
    reasons = [(n, s, reason) for n, s in enumerate(sentences, 1) if (reason := unfit_because(s))]
    if reasons:
        number, sentence, reason = reasons[0]
        others = f" {len(reasons) - 1:,} more sentences have faults." if len(reasons) > 1 else ""
        raise UserError(f"{source}, sentence {sentence.sent_id or number}, {reason}{others}")


def without(sentences: Iterable[Sentence], barred: Iterable[Sentence]) -> list[Sentence]:
    """Leave out those with the same text as a barred one."""
    prints = {fingerprint(sentence.forms) for sentence in barred}
    return [sentence for sentence in sentences if fingerprint(sentence.forms) not in prints]


def dev_part(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Fingerprints are as good as random, and keep the part nearly the same as the data grows."""
    count = min(MOST_DEV_SENTENCES, max(2, round(len(sentences) * DEV_SHARE)))
    return sorted(sentences, key=lambda sentence: fingerprint(sentence.forms))[:count]


def held_apart(data: TrainingData, test: Sequence[Sentence] = ()) -> TrainingData:
    """The data with a dev part, and with no dev or test text in what is learnt from."""
    gold, dev = without(data.gold, test), without(data.dev, test)
    if not dev:
        dev = dev_part(gold)
    else:
        gold = without(gold, dev)
    if len(gold) < FEWEST_SENTENCES or all(len(sentence.words) == 1 for sentence in gold):
        raise UserError(
            f"Training needs at least {FEWEST_SENTENCES} sentences outside the test split,"
            f" and was given {len(gold)}."
        )
    barred = [*dev, *test]
    if not (learnt := without(gold, dev)):
        raise UserError("Training needs different sentences, and these are repeats of the same few.")
    return replace(
        data,
        gold=learnt,
        dev=dev,
        silver=without(data.silver, [*barred, *gold]),
        related=without(data.related, barred),
    )
