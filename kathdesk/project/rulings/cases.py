"""A sentence as the adjudicator has it, and the rulings that they add."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication.boundaries import BoundaryDispute, boundary_dispute_over
from kathdesk.project.adjudication.standing import (
    NEEDS_RULING,
    Standing,
    Verdict,
    attributed_tips,
    current_rulings,
    each_verdict,
    peoples_versions,
    unseen_by,
)
from kathdesk.project.records import PARSER, SOURCE, Change, Kind, Record, Status, to_data
from kathdesk.project.rulings.precedents import points_settled
from kathdesk.project.store import Project
from kathdesk.project.work import revision_change, starting_draft
from kathdesk.treebank.comparison import Dispute, Sides, find_disputes, first_draft
from kathdesk.treebank.comparison.consensus import analysis_of, syntax_of, without_guessed_morphology
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.tree import confirmation_obstacles


class Remark(NamedTuple):
    """A person's flag or exclusion."""

    person: str
    status: Status
    reason: str


@dataclass(frozen=True)
class Case:
    key: str
    sides: Sides
    draft: Draft
    # Untouched until a ruling is begun, and in progress again once it is reopened.
    status: Status
    # The latest ruling, finished or not.
    ruling: Record | None
    remarks: tuple[Remark, ...]
    # People's revisions as they were when the case was opened. One that arrives later reopens the ruling.
    saw: tuple[str, ...]
    is_confirmed_by_someone: bool
    # Those whose newer work has reopened the ruling.
    changed_by: tuple[str, ...]
    # It comes before everything else: the sentence itself may go.
    boundary: BoundaryDispute | None

    @cached_property
    def disputes(self) -> list[Dispute]:
        return find_disputes(self.draft, self.sides)

    @property
    def open_disputes(self) -> list[Dispute]:
        return [dispute for dispute in self.disputes if not dispute.is_settled(self.draft)]

    @property
    def reason(self) -> str:
        return str(self.ruling.details.get("reason", "")) if self.ruling else ""

    def change(self, draft: Draft, status: Status, reason: str = "") -> Change:
        """The ruling to commit. Like a revision, it can be confirmed only if it is a tree."""
        revision = revision_change(self.key, "", draft, status, reason)
        points = points_settled(draft, self.sides) if status == Status.CONFIRMED else None
        data = to_data(**json.loads(revision.data or "{}"), saw=self.saw, points=points)
        return revision._replace(kind=Kind.RULING, data=data)


def open_case(project: Project, key: str, layers: Collection[str] = ()) -> Case:
    """`layers` are the machines' to compare. People's are always there, as a ruling overrules them."""
    tips = attributed_tips(project, key)
    people, rulings = peoples_versions(tips), current_rulings(tips)
    revisions = project.revisions(key)
    sides = _sides(people, rulings, revisions, layers) or {SOURCE: starting_draft(revisions)}
    ruling = rulings[-1] if rulings else None
    if ruling is None:
        base = min(sides, key=lambda name: bool(confirmation_obstacles(sides[name].sentence)))
        draft, status = first_draft(sides, base), Status.UNTOUCHED
    elif challengers := [*unseen_by(ruling, tips), *_rivals(rulings)[:-1]]:
        draft, status = _reopened(ruling.draft, challengers), Status.IN_PROGRESS
    else:
        draft, status = ruling.draft, Status(ruling.status)
    remarks = tuple(
        Remark(record.layer, Status(record.status), record.details.get("reason", ""))
        for record in people
        if record.status in (Status.FLAGGED, Status.EXCLUDED)
    )
    saw = tuple(sorted(record.original for record in tips if record.is_persons))
    confirmed = any(record.status == Status.CONFIRMED for record in people)
    changed_by = tuple(sorted({record.layer for record in unseen_by(ruling, tips)})) if ruling else ()
    boundary = boundary_dispute_over(project, key)
    return Case(key, sides, draft, status, ruling, remarks, saw, confirmed, changed_by, boundary)


def keys_to_rule(project: Project, layers: Collection[str] = (), progress: Progress = unwatched) -> list[str]:
    """The sentences that wait for a ruling, and those without one on which `layers` differ from the rest."""
    return [
        key
        for key, verdict in each_verdict(project, progress)
        if awaits_ruling(project, key, verdict, layers)
    ]


def awaits_ruling(project: Project, key: str, verdict: Verdict, layers: Collection[str]) -> bool:
    if verdict.standing in NEEDS_RULING:
        return True
    if not layers or verdict.ruled_by or verdict.standing == Standing.EXCLUDED:
        return False
    tips = project.tips(key)
    machines = {record.layer: record for record in tips if record.status == Status.UNTOUCHED}
    sides = _sides(peoples_versions(tips), (), machines, layers)
    sentences = [side.sentence for side in sides.values()]
    if len(sentences) < 2 or len(set(map(syntax_of, sentences))) > 1:
        return len(sentences) > 1
    # A lemma or features that only one side has are no dispute.
    return len(set(map(analysis_of, sentences))) > 1 and bool(
        find_disputes(first_draft(sides, next(iter(sides))), sides)
    )


def _sides(
    people: Sequence[Record], rulings: Sequence[Record], revisions: dict[str, Record], layers: Collection[str]
) -> dict[str, Draft]:
    names = [record.layer for record in people]
    # Unfinished work is no side yet, unless it rivals the same person's other version or unsettles a ruling.
    changed = unseen_by(rulings[-1], people) if rulings else []
    named = [
        (record.layer, record)
        for record in people
        if record.status != Status.IN_PROGRESS or names.count(record.layer) > 1 or record in changed
    ]
    machines = sorted(
        set(layers).intersection(revisions), key=lambda name: (name != SOURCE, name == PARSER, name)
    )
    named += [(layer, revisions[layer]) for layer in machines if not revisions[layer].is_persons]
    if len(rivals := _rivals(rulings)) > 1:
        named += [(f"⚖ {record.author}", record) for record in rivals]
    sides: dict[str, Draft] = {}
    for name, record in named:
        draft = without_guessed_morphology(record.draft)
        if draft.sentence.is_labelled:
            captions = chain([name], (f"{name} ({number})" for number in count(2)))
            sides[next(caption for caption in captions if caption not in sides)] = draft
    return sides


def _rivals(rulings: Sequence[Record]) -> list[Record]:
    """The rulings that differ, the current one last."""
    distinct = {(record.status, analysis_of(record.sentence)): record for record in rulings}
    return [record for record in rulings if record in distinct.values()]


def _reopened(draft: Draft, challengers: Sequence[Record]) -> Draft:
    """Whatever the newer versions have otherwise is unsettled again."""
    disputes = find_disputes(draft, {record.id: record.draft for record in challengers})
    return Draft(draft.sentence, draft.decided.difference(*(dispute.cells for dispute in disputes)))
