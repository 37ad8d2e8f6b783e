"""Disputes of one kind across the project, such as obl against nmod, and ruling on them together."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.blind import may_compare
from kathdesk.project.records import Change, Kind, Status
from kathdesk.project.rulings.cases import Case, keys_to_rule, open_case
from kathdesk.project.store import Project
from kathdesk.treebank.comparison import Dispute, take_side
from kathdesk.treebank.tree import confirmation_obstacles


class Pattern(NamedTuple):
    # "deprel" or "upos".
    field: str
    first_label: str
    second_label: str


class Instance(NamedTuple):
    case: Case
    dispute: Dispute
    word: int


class Batch(NamedTuple):
    changes: list[Change]
    disputes: int
    # Words outside the pattern that change too, because they hang together with one in it.
    other_words: int

    @property
    def finished(self) -> int:
        return sum(change.status == Status.CONFIRMED for change in self.changes)


def find_patterns(
    project: Project, person: str, first: str, second: str, progress: Progress = unwatched
) -> dict[Pattern, list[Instance]]:
    """The open disputes between two layers. Equal relations mean that only the head is disputed."""
    patterns = defaultdict(list)
    layers = project.layers()
    machines = [layer for layer in (first, second) if not layers.get(layer)]
    keys = [key for key in keys_to_rule(project, machines, progress) if may_compare(project, key, person)]
    for done, key in enumerate(keys):
        progress(done, len(keys))
        case = open_case(project, key, machines)
        for dispute in case.open_disputes:
            one, other = dispute.option_of(first), dispute.option_of(second)
            if one is None or other is None:
                continue
            differing = {cell for cell, label in one.labels.items() if label != other.labels[cell]}
            shown = {(word, "deprel" if field == "head" else field) for word, field in differing}
            for word, field in sorted(shown):
                if field in ("deprel", "upos"):
                    agreed = getattr(case.draft.sentence.word(word), field)
                    labels = (option.labels.get((word, field), agreed) for option in (one, other))
                    patterns[Pattern(field, *labels)].append(Instance(case, dispute, word))
    return dict(patterns)


def plan_batch(instances: Collection[Instance], side: str, reason: str = "") -> Batch:
    """Commit the changes together, and they are one undo step."""
    by_key = defaultdict(list)
    for instance in instances:
        by_key[instance.case.key].append(instance)
    changes, disputes, other_words = [], 0, 0
    for group in by_key.values():
        taken = list({instance.dispute.cells: instance.dispute for instance in group}.values())
        changes.append(_ruling(group[0].case, taken, side, reason))
        disputes += len(taken)
        other_words += len({word for dispute in taken for word in dispute.words} - {i.word for i in group})
    return Batch(changes, disputes, other_words)


def is_current(project: Project, instances: Collection[Instance]) -> bool:
    """Whether nobody has ruled on these sentences since they were listed."""
    now = (project.current(Kind.RULING, instance.case.key).get("") for instance in instances)
    then = (instance.case.ruling for instance in instances)
    return [ruling and ruling.id for ruling in now] == [ruling and ruling.id for ruling in then]


def _ruling(case: Case, disputes: Sequence[Dispute], side: str, reason: str) -> Change:
    draft = case.draft
    for dispute in disputes:
        draft = take_side(draft, case.sides, dispute, side)
    # A batch shows only the disputed words, so it finishes no sentence that nobody has read whole.
    finished = (
        case.is_confirmed_by_someone
        and not (case.remarks or case.boundary)
        and all(dispute.is_settled(draft) for dispute in case.disputes)
        and not confirmation_obstacles(draft.sentence)
    )
    return case.change(draft, Status.CONFIRMED if finished else Status.IN_PROGRESS, reason or case.reason)
