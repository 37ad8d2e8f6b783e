"""Where each sentence stands, given what people have confirmed and what the lead has ruled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication.boundaries import boundary_dispute_over, boundary_disputes
from kathdesk.project.assignments import assignments, people_required
from kathdesk.project.records import PARSER, SOURCE, VOID, Kind, Record, Status
from kathdesk.project.store import Project
from kathdesk.treebank.comparison.consensus import (
    analysis_of,
    consensus,
    syntax_of,
    without_guessed_morphology,
)
from kathdesk.treebank.draft import Cell, Draft, without_labels


class Standing(StrEnum):
    OPEN = "not confirmed yet"
    HALF_DONE = "waiting for a second person"
    DISPUTED = "disputed"
    REOPENED = "changed since the ruling"
    FLAGGED = "flagged"
    EXCLUDED = "excluded"
    ADJUDICATED = "adjudicated"


NEEDS_RULING = (Standing.DISPUTED, Standing.REOPENED, Standing.FLAGGED)


@dataclass(frozen=True)
class Verdict:
    standing: Standing
    # The adjudicated analysis, with the decisions of everyone who checked it.
    draft: Draft | None = None
    # Those who confirmed it, and whoever ruled on it.
    checked_by: tuple[str, ...] = ()
    reason: str = ""
    ruled_by: str = ""


def verdict_on(project: Project, key: str) -> Verdict:
    if boundary_dispute_over(project, key):
        return Verdict(Standing.DISPUTED)
    return _judge(attributed_tips(project, key), people_required(project, key))


def verdicts(project: Project) -> dict[str, Verdict]:
    """Every sentence's verdict, in document order."""
    return dict(each_verdict(project))


def each_verdict(project: Project, progress: Progress = unwatched) -> Iterator[tuple[str, Verdict]]:
    rows = project.database.rows(
        "SELECT subject FROM tips WHERE kind IN (?, ?) AND status != ?",
        [Kind.REVISION, Kind.RULING, Status.UNTOUCHED],
    )
    touched = {key for (key,) in rows}
    twice = {key for assignment in assignments(project).values() for key in assignment.twice}
    waiting = {key for dispute in boundary_disputes(project) for key in dispute.keys}
    keys, untouched = project.sentence_keys(), Verdict(Standing.OPEN)
    for done, key in enumerate(keys):
        progress(done, len(keys))
        if key in waiting:
            yield key, Verdict(Standing.DISPUTED)
        elif key in touched:
            yield key, _judge(attributed_tips(project, key), 2 if key in twice else 1)
        else:
            yield key, untouched


def attributed_tips(project: Project, key: str) -> list[Record]:
    return [
        as_first_made(project, record) if record.kind == Kind.RULING else record
        for record in project.tips(key)
    ]


def as_first_made(project: Project, ruling: Record) -> Record:
    """Whoever brings a ruling back by undo, or mends its Unicode form, did not rule."""
    if not ruling.copy_of:
        return ruling
    first = project.record(ruling.subject, ruling.copy_of)
    return ruling._replace(author=first.author, time=first.time)


def peoples_versions(tips: Sequence[Record]) -> list[Record]:
    """Each person's revision, by name. Someone who changed it on two machines has two."""
    people = [record for record in tips if record.is_persons]
    people.sort(key=lambda record: (record.layer, record.status != Status.CONFIRMED, -record.depth))
    if len({record.layer for record in people}) == len(people):
        return people
    distinct: dict[object, Record] = {}
    for record in people:
        objection = record.status if record.status in (Status.FLAGGED, Status.EXCLUDED) else ""
        distinct.setdefault((record.layer, objection, analysis_of(record.sentence)), record)
    return list(distinct.values())


def current_rulings(tips: Sequence[Record]) -> list[Record]:
    """There are several where two copies were ruled on apart."""
    return [record for record in tips if record.kind == Kind.RULING and record.status != VOID]


def unseen_by(ruling: Record, tips: Sequence[Record]) -> list[Record]:
    saw = ruling.details.get("saw", ())
    return [record for record in tips if record.is_persons and record.original not in saw]


