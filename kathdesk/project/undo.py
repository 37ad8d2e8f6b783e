"""Undo and redo, for records of every kind. Both add records; neither removes any."""

import json
from typing import NamedTuple

from kathdesk.project.records import VOID, Change, Record
from kathdesk.project.store import Project


class Step(NamedTuple):
    label: str
    # What the step first added.
    records: list[Record]


def undo(project: Project, author: str) -> Step | None:
    return _turn(project, author, undoing=True)


def redo(project: Project, author: str) -> Step | None:
    return _turn(project, author, undoing=False)


def _turn(project: Project, author: str, *, undoing: bool) -> Step | None:
    with project.database.transaction():
        found = project.database.rows(
            "SELECT number, label, records FROM steps WHERE author = ? AND undone = ?"
            f" ORDER BY number {'DESC' if undoing else 'ASC'} LIMIT 1",
            [author, not undoing],
        )
        if not found:
            return None
        number, label, named = found[0]
        records = [project.record(subject, record_id) for subject, record_id in json.loads(named)]
        if undoing:
            project.append([_state_before(project, record) for record in reversed(records)], author)
        else:
            project.append([record.restored() for record in records], author)
        project.database.rows("UPDATE steps SET undone = ? WHERE number = ?", [undoing, number])
    return Step(label, records)


def _state_before(project: Project, record: Record) -> Change:
    if not record.parents:
        return Change(record.kind, record.subject, record.layer, VOID)
    # Parents are listed with the current one last.
    return project.record(record.subject, record.parents.split()[-1]).restored()


def last_subject(project: Project, author: str) -> str | None:
    """What the person last worked on."""
    found = project.database.rows(
        "SELECT json_extract(records, '$[0][0]') FROM steps WHERE author = ? AND undone = 0"
        " ORDER BY number DESC LIMIT 1",
        [author],
    )
    return str(found[0][0]) if found else None


def subjects_worked_on(project: Project, author: str) -> set[str]:
    """On this copy, as against what a merge has brought."""
    steps = project.database.rows("SELECT records FROM steps WHERE author = ?", [author])
    return {subject for (named,) in steps for subject, _ in json.loads(named)}
