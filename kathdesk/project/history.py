"""Who changed what in a sentence."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from kathdesk.project.blind import may_see_machines, may_see_people
from kathdesk.project.records import PARSER, VOID, Kind, Record, Status
from kathdesk.project.reshaping import lineage
from kathdesk.project.store import Project
from kathdesk.treebank.alignment import align_words
from kathdesk.treebank.draft import Cell
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.fields import free_comments


class Happening(Enum):
    IMPORTED = auto()
    PARSED = auto()
    EDITED = auto()
    RULED = auto()
    # By an undo or a redo.
    RESTORED = auto()
    MENDED = auto()
    SPLIT = auto()
    JOINED = auto()


class Difference(NamedTuple):
    form: str
    # A column's name; "word" for one that came or went; "line" for a comment, multiword token or empty node.
    field: str
    before: str
    after: str


class Event(NamedTuple):
    record: Record
    happening: Happening
    # Empty where it did not change.
    new_status: str
    differences: tuple[Difference, ...]
    # How many of its own guesses the parser changed in the same step. They are not among the differences.
    moved: int = 0


class History(NamedTuple):
    # The latest first.
    events: list[Event]
    # How many records blind work keeps back.
    hidden: int


def history_of(project: Project, key: str, person: str) -> History:
    people, machines = may_see_people(project, key, person), may_see_machines(project, key, person)
    events, hidden = [], 0
    for subject in reversed(lineage(project, key)):
        if origin := project.entry(subject).origin:
            for reshape in project.current(Kind.RESHAPE, origin).values():
                happening = Happening.SPLIT if len(reshape.details["parents"]) == 1 else Happening.JOINED
                events.append(Event(reshape, happening, "", ()))
        records = _in_time(project, subject)
        by_id = {record.id: record for record in records}
        imported = next((r for r in records if r.status == Status.UNTOUCHED and r.layer != PARSER), None)
        for record in records:
            if not (machines if record.status == Status.UNTOUCHED else people or record.layer == person):
                hidden += 1
            elif "from" not in record.details or record.copy_of:
                parent = by_id.get(record.parents.rpartition(" ")[2])
                start = imported if machines and record.status != Status.UNTOUCHED else None
                events.append(_event(record, parent if parent and parent.conllu else start, by_id))
    return History(events[::-1], hidden)


def differences(before: Sentence, after: Sentence, ignored: Collection[Cell] = ()) -> Iterator[Difference]:
    moved = align_words(before.forms, after.forms)
    for number, was in enumerate(before.words, 1):
        if number not in moved:
            yield Difference(was.form, "word", was.form, "")
            continue
        now = after.word(moved[number])
        old_head, new_head = before.heads[number - 1], after.heads[moved[number] - 1]
        for field in Token._fields[1:]:
            if (moved[number], field) in ignored:
                continue
            if field == "head":
                # A head that was split, merged or deleted is told once, as a word.
                if (moved.get(old_head, new_head) if old_head else old_head) != new_head:
                    yield Difference(now.form, field, _name(before, old_head), _name(after, new_head))
            elif getattr(was, field) != getattr(now, field) and (
                field != "deps" or before.forms == after.forms
            ):
                yield Difference(now.form, field, getattr(was, field), getattr(now, field))
    kept = set(moved.values())
    yield from (Difference(w.form, "word", "", w.form) for n, w in enumerate(after.words, 1) if n not in kept)
    old, new = _other_lines(before), _other_lines(after)
    yield from (Difference("", "line", line, "") for line in old if line not in new)
    yield from (Difference("", "line", "", line) for line in new if line not in old)


def _in_time(project: Project, key: str) -> list[Record]:
    """The order in which this copy came by them, in which each record follows its parents."""
    rows = project.database.rows(
        "SELECT * FROM records WHERE subject = ? AND kind IN (?, ?) ORDER BY rowid",
        [key, Kind.REVISION, Kind.RULING],
    )
    return list(map(Record._make, rows))


def _event(record: Record, before: Record | None, by_id: dict[str, Record]) -> Event:
    if record.status == VOID:
        return Event(record, Happening.RESTORED, Status.UNTOUCHED, ())
    if record.copy_of:
        same = by_id.get(record.copy_of, record).conllu == record.conllu
        happening = Happening.RESTORED if same else Happening.MENDED
    elif record.kind == Kind.RULING:
        happening = Happening.RULED
    elif not record.author:
        return Event(record, Happening.PARSED if record.layer == PARSER else Happening.IMPORTED, "", ())
    else:
        happening = Happening.EDITED
    guessed = record.draft.guessed if happening == Happening.EDITED else frozenset()
    found = list(differences(before.sentence, record.sentence, guessed)) if before else []
    moved = 0
    if before and before.sentence.is_labelled and guessed:
        moved = len(list(differences(before.sentence, record.sentence))) - len(found)
    if before and not before.sentence.is_labelled:
        # The parser filled the tree in. What the person did is what they decided.
        decided = {(record.sentence.word(word).form, field) for word, field in record.draft.decided}
        found = [d for d in found if d.before != EMPTY or (d.form, d.field) in decided]
    new_status = "" if before and before.status == record.status else record.status
    return Event(record, happening, new_status, tuple(found), moved)


def _name(sentence: Sentence, head: int | None) -> str:
    return EMPTY if head is None else sentence.word(head).form if head else "root"


def _other_lines(sentence: Sentence) -> list[str]:
    return [*free_comments(sentence), *(f"[{token.form}]" for token in sentence.tokens if not token.is_word)]
