"""Where the test split touches the training split."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from kathdesk.project.records import Entry, Kind, Record
from kathdesk.project.store import Project
from kathdesk.treebank.greek import letters
from kathdesk.treebank.source import Split


class Overlap(NamedTuple):
    # A released sentence, and the sentences behind or beside it, each with the split that it had.
    entry: Entry
    others: tuple[Entry, ...]

    @property
    def described(self) -> str:
        return ", ".join(f"{other.name} ({part_of(other)})" for other in self.others)


def part_of(entry: Entry) -> Split:
    """The dev split is released as train."""
    return Split.TEST if entry.split == Split.TEST else Split.TRAIN


def joins_across_splits(project: Project, entries: Iterable[Entry]) -> list[Overlap]:
    reshapes = project.all_current(Kind.RESHAPE)
    made = [Overlap(entry, _as_imported(project, reshapes, entry)) for entry in entries if entry.origin]
    return [overlap for overlap in made if len(set(map(part_of, overlap.others))) > 1]


def duplicates_across_splits(texts: Iterable[tuple[Entry, str]]) -> list[Overlap]:
    """Test sentences whose letters a training sentence repeats, whatever the accents and punctuation."""
    spelled = [(entry, "".join(filter(str.isalnum, letters(text))) or text) for entry, text in texts]
    in_train = defaultdict(list)
    for entry, text in spelled:
        if part_of(entry) == Split.TRAIN:
            in_train[text].append(entry)
    tests = [(entry, text) for entry, text in spelled if part_of(entry) == Split.TEST]
    return [Overlap(entry, tuple(in_train[text])) for entry, text in tests if text in in_train]


def _as_imported(project: Project, reshapes: dict[str, Record], entry: Entry) -> tuple[Entry, ...]:
    seen: dict[str, Entry] = {}
    waiting = [entry]
    while waiting:
        each = waiting.pop(0)
        if each.key not in seen and seen.setdefault(each.key, each).origin in reshapes:
            waiting += map(project.entry, reshapes[each.origin].details["parents"])
    return tuple([each for each in seen.values() if not each.origin])
