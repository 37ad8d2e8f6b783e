"""What a search asks for: named words, what each must be like, and how they stand to each other."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

# The columns that are compared folded. `written` is the multiword token's form, on its last word.
TEXT_FIELDS = ("form", "lemma", "written")
COLUMNS = (*TEXT_FIELDS, "upos", "xpos", "feats", "deprel", "misc")


class Test(NamedTuple):
    """A column, or else a feature, matches one of the values. With no values, it is merely there."""

    field: str
    values: tuple[str | re.Pattern[str], ...] = ()
    negated: bool = False


class Tie(Enum):
    HEAD_OF = "->"
    ABOVE = "->>"
    JUST_BEFORE = "<"
    BEFORE = "<<"
    # As written: a multiword token counts as one.
    TOKEN_BEFORE = "token"
    SAME = "="
    DIFFERENT = "<>"


class Link(NamedTuple):
    first: str
    tie: Tie
    second: str
    # What SAME and DIFFERENT compare.
    fields: tuple[str, ...] = ()


class Clauses(NamedTuple):
    # In the order in which they were first named.
    nodes: dict[str, list[Test]]
    links: list[Link]


@dataclass(frozen=True)
class Pattern:
    wanted: Clauses
    # A match is dropped if any of these can be added to it.
    unwanted: tuple[Clauses, ...] = ()

    @property
    def names(self) -> list[str]:
        return list(self.wanted.nodes)
