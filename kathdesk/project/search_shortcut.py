"""Where the sentences' plain text has a searched word: for first hits before the index is read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain

from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.search.pattern import Pattern

# A smaller project's index is read about as quickly.
LARGE_PROJECT = 3000
_ROWS_AT_ONCE = 1000
_ENOUGH_SENTENCES = 40


def likely_keys(project: Project, pattern: Pattern, progress: Progress) -> Iterator[tuple[str, ...]]:
    """Some of the first sentences whose imported text has a word of the pattern, a few at a time."""
    rows = project.database.rows
    last, spelling, found = rows("SELECT ifnull(max(rowid), 0) FROM sentences")[0][0], _spelling(pattern), 0
    if spelling is None or last < LARGE_PROJECT:
        return
    for start in range(0, last, _ROWS_AT_ONCE):
        progress(start, last)
        within = ("FROM sentences WHERE rowid > ? AND rowid <= ?", [start, start + _ROWS_AT_ONCE])
        if spelling.search(rows(f"SELECT ifnull(group_concat(text, ' '), '') {within[0]}", within[1])[0][0]):
            keys = [
                key for key, text in rows(f"SELECT key, text {within[0]}", within[1]) if spelling.search(text)
            ]
            yield tuple(project.in_order(keys[: _ENOUGH_SENTENCES - found]))
            if (found := found + len(keys)) >= _ENOUGH_SENTENCES:
                return


def _spelling(pattern: Pattern) -> re.Pattern[str] | None:
    """Finds the longest of the pattern's words, under any accents."""
    choices = [
        [_longest_run(value if isinstance(value, str) else value.pattern) for value in test.values]
        for test in chain.from_iterable(pattern.wanted.nodes.values())
        if test.field in ("form", "written") and test.values and not test.negated
    ]
    runs = max(choices, key=lambda runs: min(map(len, runs)), default=[""])
    if not all(runs):
        return None
    return re.compile("|".join({"".join(f"[{_variants()[letter]}]" for letter in run) for run in runs}))


def _longest_run(folded: str) -> str:
    runs: list[str] = re.findall("[α-ρσ-ω]+", folded)
    return max(runs, key=len, default="")


@cache
def _variants() -> dict[str, str]:
    variants: dict[str, str] = defaultdict(str)
    for letter in map(chr, chain(range(0x386, 0x3CF), range(0x1F00, 0x1FFD))):
        variants[fold_word(letter)] += letter
    return variants
