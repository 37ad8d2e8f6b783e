"""Rules of Universal Dependencies, applied to scores so that the best tree obeys them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kathdesk.parser.scores import Floats

RIGHTWARD = ("conj", "fixed", "flat", "appos", "goeswith")
ONLY_ON = {
    "punct": {"PUNCT"},
    "det": {"DET", "PRON"},
    "nummod": {"NUM", "NOUN", "SYM"},
    "advmod": {"ADV", "ADJ", "CCONJ", "DET", "PART", "SYM"},
    "expl": {"PRON", "DET", "PART"},
    "aux": {"AUX"},
    "cop": {"AUX", "PRON", "DET", "SYM"},
}
NEVER_ON = {
    "case": {"PROPN", "ADJ", "PRON", "DET", "NUM", "AUX"},
    "mark": {"NOUN", "PROPN", "ADJ", "PRON", "DET", "NUM", "AUX", "INTJ"},
    "cc": {"NOUN", "PROPN", "ADJ", "PRON", "DET", "NUM", "VERB", "AUX", "INTJ"},
    "fixed": {"PROPN"},
}
# What a rule costs, in log-probability. A person's correction can still overrule it.
PENALTY = 20.0


class Grammar:
    def __init__(self, tag_names: Sequence[str], relation_names: Sequence[str]) -> None:
        universal = [name.partition(":")[0] for name in relation_names]
        self._is_punctuation = np.array([tag == "PUNCT" for tag in tag_names])
        self._rightward = np.array([name in RIGHTWARD for name in universal]) * np.float32(PENALTY)
        self._misfits = np.array([[not _fits(t, r) for r in universal] for t in tag_names]) * np.float32(
            PENALTY
        )

    def arc_costs(self, tags: NDArray[np.intp]) -> Floats:
        """[word, head]: punctuation heads nothing."""
        is_punctuation = self._is_punctuation[tags]
        costs = np.empty((len(tags), len(tags) + 1), np.float32)
        costs[:, 0], costs[:, 1:] = is_punctuation, is_punctuation[None]
        return costs * np.float32(PENALTY)

    def relation_costs(self, tags: NDArray[np.intp], distances: NDArray[np.intp]) -> Floats:
        """[word, candidate, relation], given distances [word, candidate]."""
        costs: Floats = self._misfits[tags][:, None] + (distances > 0)[..., None] * self._rightward
        return costs


def _fits(tag: str, relation: str) -> bool:
    if tag == "PUNCT":
        return relation == "punct"
    return tag in ONLY_ON.get(relation, {tag}) and tag not in NEVER_ON.get(relation, ())
