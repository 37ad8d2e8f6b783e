"""Disputes over where sentences end, which arise when copies are merged."""

from collections import defaultdict
from typing import NamedTuple

from kathdesk.project.assignments import descendants
from kathdesk.project.records import VOID, Kind, Record, to_data
from kathdesk.project.reshaping import carry_layers
from kathdesk.project.store import Project


class BoundaryDispute(NamedTuple):
    # The sentence that was split or joined.
    parent: str
    reshapes: tuple[Record, ...]
    # Those who worked on it as it stood, unknown to whoever split or joined it.
    kept_by: tuple[str, ...]
    # The sentences that wait for it.
    keys: frozenset[str]

    @property
    def choices(self) -> list[Record | None]:
        """None leaves the sentence as it was."""
        return [*self.reshapes, None]

    def outcome(self, choice: Record | None) -> set[str]:
        """The sentences that this stretch of text would be."""
        parents: set[str] = {key for reshape in self.reshapes for key in reshape.details["parents"]}
        if choice is None:
            return parents
        return parents.difference(choice.details["parents"]).union(choice.details["children"])


def boundary_disputes(project: Project) -> list[BoundaryDispute]:
    by_parent = defaultdict(list)
    for _, reshape in sorted(project.all_current(Kind.RESHAPE).items()):
        for parent in reshape.details["parents"]:
            by_parent[parent].append(reshape)
    disputes = []
    for parent, reshapes in by_parent.items():
        # The same split, made in two copies, has a record from each.
        seen = {
            revision
            for reshape in reshapes
            for record in project.tips(reshape.subject)
            if record.status != VOID
            for revision in record.details.get("saw", ())
        }
        unseen = [
            record.layer
            for record in project.tips(parent)
            if record.is_persons and record.original not in seen
        ]
        if len(reshapes) > 1 or unseen:
            waiting = frozenset(descendants(project, {parent}) - {parent})
            disputes.append(BoundaryDispute(parent, tuple(reshapes), tuple(sorted(set(unseen))), waiting))
    return disputes


def boundary_dispute_over(project: Project, key: str) -> BoundaryDispute | None:
    disputes = boundary_disputes(project) if project.entry(key).origin else ()
    return next((dispute for dispute in disputes if key in dispute.keys), None)


def settle_boundary(
    project: Project, dispute: BoundaryDispute, winner: Record | None, author: str, step: str = ""
) -> None:
    """Keep one split or join, or with None the sentence as it was. The others' records stay in the file."""
    losers = [reshape for reshape in dispute.reshapes if reshape != winner]
    gone = descendants(project, {key for loser in losers for key in loser.details["children"]})
    losers += [
        reshape
        for reshape in project.all_current(Kind.RESHAPE).values()
        if gone.intersection(reshape.details["parents"])
    ]
    # The void records name the sentences too, so that undo and redo know which ones come and go.
    changes = [loser.restored()._replace(status=VOID, copy_of="") for loser in losers]
    if winner:
        saw = [r.original for key in winner.details["parents"] for r in project.tips(key) if r.is_persons]
        changes.append(winner.restored()._replace(data=to_data(**{**winner.details, "saw": saw}), copy_of=""))
    with project.database.transaction():
        project.commit(changes, author, step)
        if winner:
            carry_layers(project, winner)
