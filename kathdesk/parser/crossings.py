"""Arcs seldom cross, and punctuation's never may. The network scores each arc alone, so it cannot know."""

import numpy as np
from numpy.typing import NDArray

from kathdesk.parser.decoding import best_tree, marginals
from kathdesk.parser.scores import Floats

# What a certain crossing costs, on the scale of the network's scores, which are about this much too sure.
_COST = 1.5
# How far an overruled arc stays below the chosen one: near enough to remain the first alternative.
_MARGIN = 0.05


def crossings(shares: Floats) -> Floats:
    """[word, head]: how many arcs that arc would cross, each counted by its share [word, head]."""
    places = len(shares) + 1
    spans = np.zeros((places, places), np.float32)
    spans[1:] = shares
    above = np.arange(places)[:, None] < np.arange(places)
    # sums[a, b] counts the arcs whose left end is before a and whose right end is before b.
    sums = np.zeros((places + 1, places + 1), np.float32)
    sums[1:, 1:] = ((spans + spans.T) * above).cumsum(0).cumsum(1)
    from_the_left = sums[:-1, :-1] - sums.diagonal(1)[:, None]
    to_the_right = (sums[:-1, -1] - sums.diagonal(1)) - (sums[1:, -1:] - sums[1:, 1:])
    counts = (from_the_left + to_the_right) * above
    return np.asarray((counts + counts.T)[1:], np.float32)


def with_crossing_costs(arcs: Floats) -> Floats:
    """Two rounds of mean field."""
    first = crossings(marginals(arcs / _COST))
    second = crossings(marginals(arcs / _COST - first))
    return np.asarray(arcs - _COST * (first + second) / 2, np.float32)


def untangle_punctuation(arcs: Floats, is_punctuation: NDArray[np.bool_]) -> None:
    """Lower the scores of punctuation's crossing arcs, until the best tree has none."""
    tree = best_tree(arcs)
    chosen = np.eye(len(tree) + 1, dtype=np.float32)[list(tree)]
    is_movable = is_punctuation & (chosen[:, 0] == 0) & ~chosen[:, 1:].any(0)
    tangled = np.flatnonzero(is_movable & (crossings(chosen) * chosen).any(1))
    chosen[tangled] = 0
    for word in tangled:
        is_free = (crossings(chosen)[word] == 0) & np.append(False, ~is_punctuation)
        head = int(np.where(is_free, arcs[word], -np.inf).argmax()) or tree[word]
        score = arcs[word, head]
        arcs[word] = np.minimum(arcs[word], score - _MARGIN)
        arcs[word, head], chosen[word, head] = score, 1
