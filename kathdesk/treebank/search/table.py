"""Sentences as columns of numbers, so that a test is made once for each distinct value, not once a word."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kathdesk.treebank.attributes import read_attributes
from kathdesk.treebank.greek import fold, fold_word
from kathdesk.treebank.search.pattern import COLUMNS, TEXT_FIELDS, Test
from kathdesk.treebank.sentence import EMPTY, Token

Numbers = NDArray[Any]
Mask = NDArray[np.bool_]

NO_HEAD = -1
_WORD_LINE = re.compile(r"^[0-9]+\t.*", re.MULTILINE)
_MULTIWORD_LINE = re.compile(r"\n([0-9]+)-([0-9]+)\t([^\t]*)")
_WIDTH = len(Token._fields)


class Vocabulary:
    """Numbers the values of a column. It only grows, and may be shared between threads."""

    def __init__(self, *, folds: bool) -> None:
        self.values: list[str] = []
        # What is compared: the folded value where the column is text.
        self.compared: list[str] = []
        self._folds = folds
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._lock = threading.Lock()

    def number(self, values: Sequence[str]) -> Numbers:
        with self._lock:
            numbers = np.fromiter(map(self._numbers.__getitem__, values), np.uint32, len(values))
            new = list(islice(reversed(self._numbers), len(self._numbers) - len(self.values)))[::-1]
            self.values += new
            self.compared += [fold(v) if " " in v else fold_word(v) for v in new] if self._folds else new
            return numbers.astype(np.min_scalar_type(len(self.values)))


class Vocabularies(dict[str, Vocabulary]):
    def __init__(self) -> None:
        text = Vocabulary(folds=True)
        super().__init__({name: text if name in TEXT_FIELDS else Vocabulary(folds=False) for name in COLUMNS})


@dataclass(frozen=True)
class Table:
    """One row a word. `starts` has each sentence's first row, and then the number of rows."""

    vocabularies: Vocabularies
    starts: Numbers
    columns: dict[str, Numbers]
    # The row of each word's head.
    heads: Numbers
    # For the last row of a multiword token, its first.
    token_starts: dict[int, int]

    def sentence_of(self, rows: Numbers) -> Numbers:
        return np.searchsorted(self.starts, rows, "right") - 1

    def rows_of(self, sentence: int) -> range:
        return range(int(self.starts[sentence]), int(self.starts[sentence + 1]))

    def values(self, column: str, rows: range) -> tuple[str, ...]:
        return tuple(
            map(
                self.vocabularies[column].values.__getitem__,
                self.columns[column][rows.start : rows.stop].tolist(),
            )
        )

    def compared(self, field: str, row: int) -> set[str]:
        """What a word has in a column, or for a feature. Empty if it has nothing."""
        if field in COLUMNS:
            return {self.vocabularies[field].compared[self.columns[field][row]]} - {EMPTY}
        found = (self.vocabularies[name].values[self.columns[name][row]] for name in ("feats", "misc"))
        return {value for column in found for value in _feature(column, field)}


def tabulate(blocks: Sequence[str], vocabularies: Vocabularies) -> Table:
    """Each block is one sentence in CoNLL-U."""
    lines = [_WORD_LINE.findall(block) for block in blocks]
    lengths = np.array([len(words) for words in lines], np.int32)
    starts = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    cells = "\t".join(["\t".join(words) for words in lines]).split("\t") if blocks else []
    text = {name: cells[place::_WIDTH] for place, name in enumerate(Token._fields)}
    columns = {name: vocabularies[name].number(text[name]) for name in COLUMNS if name in text}
    token_starts = {}
    written = list(text["form"])
    for start, block in zip(starts.tolist(), blocks, strict=False):
        for first, last, form in _MULTIWORD_LINE.findall("\n" + block):
            written[start + int(last) - 1] = form
            token_starts[start + int(last) - 1] = start + int(first) - 1
    columns["written"] = vocabularies["written"].number(written) if token_starts else columns["form"]
    known = {head: int(head) if head.isdecimal() and len(head) < 5 else 0 for head in set(text["head"])}
    numbers = np.fromiter(map(known.__getitem__, text["head"]), np.int32, len(written))
    inside = (numbers > 0) & (numbers <= np.repeat(lengths, lengths))
    heads = np.where(inside, numbers + np.repeat(starts[:-1], lengths) - 1, NO_HEAD).astype(np.int32)
    return Table(vocabularies, starts, columns, heads, token_starts)


class Sieve:
    """One test, which remembers its answer for each value. For tables that share their vocabularies."""

    def __init__(self, test: Test) -> None:
        self._test = test
        self._literals = {value for value in test.values if isinstance(value, str)}
        self._expressions = [value for value in test.values if not isinstance(value, str)]
        self._answers: dict[str, Mask] = {}
        # As in Grew, Case<>Gen asks for a case, which is not the genitive.
        self._present = Sieve(Test(test.field)) if test.negated and test.values else None

    def passing(self, table: Table) -> Mask:
        field = self._test.field
        if field == "written" and table.token_starts:
            passed = self._in(table, "written") | self._in(table, "form")
        elif field in COLUMNS:
            passed = self._in(table, field)
        else:
            passed = self._in(table, "feats") | self._in(table, "misc")
        if self._present:
            return self._present.passing(table) & ~passed
        return ~passed if self._test.negated else passed

    def _in(self, table: Table, column: str) -> Mask:
        answers = self._answers.get(column, np.zeros(0, bool))
        if new := table.vocabularies[column].compared[len(answers) :]:
            if self._test.field not in COLUMNS:
                more = [any(map(self._accepts, _feature(value, self._test.field))) for value in new]
            elif self._literals and not self._expressions:
                more = list(map(self._literals.__contains__, new))
            else:
                more = list(map(self._accepts, new))
            answers = self._answers[column] = np.concatenate([answers, np.array(more, bool)])
        return answers.take(table.columns[column])

    def _accepts(self, value: str) -> bool:
        if not self._test.values:
            return value != EMPTY
        return value in self._literals or any(expression.fullmatch(value) for expression in self._expressions)


def _feature(column: str, name: str) -> list[str]:
    value = read_attributes(column).get(name) if name in column else None
    return value.split(",") if value else []
