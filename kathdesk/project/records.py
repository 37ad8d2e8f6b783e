"""What a project holds: sentences' identities, and records that are only ever added."""

import hashlib
import json
from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from kathdesk.treebank.conllu_format import restore_sentence
from kathdesk.treebank.draft import Cell, Draft
from kathdesk.treebank.sentence import Sentence

SOURCE = "source"
PARSER = "parser"
ADJUDICATED = "adjudicated"


class Kind(StrEnum):
    # subject: a sentence. One state of it in one layer.
    REVISION = "revision"
    # subject: a sentence. data: "saw", the `original` of each revision that the lead had before them.
    RULING = "ruling"
    # subject: the `origin` of its children. data: "parents" and "children", as sentence keys.
    RESHAPE = "reshape"
    # subject: a document. data: "people", and "twice", the keys of the sentences that need two of them.
    ASSIGNMENT = "assignment"
    # subject: a sentence. Each note has a layer of its own, so notes never rival each other.
    NOTE = "note"
    # subject: the setting's name. data: "value".
    SETTING = "setting"


class Status(StrEnum):
    """A revision that is not untouched is a person's."""

    UNTOUCHED = "untouched"
    IN_PROGRESS = "in progress"
    CONFIRMED = "confirmed"
    FLAGGED = "flagged"
    EXCLUDED = "excluded"


# The status of a record that says "there is nothing here any more", as when a first edit is undone.
VOID = "void"


class Entry(NamedTuple):
    """A sentence's identity, fixed at first import."""

    key: str
    # Sorts into document order. A child's position extends its parent's.
    position: str
    document: str
    split: str
    # The sent_id.
    name: str
    text: str
    # The subject of the split or join that made it, if any.
    origin: str = ""


class Change(NamedTuple):
    """What a new record should say. The project adds its id, parents, author and time."""

    kind: str
    subject: str
    layer: str = ""
    status: str = ""
    data: str = ""
    conllu: str = ""
    copy_of: str = ""


class Record(NamedTuple):
    """Records with the same kind, subject and layer form one history, ordered by their parents."""

    kind: str
    subject: str
    layer: str
    status: str
    # A JSON object, or nothing.
    data: str
    conllu: str
    # Set by undo and redo: the record whose content this one brings back.
    copy_of: str
    id: str
    # Ids, separated by spaces. There are several where this record settles rival ones.
    parents: str
    # One more than the deepest parent.
    depth: int
    # Both are empty for what a machine made or a file held, so that equal imports make equal records.
    author: str
    time: str

    @property
    def details(self) -> dict[str, Any]:
        details: dict[str, Any] = json.loads(self.data or "{}")
        return details

    @property
    def original(self) -> str:
        return self.copy_of or self.id

    @property
    def is_persons(self) -> bool:
        return self.kind == Kind.REVISION and self.status not in (Status.UNTOUCHED, VOID)

    @property
    def sentence(self) -> Sentence:
        return restore_sentence(self.conllu)

    @property
    def draft(self) -> Draft:
        details = self.details
        return Draft(self.sentence, _cells(details.get("decided", {})), _cells(details.get("guessed", {})))

    def restored(self) -> Change:
        return Change(self.kind, self.subject, self.layer, self.status, self.data, self.conllu, self.original)


def to_data(**details: object) -> str:
    given = {name: value for name, value in details.items() if value not in (None, "", {})}
    return json.dumps(given, ensure_ascii=False, separators=(",", ":"), sort_keys=True) if given else ""


def words_by_field(cells: Iterable[Cell]) -> dict[str, list[int]]:
    grouped: dict[str, list[int]] = {}
    for word, field in sorted(cells):
        grouped.setdefault(field, []).append(word)
    return grouped


def digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=12).hexdigest()


def _cells(grouped: dict[str, list[int]]) -> frozenset[Cell]:
    return frozenset((word, field) for field, words in grouped.items() for word in words)
