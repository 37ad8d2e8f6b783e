"""What the parser thinks of each word's labels, and what it would put in their place."""

import math
from typing import NamedTuple

import numpy as np

from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.parser.scores import Floats, Scores
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.tree import ancestors

# No label is taken to be less likely than this.
_FLOOR = 1e-7
_RIVALS_PER_FIELD = 4


class Labels(NamedTuple):
    upos: str
    head: int | None
    deprel: str

    def describe(self, sentence: Sentence) -> str:
        arrow = f" ← {sentence.word(self.head).form}" if self.head else ""
        return f"{self.upos} {self.deprel}{arrow}"


class Opinion(NamedTuple):
    # Of the tag, head and relation given, together.
    probability: float
    # As in the parser's own tree.
    own: Labels
    # What this word alone could have while the sentence stays a tree, and the log odds against what it has.
    rivals: dict[Labels, float]


def labels_of(sentence: Sentence, word: int) -> Labels:
    token = sentence.word(word)
    return Labels(token.upos, sentence.heads[word - 1], token.deprel)


def log_of(probability: float) -> float:
    return math.log(max(probability, _FLOOR))


def opinions_on(sentence: Sentence, scores: Scores) -> list[Opinion]:
    heads = marginals(scores.arcs)
    opinions = []
    for row, best in enumerate(best_tree(scores.arcs)):
        given = labels_of(sentence, row + 1)
        # A very long sentence has relations only under the likelier heads.
        under = given.head if given.head is not None and scores.relations[row, given.head].any() else best
        tag = _probability(given.upos, scores.tag_names, scores.tags[row])
        head = 0.0 if given.head is None else float(heads[row, given.head])
        relation = _probability(given.deprel, scores.relation_names, scores.relations[row, under])
        own = Labels(
            scores.tag_names[scores.tags[row].argmax()],
            best,
            scores.relation_names[scores.relations[row, best].argmax()],
        )
        rivals = {
            given._replace(upos=name): log_of(share) - log_of(tag)
            for name, share in _likeliest(scores.tag_names, scores.tags[row]).items()
        }
        rivals |= {arc: odds - log_of(relation) for arc, odds in _rival_arcs(sentence, scores, row).items()}
        rivals.pop(given, None)
        opinions.append(Opinion(tag * head * relation, own, rivals))
    return opinions


def _rival_arcs(sentence: Sentence, scores: Scores, row: int) -> dict[Labels, float]:
    """Each with the log odds of its head, times the probability of its relation there."""
    given, arcs = labels_of(sentence, row + 1), scores.arcs[row]
    if not given.head:
        return {}
    found = {
        given._replace(deprel=name): log_of(share)
        for name, share in _likeliest(scores.relation_names, scores.relations[row, given.head]).items()
        # The parser may lack a subtype that the treebank uses.
        if given.deprel in scores.relation_names or _family(name) != _family(given.deprel)
    }
    for head in np.argsort(-arcs)[: _RIVALS_PER_FIELD + 1].tolist():
        if head and head != given.head and row + 1 not in (head, *ancestors(sentence.heads, head)):
            odds = min(float(arcs[head] - arcs[given.head]), -log_of(0))
            relations = scores.relations[row, head]
            for name in (given.deprel, scores.relation_names[relations.argmax()]):
                share = _probability(name, scores.relation_names, relations)
                found[given._replace(head=head, deprel=name)] = odds + log_of(share)
    return found


def _likeliest(names: tuple[str, ...], probabilities: Floats) -> dict[str, float]:
    places = np.argsort(-probabilities)[:_RIVALS_PER_FIELD]
    return {names[place]: float(probabilities[place]) for place in places if probabilities[place]}


def _probability(label: str, names: tuple[str, ...], probabilities: Floats) -> float:
    """A subtype that the model has never met is judged as its relation."""
    if label in names:
        return float(probabilities[names.index(label)])
    return float(
        sum(p for name, p in zip(names, probabilities, strict=True) if _family(name) == _family(label))
    )


def _family(relation: str) -> str:
    return relation.partition(":")[0]
