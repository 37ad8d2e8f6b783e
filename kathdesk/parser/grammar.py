"""Rules of Universal Dependencies, applied to scores so that the best tree obeys them."""

from collections.abc import Container, Sequence

import numpy as np
from numpy.typing import NDArray

from kathdesk.parser.crossings import untangle_punctuation, with_crossing_costs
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
_UNDER_ANY = {"goeswith", "reparandum", "conj", "punct"}
_UNDER_AUXILIARY = _UNDER_ANY | {"fixed", "cc"}
_UNDER_MARKER = _UNDER_AUXILIARY | {"advmod", "obl"}
# The only dependents that function words may have.
ONLY_UNDER = {
    "case": _UNDER_MARKER,
    "mark": _UNDER_MARKER,
    "aux": _UNDER_AUXILIARY,
    "cop": _UNDER_AUXILIARY,
    "det": _UNDER_MARKER | {"det", "case", "clf", "flat", "compound", "discourse", "parataxis"},
    "cc": _UNDER_ANY | {"fixed"},
    "fixed": _UNDER_ANY,
    "goeswith": set(),
}
# A head has at most one dependent of each of these kinds.
SINGLE = ({"nsubj", "csubj"}, {"obj"})
# A nominal in one of these roles takes nmod and not obl, unless it is the predicate of a clause.
NOMINAL_TAGS = {"NOUN", "PROPN", "PRON"}
NOMINAL_ROLES = {"nsubj", "obj", "iobj", "obl", "vocative", "dislocated", "expl", "nmod"}
SIGNS_OF_A_CLAUSE = {"cop", "nsubj", "csubj"}
# An overruled relation keeps up to this share of the chosen one's probability, so the doubt shows.
_OVERRULED = 0.95
# What a rule costs, in log-probability. A person's correction can still overrule it.
PENALTY = 20.0


class Grammar:
    def __init__(self, tag_names: Sequence[str], relation_names: Sequence[str]) -> None:
        universal = [name.partition(":")[0] for name in relation_names]
        self._is_punctuation = _among(tag_names, {"PUNCT"})
        self._rightward = _among(universal, RIGHTWARD) * np.float32(PENALTY)
        misfits = [[not _fits(tag, name) for name in universal] for tag in tag_names]
        self._misfits = np.array(misfits) * np.float32(PENALTY)
        # [the head's relation, the dependent's]
        self._cannot_head = np.array(
            [[below not in ONLY_UNDER.get(above, {below}) for below in universal] for above in universal]
        )
        is_inner = np.array([":outer" not in name for name in relation_names])
        self._single = [_among(universal, kind) & is_inner for kind in SINGLE]
        self._is_nominal, self._is_name = _among(tag_names, NOMINAL_TAGS), _among(tag_names, {"PROPN"})
        self._is_role, self._is_clausal = (
            _among(universal, NOMINAL_ROLES),
            _among(universal, SIGNS_OF_A_CLAUSE),
        )
        self._is_oblique, self._is_fixed = _among(universal, {"obl"}), _among(universal, {"fixed"})

    def shaped_arcs(self, arcs: Floats, tags: NDArray[np.intp]) -> Floats:
        """Scores [word, head] by which punctuation heads nothing and crosses nothing."""
        is_punctuation = self._is_punctuation[tags]
        costs = np.empty_like(arcs)
        costs[:, 0], costs[:, 1:] = is_punctuation, is_punctuation[None]
        shaped = with_crossing_costs(arcs - costs * np.float32(PENALTY))
        untangle_punctuation(shaped, is_punctuation)
        return shaped

    def mended_relations(self, relations: Floats, tree: Sequence[int], tags: NDArray[np.intp]) -> Floats:
        """Probabilities [word, relation] under the tree's heads, whose best choices suit one another."""
        heads, barred = np.array(tree), np.zeros(relations.shape, bool)
        allowed = relations
        while (clashes := self._clashes(allowed, heads, tags) & ~barred).any():
            barred |= clashes
            allowed = np.where(barred, np.float32(0), relations)
        best = allowed.max(1, keepdims=True)
        mended = np.where(barred & (best > 0), np.minimum(relations, best * _OVERRULED), relations)
        return np.asarray(mended / mended.sum(1, keepdims=True), np.float32)

    def _clashes(
        self, relations: Floats, heads: NDArray[np.intp], tags: NDArray[np.intp]
    ) -> NDArray[np.bool_]:
        """[word, relation]: what must give way, if each word takes its likeliest relation."""
        chosen, clashes = relations.argmax(1), np.zeros(relations.shape, bool)
        for word in np.flatnonzero(self._cannot_head[chosen[heads - 1], chosen] & (heads > 0)):
            clashes[heads[word] - 1] |= self._cannot_head[:, chosen[word]]
        is_phrase = self._is_nominal[tags] & self._is_role[chosen]
        is_phrase[heads[self._is_clausal[chosen]] - 1] = False
        clashes[is_phrase[heads - 1] & self._is_oblique[chosen]] |= self._is_oblique
        clashes[self._is_name[tags][heads - 1] & self._is_fixed[chosen]] |= self._is_fixed
        for kind in self._single:
            for head in np.flatnonzero(np.bincount(heads[kind[chosen]]) > 1):
                rivals = np.flatnonzero(kind[chosen] & (heads == head))
                regret = relations[rivals][:, ~kind].max(1) / relations[rivals].max(1).clip(1e-30)
                clashes[np.delete(rivals, regret.argmin())] |= kind
        return clashes

    def relation_costs(self, tags: NDArray[np.intp], distances: NDArray[np.intp]) -> Floats:
        """[word, candidate, relation], given distances [word, candidate]."""
        costs: Floats = self._misfits[tags][:, None] + (distances > 0)[..., None] * self._rightward
        return costs


def _among(names: Sequence[str], wanted: Container[str]) -> NDArray[np.bool_]:
    return np.array([name in wanted for name in names])


def _fits(tag: str, relation: str) -> bool:
    if tag == "PUNCT":
        return relation == "punct"
    return tag in ONLY_ON.get(relation, {tag}) and tag not in NEVER_ON.get(relation, ())
