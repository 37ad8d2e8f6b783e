"""Which disputed words hang together, so that taking any side in each group leaves a tree."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from kathdesk.treebank.sentence import ROOT

# Stands for all the words that some version lacks.
LOOSE = -1


class Arc(NamedTuple):
    word: int
    head: int | None
    relation: str


def group_words(disputed: set[int], arcs: Sequence[Arc]) -> list[list[int]]:
    """`arcs` are those of every version.

    A cycle can only arise inside one strongly connected part of all the arcs, and a second root only among
    the words that are some version's root. Taking each of those from a single version rules out both.
    """
    if len(disputed) < 2:
        return [[word] for word in disputed]
    import networkx

    heads: dict[int, set[int]] = defaultdict(set)
    for arc in arcs:
        if arc.head is not None:
            heads[arc.word].add(arc.head)
    graph = networkx.DiGraph([(word, head) for word in heads for head in heads[word]])
    groups = networkx.utils.UnionFind(disputed)
    bound = [
        *networkx.strongly_connected_components(graph),
        {word for word in heads if ROOT in heads[word]},
        {LOOSE, *(word for word in heads if LOOSE in heads[word])},
        *_coordinations(disputed, arcs, heads),
    ]
    for words in bound:
        groups.union(*(words & disputed))
    # What moves from one word of a group to another, as dependents do when an arc is reversed, goes with it.
    movers = {word for word in disputed if len(heads[word]) > 1 and heads[word] <= disputed}
    while followers := {word for word in movers if len({groups[head] for head in heads[word]}) == 1}:
        for word in followers:
            groups.union(word, *heads[word])
        movers -= followers
    return sorted(sorted(words) for words in groups.to_sets())


def warm_up() -> None:
    """Import networkx, which takes too long for the window's thread."""
    import_module("networkx")


def _coordinations(disputed: set[int], arcs: Sequence[Arc], heads: Mapping[int, set[int]]) -> list[set[int]]:
    """Conjuncts that move between the same heads, and the conjunctions and commas that move with them."""
    conjuncts = {arc.word for arc in arcs if arc.relation.startswith("conj")} & disputed
    by_heads = defaultdict(set)
    for word in conjuncts:
        if len(heads[word]) > 1:
            by_heads[frozenset(heads[word])].add(word)
    linked = [
        {arc.word, arc.head}
        for arc in arcs
        if arc.head in conjuncts and arc.relation in ("cc", "punct", "conj") and len(heads[arc.word]) > 1
    ]
    return [*by_heads.values(), *linked]
