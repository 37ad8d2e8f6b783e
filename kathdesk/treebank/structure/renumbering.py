"""From tokens in their new order to a sentence whose ids, heads and DEPS agree."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from kathdesk.treebank.draft import SYNTAX, Cell, Draft
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.enhanced import Arc, has_enhanced_graph, read_arcs, reconnected, write_arcs
from kathdesk.treebank.structure.running_text import keeping_text

# Ids that no real token has, for a word and an empty node that are about to be numbered.
NEW_WORD = "00"
NEW_NODE = "0.0"


class Restructured(NamedTuple):
    sentence: Sentence
    # The new number of each word that is still there.
    moved: Mapping[int, int]

    def draft_from(self, before: Draft) -> Draft:
        """Decisions follow their words. A label that the edit had to make up is a guess."""
        made_up = self._made_up(before.sentence)
        decided = self._moved(before.decided) - made_up
        return Draft(self.sentence, frozenset(decided), frozenset(self._moved(before.guessed) | made_up))

    def then(self, later: "Restructured") -> "Restructured":
        moved = {old: later.moved[new] for old, new in self.moved.items() if new in later.moved}
        return Restructured(later.sentence, moved)

    def _moved(self, cells: Iterable[Cell]) -> set[Cell]:
        return {(self.moved[word], field) for word, field in cells if word in self.moved}

    def _made_up(self, before: Sentence) -> set[Cell]:
        after = self.sentence
        new_words = set(range(1, len(after.words) + 1)) - set(self.moved.values())
        cells = {(word, field) for word in new_words for field in SYNTAX}
        for old, new in self.moved.items():
            head = before.heads[old - 1]
            if head is not None and after.heads[new - 1] != (head and self.moved.get(head)):
                cells.update([(new, "head"), (new, "deprel")])
        return {(word, field) for word, field in cells if getattr(after.word(word), field) != EMPTY}


def unchanged(sentence: Sentence) -> Restructured:
    return Restructured(sentence, {number: number for number in range(1, len(sentence.words) + 1)})


def rebuilt(
    before: Sentence, tokens: Sequence[Token], heirs: Mapping[str, str] | None = None
) -> Restructured:
    """`tokens` have their old ids. What hung under a token that is gone now hangs under its heir."""
    numbered, ids = renumbered(tokens, heirs or {})
    sentence = keeping_text(before, Sentence(before.comments, numbered))
    if has_enhanced_graph(before):
        sentence = reconnected(sentence)
    kept = {word.id for word in before.words} & {token.id for token in tokens}
    return Restructured(sentence, {int(old): int(ids[old]) for old in kept})


def renumbered(
    tokens: Sequence[Token], heirs: Mapping[str, str], follows: str = "0"
) -> tuple[tuple[Token, ...], dict[str, str]]:
    """The tokens, and the new id for each old one. A reference to nothing is emptied."""
    nodes = [token for token in tokens if not token.is_multiword]
    ids = {"0": "0"}
    last_word, _, last_empty = follows.partition(".")
    word, empty = int(last_word), int(last_empty or 0)
    for node in nodes:
        word, empty = (word + 1, 0) if node.is_word else (word, empty + 1)
        ids[node.id] = f"{word}.{empty}" if empty else str(word)
    ids |= {gone: ids[heir] for gone, heir in heirs.items() if heir in ids}
    starting_at = {token.id.partition("-")[0]: token for token in tokens if token.is_multiword}
    numbered = []
    for node in nodes:
        own = ids[node.id]
        if multiword := starting_at.get(node.id):
            numbered.append(multiword._replace(id=f"{own}-{ids[multiword.id.partition('-')[2]]}"))
        head = ids.get(node.head, EMPTY)
        arcs = [
            Arc(ids[arc.head], arc.relation) for arc in read_arcs(node.deps) if ids.get(arc.head, own) != own
        ]
        # An enhanced arc that inherits the root's place would have the wrong relation for it.
        deps = write_arcs(arc for arc in arcs if arc.head != "0" or arc.relation.startswith("root"))
        numbered.append(node._replace(id=own, head=EMPTY if head == own else head, deps=deps))
    return tuple(numbered), ids
