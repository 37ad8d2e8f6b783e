"""The list of sentences before an adjudicator."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kathdesk.progress import Progress
from kathdesk.project.adjudication.standing import Standing, each_verdict
from kathdesk.project.blind import may_compare
from kathdesk.project.records import PARSER
from kathdesk.project.rulings.cases import awaits_ruling
from kathdesk.project.store import Project
from kathdesk.treebank.comparison.groups import warm_up


class Wish(NamedTuple):
    # The machines' layers to compare. None compares the imported ones, where there are several.
    layers: list[str] | None
    with_ruled: bool
    # Sentences to list whether or not they wait.
    kept: frozenset[str]


@dataclass
class Listing:
    keys: list[str] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)
    standings: dict[str, Standing] = field(default_factory=dict)
    ruled: set[str] = field(default_factory=set)
    # How many more blind work hides from this person.
    hidden: int = 0
    # Every machine's layer, and whether it is compared.
    machines: dict[str, bool] = field(default_factory=dict)


def draw_up(project: Project, person: str, wish: Wish, progress: Progress) -> Listing:
    warm_up()
    machines = [layer for layer, is_persons in project.layers().items() if not is_persons]
    imported = [layer for layer in machines if layer != PARSER]
    chosen = (imported if len(imported) > 1 else []) if wish.layers is None else wish.layers
    compared = set(chosen).intersection(machines)
    listing = Listing(machines={layer: layer in compared for layer in machines})
    for key, verdict in each_verdict(project, progress):
        waits = awaits_ruling(project, key, verdict, compared)
        if not (waits or key in wish.kept or (wish.with_ruled and verdict.ruled_by)):
            continue
        if not may_compare(project, key, person):
            listing.hidden += waits
            continue
        listing.places[key], listing.standings[key] = len(listing.keys), verdict.standing
        listing.keys.append(key)
        if verdict.ruled_by:
            listing.ruled.add(key)
    return listing
