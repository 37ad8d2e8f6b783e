"""Temperatures that make a model's confidence match how often it is right on held-out sentences."""

from collections.abc import Callable, Sequence

import numpy as np

from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.parser.network import Scorer
from kathdesk.parser.prediction import Parser, Temperatures
from kathdesk.parser.scores import Floats
from kathdesk.treebank.sentence import Sentence

# With fewer, the temperatures of the model that a run started from are the better guess.
FEWEST_WORDS = 400
_CANDIDATES = np.geomspace(0.6, 4, 25).tolist()
_ENOUGH_SENTENCES = 100


def calibrate(network: Scorer, sentences: Sequence[Sentence]) -> Temperatures:
    parser = Parser(network)
    tags, arcs, relations = [], [], []
    right_tags: list[bool] = []
    right_heads: list[bool] = []
    right_relations: list[bool] = []
    for sentence in sentences[:: len(sentences) // _ENOUGH_SENTENCES or 1]:
        scores = parser.score(sentence.forms)
        tree = best_tree(scores.arcs)
        arcs.append((scores.arcs, tree))
        for index, (word, head) in enumerate(zip(sentence.words, tree, strict=True)):
            tags.append(scores.tags[index])
            right_tags.append(scores.tag_names[tags[-1].argmax()] == word.upos)
            right_heads.append(str(head) == word.head)
            if right_heads[-1]:
                relations.append(scores.relations[index, head].copy())
                right_relations.append(scores.relation_names[relations[-1].argmax()] == word.deprel)

    def head_confidence(temperature: float) -> Floats:
        return np.concatenate([marginals(own / temperature)[range(len(tree)), tree] for own, tree in arcs])

    return Temperatures(
        _best(_label_confidence(np.array(tags)), right_tags),
        _best(head_confidence, right_heads),
        _best(_label_confidence(np.array(relations)), right_relations),
    )


def _label_confidence(probabilities: Floats) -> Callable[[float], Floats]:
    def at(temperature: float) -> Floats:
        powers = probabilities ** (1 / temperature)
        return np.asarray(powers.max(1) / powers.sum(1))

    return at


def _best(confidence_at: Callable[[float], Floats], right: list[bool]) -> float:
    """The lowest Brier score, which a few wrong gold labels cannot drag far."""
    if all(right):
        return 1.0
    return float(min(_CANDIDATES, key=lambda t: np.square(confidence_at(t) - np.array(right)).sum()))
