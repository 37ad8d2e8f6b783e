"""The mechanical mends across a whole project. No sentence is reopened by them."""

from collections import Counter
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.history import Difference, differences
from kathdesk.project.records import VOID, Change, Kind, Record
from kathdesk.project.store import Project
from kathdesk.treebank.checks import Mend, mend, mends_needed
from kathdesk.treebank.conllu_format import format_sentence


class Mending(NamedTuple):
    """What one sentence needs, in any of its layers."""

    key: str
    name: str
    kinds: tuple[Mend, ...]
    # In the first layer that needs any.
    differences: tuple[Difference, ...]


def plan_mends(project: Project, progress: Progress = unwatched) -> list[Mending]:
    entries = project.entries()
    plan = []
    for done, entry in enumerate(entries):
        progress(done, len(entries))
        sentences = [record.sentence for record in _mendable(project, entry.key)]
        if needs := [(sentence, needed) for sentence in sentences if (needed := mends_needed(sentence))]:
            kinds = tuple(kind for kind in Mend if any(kind in needed for _, needed in needs))
            faulty = needs[0][0]
            plan.append(Mending(entry.key, entry.name, kinds, tuple(differences(faulty, mend(faulty)))))
    return plan


def apply_mends(
    project: Project, plan: list[Mending], person: str, label: str, progress: Progress = unwatched
) -> list[Record]:
    """Mend the planned sentences as they are now, as one undo step."""
    changes: list[Change] = []
    with project.database.transaction():
        for done, mending in enumerate(plan):
            progress(done, len(plan))
            for record in _mendable(project, mending.key):
                if (block := format_sentence(mend(record.sentence))) != record.conllu:
                    # As a copy of the same original, it is what any ruling saw.
                    changes.append(record.restored()._replace(conllu=block))
        return project.commit(changes, person, label)


def _mendable(project: Project, key: str) -> list[Record]:
    """Rival versions are left alone: a record over both would settle them unseen."""
    tips = [record for record in project.tips(key) if record.kind in (Kind.REVISION, Kind.RULING)]
    rivals = Counter((record.kind, record.layer) for record in tips)
    return [record for record in tips if record.status != VOID and rivals[record.kind, record.layer] == 1]
