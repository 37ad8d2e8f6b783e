"""Finding a pattern in a table: the columns rule most sentences out, and the rest are tried word by word."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kathdesk.errors import UserError
from kathdesk.treebank.search.pattern import Clauses, Link, Pattern, Tie
from kathdesk.treebank.search.table import NO_HEAD, Mask, Sieve, Table

_MOST_TRIES = 300_000


class Match(NamedTuple):
    # The sentence's place in the table.
    sentence: int
    # The number of the word that each name stands for, in the pattern's order.
    words: tuple[int, ...]


class Matcher:
    def __init__(self, pattern: Pattern) -> None:
        self._wanted = _Part(pattern.wanted, ())
        self._unwanted = [_Part(clauses, pattern.names) for clauses in pattern.unwanted]
        self._names = pattern.names

    def matches(self, table: Table) -> Iterator[Match]:
        """In the order of the sentences, and then of the words."""
        masks = self._wanted.masks(table)
        rarest = min(masks.values(), key=np.count_nonzero)
        if not rarest.any():
            return
        others = [(part, part.masks(table)) for part in self._unwanted]
        for sentence in np.unique(table.sentence_of(np.flatnonzero(rarest))).tolist():
            trial = _Trial(table, table.rows_of(sentence))
            found = {
                tuple([bound[name] - trial.rows.start + 1 for name in self._names])
                for bound in trial.extensions(self._wanted, masks, {})
                if not any(next(trial.extensions(part, theirs, bound), None) for part, theirs in others)
            }
            yield from (Match(sentence, words) for words in sorted(found))


class _Part:
    """The wanted clauses or one group of unwanted ones, with an order in which to try the names."""

    def __init__(self, clauses: Clauses, given: Sequence[str]) -> None:
        self._links = clauses.links
        self._sieves = {name: list(map(Sieve, tests)) for name, tests in clauses.nodes.items()}
        order = [name for name in clauses.nodes if name in given]
        while left := [name for name in clauses.nodes if name not in order]:
            order.append(
                max(left, key=lambda name: (len(self._tying(name, order)), len(clauses.nodes[name])))
            )
        self.steps = [(name, self._tying(name, order[: place + 1])) for place, name in enumerate(order)]

    def masks(self, table: Table) -> dict[str, Mask]:
        """The rows that each name could stand for."""
        masks = {}
        for name, sieves in self._sieves.items():
            masks[name] = np.ones(len(table.heads), bool)
            for sieve in sieves:
                masks[name] &= sieve.passing(table)
            if not masks[name].any():
                return dict.fromkeys(self._sieves, masks[name])
        for first, tie, second, _ in [*self._links, *reversed(self._links)]:
            if tie is Tie.HEAD_OF:
                masks[second] &= masks[first].take(table.heads) & (table.heads != NO_HEAD)
                governs = np.zeros(len(table.heads), bool)
                governs[table.heads[masks[second]]] = True
                masks[first] &= governs
            elif tie is Tie.JUST_BEFORE or (tie is Tie.TOKEN_BEFORE and not table.token_starts):
                masks[second][1:] &= masks[first][:-1]
                masks[first][:-1] &= masks[second][1:]
        return masks

    def _tying(self, name: str, others: Sequence[str]) -> list[Link]:
        return [
            link
            for link in self._links
            if (link.first == name and link.second in others)
            or (link.second == name and link.first in others)
        ]


class _Trial:
    """The search within one sentence."""

    def __init__(self, table: Table, rows: range) -> None:
        self.rows, self._table = rows, table
        self._heads = dict(zip(rows, table.heads[rows.start : rows.stop].tolist(), strict=True))
        self._tries = 0

    def extensions(
        self, part: _Part, masks: Mapping[str, Mask], bound: dict[str, int], step: int = 0
    ) -> Iterator[dict[str, int]]:
        """Each way to give the remaining names different words."""
        if step == len(part.steps):
            yield bound
            return
        name, links = part.steps[step]
        if name in bound:
            candidates = [bound[name]] if masks[name][bound[name]] else []
        else:
            rows = np.flatnonzero(masks[name][self.rows.start : self.rows.stop]) + self.rows.start
            candidates = [row for row in rows.tolist() if row not in bound.values()]
        self._tries += len(candidates)
        if self._tries > _MOST_TRIES:
            raise UserError("The pattern fits in too many ways. Tie its words to each other with arrows.")
        for row in candidates:
            extended = {**bound, name: row}
            if all(self._holds(link, extended[link.first], extended[link.second]) for link in links):
                yield from self.extensions(part, masks, extended, step + 1)

    def _holds(self, link: Link, first: int, second: int) -> bool:
        match link.tie:
            case Tie.HEAD_OF:
                return bool(self._heads[second] == first)
            case Tie.JUST_BEFORE:
                return first + 1 == second
            case Tie.BEFORE:
                return first < second
            case Tie.TOKEN_BEFORE:
                return first + 1 in (second, self._table.token_starts.get(second))
            case Tie.ABOVE:
                # Counted, because the heads may go round in a cycle.
                for _ in self.rows:
                    second = self._heads[second]
                    if second in (first, NO_HEAD):
                        break
                return second == first
        ours, theirs = (
            self._table.compared(link.fields[0], first),
            self._table.compared(link.fields[1], second),
        )
        return bool(ours and theirs) and ours.isdisjoint(theirs) == (link.tie is Tie.DIFFERENT)
