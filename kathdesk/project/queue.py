"""Which sentences a person is shown, and in what order."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from kathdesk.progress import Progress, unwatched
from kathdesk.project.assignments import keys_assigned_to
from kathdesk.project.records import Kind, Status
from kathdesk.project.store import Project
from kathdesk.project.work import expected_errors, open_work
from kathdesk.treebank.greek import fold
from kathdesk.treebank.sentence import Sentence

TO_DO = frozenset({Status.UNTOUCHED, Status.IN_PROGRESS})


class Order(Enum):
    DOCUMENT = auto()
    DOUBTFUL = auto()
    FLAGGED = auto()
    INVALID = auto()


class QueueChoice(NamedTuple):
    statuses: frozenset[Status] = frozenset(Status)
    order: Order = Order.DOCUMENT
    # Part of the id, or of the text as the person has corrected it; accents and case are ignored.
    containing: str = ""
    assigned_only: bool = False


def queue_keys(
    project: Project,
    person: str,
    choice: QueueChoice,
    is_invalid: Callable[[Sentence], bool],
    progress: Progress = unwatched,
) -> list[str]:
    statuses = project.statuses(person)
    if wanted := fold(choice.containing):
        texts = {key: own.sentence.text for key, own in project.all_current(Kind.REVISION, person).items()}
        keys = [
            entry.key
            for entry in project.entries()
            if wanted in fold(texts.get(entry.key, entry.text)) or wanted in fold(entry.name)
        ]
    else:
        keys = project.sentence_keys()
    keys = [key for key in keys if statuses.get(key, Status.UNTOUCHED) in choice.statuses]
    if choice.assigned_only:
        assigned = set(keys_assigned_to(project, person))
        keys = [key for key in keys if key in assigned]
    if choice.order == Order.DOUBTFUL:
        errors = expected_errors(project)
        keys.sort(key=lambda key: -errors.get(key, 0))
    elif choice.order == Order.FLAGGED:
        keys.sort(key=lambda key: statuses.get(key) != Status.FLAGGED)
    elif choice.order == Order.INVALID:
        invalid = set()
        for done, key in enumerate(keys):
            progress(done, len(keys))
            sentence = open_work(project, key, person).sentence
            if sentence.is_labelled and is_invalid(sentence):
                invalid.add(key)
        keys.sort(key=lambda key: key not in invalid)
    return keys
