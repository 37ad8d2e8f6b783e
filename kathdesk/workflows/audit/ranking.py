"""Ranking a treebank's words by how likely their labels are to be wrong, and saying why.

Where the parser merely reads a sentence otherwise, the labels given still fit each other and the rest of the
treebank. So a word is suspect by the odds that changing it alone would make a better sentence.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kathdesk.treebank.checks import check_sentence, mend
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.habits import Habits
from kathdesk.workflows.audit.opinions import Labels, Opinion, log_of
from kathdesk.workflows.audit.phrases import Phrases, Variation

# The evidence is in nats of the parser's log odds, and these bring the rest to that scale.
_HABIT = 0.8
_CROSSING = 4.0
_INVALID = 6.0
# For errors that no change to one word mends, such as a wrong root.
_SURPRISE = 0.25
# From this gain in habit, the labels are called rare.
_RARE = 3.0


class Suspect(NamedTuple):
    # The sentence's index among those audited.
    sentence: int
    word: int
    score: float
    opinion: Opinion
    # The likeliest change to this word alone, where it is likelier than what the word has.
    correction: Labels | None
    errors: tuple[str, ...]
    variation: Variation | None
    crosses: bool
    is_rare: bool

    @property
    def reasons(self) -> list[str]:
        found = {
            "parser": self.opinion.probability < 0.5,
            "validator": self.errors,
            "inconsistent": self.variation,
            "crossing": self.crosses,
            "rare": self.is_rare,
        }
        return [reason for reason, holds in found.items() if holds]


def rank(sentences: Sequence[Sentence], opinions: Iterable[Sequence[Opinion]]) -> list[Suspect]:
    """Every word, the worst first."""
    habits, phrases = Habits(sentences), Phrases(sentences)
    suspects = [
        suspect
        for index, (sentence, on_words) in enumerate(zip(sentences, opinions, strict=True))
        for suspect in _suspects_in(index, sentence, on_words, habits, phrases)
    ]
    return sorted(suspects, key=lambda suspect: -suspect.score)


def _suspects_in(
    index: int, sentence: Sentence, opinions: Sequence[Opinion], habits: Habits, phrases: Phrases
) -> Iterator[Suspect]:
    # Faults that one action mends throughout a project would bury those that need a philologist.
    problems = [problem for problem in check_sentence(mend(sentence)) if problem.is_error]
    all_gains = habits.gains(sentence, (opinion.rivals for opinion in opinions))
    for word, (opinion, gains, head) in enumerate(zip(opinions, all_gains, sentence.heads, strict=True), 1):
        errors = tuple(problem.message for problem in problems if problem.word == word)
        variation = phrases.variation(sentence, word)
        crossing = {h: _crosses(sentence, word, h) for h in {head, *(rival.head for rival in gains)}}
        odds = {
            rival: opinion.rivals[rival] + _HABIT * gain + _CROSSING * (crossing[head] - crossing[rival.head])
            for rival, gain in gains.items()
        }
        best = max((rival for rival in odds if odds[rival] > 0), key=odds.__getitem__, default=None)
        surprise = -log_of(opinion.probability)
        score = (
            # The validator's errors count in full, however well the word's labels fit.
            max(float(np.logaddexp.reduce([log_of(0), *odds.values()])), 0 if errors else -np.inf)
            + _SURPRISE * surprise
            + _INVALID * bool(errors)
            + (variation.weight if variation else 0)
        )
        uncrossed = best is not None and crossing[head] and not crossing[best.head]
        is_rare = best is not None and gains[best] > _RARE
        # The parser chose that relation with its own tag in mind.
        is_relabelled = best is not None and best.deprel != sentence.word(word).deprel
        correction = best._replace(upos=opinion.own.upos) if best and is_relabelled else best
        yield Suspect(
            index, word, score, opinion._replace(rivals={}), correction, errors, variation, uncrossed, is_rare
        )


def _crosses(sentence: Sentence, word: int, head: int | None) -> bool:
    if head is None:
        return False
    start, end = sorted((word, head))
    return any(
        above is not None
        and not {other, above} & {start, end}
        and (start < other < end) != (start < above < end)
        for other, above in enumerate(sentence.heads, 1)
    )
