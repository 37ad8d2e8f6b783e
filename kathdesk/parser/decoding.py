"""From scores to the best tree with one root, and to the probability of each arc. It needs no torch."""

import numpy as np
from numpy.typing import NDArray

from kathdesk.parser.scores import Floats, Scores
from kathdesk.treebank.analysis import Analysis, Confidence
from kathdesk.treebank.tree import is_tree

# A forbidden arc is only very costly, so that a tree exists whatever is forbidden.
_FORBIDDEN = -1e6
# Arcs further than this below a word's best would make the Laplacian singular in float64.
_LEAST_ALLOWED, _LEAST_FORBIDDEN = -24.0, -32.0


def best_tree(arcs: Floats) -> tuple[int, ...]:
    """The head of each word, given scores [word, head] with the root in column 0."""
    weights = np.fmax(arcs.astype(np.float64), _FORBIDDEN)
    np.fill_diagonal(weights[:, 1:], -np.inf)
    heads: list[int] = weights.argmax(1).tolist()
    if not is_tree(heads):
        heads = _arborescence(weights)
    if heads.count(0) > 1:
        # When each root costs more than any tree can gain, the best tree has only one.
        weights[:, 0] += 2 * _FORBIDDEN * len(weights)
        heads = _arborescence(weights)
    return tuple(heads)


def marginals(arcs: Floats) -> Floats:
    """[word, head]: the share of all single-root trees that hold the arc (Koo and others, 2007)."""
    logs = np.fmax(arcs.astype(np.float64), _FORBIDDEN)
    np.fill_diagonal(logs[:, 1:], -np.inf)
    logs -= logs.max(1, keepdims=True)
    allowed = logs > _FORBIDDEN / 2
    weights = np.exp(np.where(allowed, np.maximum(logs, _LEAST_ALLOWED), _LEAST_FORBIDDEN))
    np.fill_diagonal(weights[:, 1:], 0)
    from_root, from_words = weights[:, 0], weights[:, 1:]
    laplacian = np.diag(from_words.sum(1)) - from_words
    laplacian[:, 0] = from_root
    inverse = np.linalg.inv(laplacian)
    shares = np.empty_like(weights)
    shares[:, 0] = from_root * inverse[0]
    inverse[0] = 0
    shares[:, 1:] = from_words * (inverse.diagonal()[:, None] - inverse.T)
    shares = shares.clip(1e-30, 1) * allowed
    return np.asarray(shares / shares.sum(1, keepdims=True), np.float32)


def analyse(scores: Scores) -> Analysis:
    heads = best_tree(scores.arcs)
    relations = scores.relations[np.arange(len(heads)), heads]
    return analysis_of(scores.tag_names, scores.relation_names, scores.tags, scores.arcs, heads, relations)


def analysis_of(
    tag_names: tuple[str, ...],
    relation_names: tuple[str, ...],
    tags: Floats,
    arcs: Floats,
    heads: tuple[int, ...],
    relations: Floats,
) -> Analysis:
    """`relations` is [word, relation], under the given heads."""
    sureness = marginals(arcs)[np.arange(len(heads)), heads]
    return Analysis(
        tuple([tag_names[tag] for tag in tags.argmax(1).tolist()]),
        heads,
        tuple([relation_names[relation] for relation in relations.argmax(1).tolist()]),
        tuple(map(Confidence, tags.max(1).tolist(), sureness.tolist(), relations.max(1).tolist())),
    )


def _arborescence(weights: NDArray[np.float64]) -> list[int]:
    """Chu-Liu-Edmonds: each group of words takes its best arc in, and a cycle becomes a new group."""
    count, columns = weights.shape
    every_head = np.arange(columns)
    # Group n is word n, and later groups are cycles. For each: its best arc from every head.
    scores = [weights[0], *weights]
    entries = list(np.broadcast_to(every_head[:, None], (columns, columns)))
    chosen: list[int] = [0, *weights.argmax(1).tolist()]
    group_of = every_head.copy()
    inside: dict[int, int] = {}
    rooted = {0}
    for word in range(1, columns):
        path = [int(group_of[word])]
        while path[-1] not in rooted:
            above = int(group_of[chosen[path[-1]]])
            if above in path:
                cycle = path[path.index(above) :]
                del path[-len(cycle) :]
                above = len(scores)
                for group in cycle:
                    inside[group] = above
                    group_of[group_of == group] = above
                gains = np.array([scores[group] - scores[group][chosen[group]] for group in cycle])
                scores.append(np.where(group_of == above, -np.inf, gains.max(0)))
                entries.append(np.array([entries[group] for group in cycle])[gains.argmax(0), every_head])
                chosen.append(int(scores[above].argmax()))
            path.append(above)
        rooted.update(path)

    heads = [0] * count
    settled: set[int] = set()
    for group in range(len(scores) - 1, 0, -1):
        if group not in settled:
            member = int(entries[group][chosen[group]])
            heads[member - 1] = chosen[group]
            while member != group:
                settled.add(member)
                member = inside[member]
    return heads
