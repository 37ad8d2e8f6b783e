"""Ranking a treebank's words by how likely their labels are to be wrong, and saying why."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.parser.scores import Floats, Scores
from kathdesk.treebank.checks import check_sentence, mend
from kathdesk.treebank.sentence import Sentence
from kathdesk.workflows.audit.evidence import Habits, Variation, crossings, variation_weight

# No label is taken to be less likely than this.
_FLOOR = 1e-7
# The evidence is in nats of the parser's surprise, and these bring the rest to that scale.
_INVALID = 4.0
_CROSSING = 3.0
_VARIATION = 1.0
_ODDNESS = 1.0


class Opinion(NamedTuple):
    """The parser on one word: how likely the labels given are, and which it would give."""

    upos_probability: float
    head_probability: float
    deprel_probability: float
    upos: str
    head: int
    deprel: str

    @property
    def probability(self) -> float:
        return self.upos_probability * self.head_probability * self.deprel_probability


class Suspect(NamedTuple):
    # The sentence's index among those audited.
    sentence: int
    word: int
    score: float
    opinion: Opinion
    errors: tuple[str, ...]
    variation: Variation | None
    crosses: bool
    is_odd: bool

    @property
    def reasons(self) -> list[str]:
        found = {
            "parser": self.opinion.probability < 0.5,
            "validator": self.errors,
            "inconsistent": self.variation,
            "crossing": self.crosses,
            "rare": self.is_odd,
        }
        return [reason for reason, holds in found.items() if holds]


def opinions_on(sentence: Sentence, scores: Scores) -> list[Opinion]:
    heads, best_heads = marginals(scores.arcs), best_tree(scores.arcs)
    opinions = []
    for row, (word, head, best) in enumerate(zip(sentence.words, sentence.heads, best_heads, strict=True)):
        relations = scores.relations[row, best if head is None else head]
        if not relations.any():
            relations = scores.relations[row, best]
        opinions.append(
            Opinion(
                _probability(word.upos, scores.tag_names, scores.tags[row]),
                0.0 if head is None else float(heads[row, head]),
                _probability(word.deprel, scores.relation_names, relations),
                scores.tag_names[scores.tags[row].argmax()],
                best,
                scores.relation_names[scores.relations[row, best].argmax()],
            )
        )
    return opinions


def rank(sentences: Sequence[Sentence], opinions: Iterable[Sequence[Opinion]]) -> list[Suspect]:
    """Every word, the worst first."""
    habits = Habits(sentences)
    suspects = []
    for index, (sentence, on_words) in enumerate(zip(sentences, opinions, strict=True)):
        # Faults that one action mends throughout a project would bury those that need a philologist.
        problems = [problem for problem in check_sentence(mend(sentence)) if problem.is_error]
        for word, (opinion, crosses) in enumerate(zip(on_words, crossings(sentence), strict=True), 1):
            errors = tuple(problem.message for problem in problems if problem.word == word)
            variation, oddness = habits.variation(sentence, word), habits.oddness(sentence, word)
            score = (
                -math.log(max(opinion.probability, _FLOOR))
                + _INVALID * bool(errors)
                + _CROSSING * crosses
                + _VARIATION * (variation_weight(variation) if variation else 0)
                + _ODDNESS * oddness
            )
            suspects.append(Suspect(index, word, score, opinion, errors, variation, crosses, oddness > 3))
    return sorted(suspects, key=lambda suspect: -suspect.score)


def describe_labels(sentence: Sentence, upos: str, head: int | None, deprel: str) -> str:
    return f"{upos} {deprel} ← {sentence.word(head).form}" if head else f"{upos} {deprel}"


def _probability(label: str, names: tuple[str, ...], probabilities: Floats) -> float:
    """A subtype that the model has never met is judged as its relation."""
    if label in names:
        return float(probabilities[names.index(label)])
    family = label.partition(":")[0]
    return float(
        sum(p for name, p in zip(names, probabilities, strict=True) if name.partition(":")[0] == family)
    )