def _judge(tips: Sequence[Record], required: int) -> Verdict:
    people = peoples_versions(tips)
    rulings = current_rulings(tips)
    if not rulings:
        return _judge_people(people, tips, required)
    ruling = rulings[-1]
    if ruling.status == Status.IN_PROGRESS or (
        len(rulings) > 1 and len({(rival.status, analysis_of(rival.sentence)) for rival in rulings}) > 1
    ):
        return Verdict(Standing.DISPUTED)
    newer = min((unseen_by(rival, tips) for rival in rulings), key=len)
    if not newer:
        return _as_ruled(ruling, people)
    verdict = _judge_people(people, tips, required)
    # People cannot overturn a ruling by agreeing again on what was overruled, unless the lead joins them.
    if verdict.draft and (
        any(_overrules(record, ruling) for record in newer)
        or (ruling.status == Status.CONFIRMED and _upholds(verdict.draft, ruling.draft))
    ):
        return verdict
    flagged = any(record.status == Status.FLAGGED for record in newer)
    return verdict if flagged else Verdict(Standing.REOPENED)


def _overrules(revision: Record, ruling: Record) -> bool:
    """Only by the lead's own edits: confirming the imported labels as they stand must not undo a ruling."""
    if (revision.layer, revision.status, ruling.status) != (
        ruling.author,
        Status.CONFIRMED,
        Status.CONFIRMED,
    ):
        return False
    own, ruled = revision.draft, ruling.draft
    return own.sentence.forms == ruled.sentence.forms and _has_cells(own, ruled, ruled.decided - own.decided)


def _has_cells(draft: Draft, ruled: Draft, cells: Iterable[Cell]) -> bool:
    return all(
        getattr(draft.sentence.word(word), field) == getattr(ruled.sentence.word(word), field)
        for word, field in cells
    )


def _upholds(agreed: Draft, ruled: Draft) -> bool:
    return syntax_of(agreed.sentence) == syntax_of(ruled.sentence) and _has_cells(
        agreed, ruled, ruled.decided
    )


def _as_ruled(ruling: Record, people: Sequence[Record]) -> Verdict:
    reason = ruling.details.get("reason", "")
    if ruling.status == Status.EXCLUDED:
        return Verdict(Standing.EXCLUDED, reason=reason, ruled_by=ruling.author)
    names = [record.layer for record in people if record.status == Status.CONFIRMED]
    checked_by = tuple(dict.fromkeys([*names, ruling.author]))
    draft = without_guessed_morphology(ruling.draft)
    return Verdict(Standing.ADJUDICATED, draft, checked_by, reason, ruling.author)


def _judge_people(people: Sequence[Record], tips: Sequence[Record], required: int) -> Verdict:
    confirmed, flagged, excluded = (
        [record for record in people if record.status == status]
        for status in (Status.CONFIRMED, Status.FLAGGED, Status.EXCLUDED)
    )
    if flagged:
        return Verdict(Standing.FLAGGED, reason=flagged[0].details.get("reason", ""))
    if len({record.layer for record in people}) < len(people) or (excluded and confirmed):
        return Verdict(Standing.DISPUTED)
    if excluded:
        return Verdict(Standing.EXCLUDED, reason=excluded[0].details.get("reason", ""))
    if len(confirmed) < required:
        return Verdict(Standing.HALF_DONE if confirmed else Standing.OPEN)
    drafts = [record.draft for record in confirmed]
    agreed = without_guessed_morphology(drafts[0]) if len(drafts) == 1 else _agreed(drafts, tips)
    if agreed is None:
        return Verdict(Standing.DISPUTED)
    return Verdict(Standing.ADJUDICATED, agreed, tuple(record.layer for record in confirmed))


def _agreed(drafts: Sequence[Draft], tips: Sequence[Record]) -> Draft | None:
    imported = [r for r in tips if r.kind == Kind.REVISION and r.status == Status.UNTOUCHED]
    imported.sort(key=lambda record: (record.layer != SOURCE, record.layer == PARSER, record.layer))
    return consensus(drafts, imported[0].sentence if imported else without_labels(drafts[0].sentence))
