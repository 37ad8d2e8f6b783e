"""The DEPS column: a node's arcs in the enhanced graph."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kathdesk.treebank.attributes import column_of, entries_of
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.tree import roots

_NODE = re.compile(r"([0-9]{1,9})(?:\.([0-9]{1,9}))?")
_ORPHAN = re.compile(r"(?<=[0-9]):orphan\b")


class Arc(NamedTuple):
    head: str
    relation: str


def read_arcs(column: str) -> list[Arc]:
    pairs = (entry.partition(":") for entry in entries_of(column))
    return [Arc(head, relation) for head, _, relation in pairs]


def write_arcs(arcs: Iterable[Arc]) -> str:
    """Sorted as UD asks, each arc once."""
    ordered = sorted(set(arcs), key=lambda arc: (_place(arc.head), arc))
    return column_of(f"{head}:{relation}" if relation else head for head, relation in ordered)


def has_enhanced_graph(sentence: Sentence) -> bool:
    return any(token.deps != EMPTY for token in sentence.tokens)


def without_enhanced_graph(sentence: Sentence) -> Sentence:
    tokens = (token._replace(deps=EMPTY) for token in sentence.tokens if not token.is_empty_node)
    return Sentence(sentence.comments, tuple(tokens))


def reconnected(sentence: Sentence) -> Sentence:
    """Give an arc to each node that the enhanced graph does not reach: to a word, its basic one."""
    top = str(next(iter(roots(sentence.heads)), 1))
    gapped = any(token.is_empty_node for token in sentence.tokens)
    waiting = [token for token in sentence.tokens if not token.is_multiword]
    if gapped:
        # An empty node stands for what is elided, so nothing is an orphan beside it.
        waiting = [node._replace(deps=_ORPHAN.sub(":dep", node.deps)) for node in waiting]
    # An arc for the root, or for a node that has none, may be all that the others need.
    waiting.sort(key=lambda node: (node.id != top, node.deps != EMPTY))
    changed = {token.id: token for token in waiting}
    reached = _reached(waiting)
    for node in waiting:
        if node.id in reached or (node.is_word and EMPTY in (node.head, node.deprel)):
            continue
        relation = "dep" if node.is_empty_node or (gapped and node.deprel == "orphan") else node.deprel
        arc = Arc(node.head if node.is_word else top, relation)
        changed[node.id] = node._replace(deps=write_arcs([*read_arcs(node.deps), arc]))
        if arc.head in reached:
            reached = _reached(changed.values())
    return sentence.with_tokens(changed.values())


def _reached(nodes: Iterable[Token]) -> set[str]:
    below: dict[str, list[str]] = {}
    for node in nodes:
        for arc in read_arcs(node.deps):
            below.setdefault(arc.head, []).append(node.id)
    reached = ["0"]
    for head in reached:
        reached.extend(below.pop(head, ()))
    return set(reached)


def _place(node: str) -> tuple[int, int]:
    match = _NODE.fullmatch(node)
    return (int(match[1]), int(match[2] or 0)) if match else (-1, 0)
