"""Uniting two copies' sentences, which may have been imported in another order or under another file name."""

from collections.abc import Iterable

from kathdesk.project.records import VOID, Entry, Kind, Record
from kathdesk.project.store import Project
from kathdesk.treebank.source import Split

# What any copy has held out stays held out.
_SPLIT_PRECEDENCE: tuple[str, ...] = (Split.TEST, Split.DEV, Split.TRAIN)


def unite_entries(project: Project, theirs: Iterable[Entry]) -> int:
    """Return how many are new. Each field goes to a minimum, which no order of merging can change."""
    ours = {entry.key: entry for entry in project.entries(replaced_too=True)}
    united = dict(ours)
    for entry in theirs:
        known = united.setdefault(entry.key, entry)
        if known != entry:
            split = min(known.split, entry.split, key=_SPLIT_PRECEDENCE.index)
            united[entry.key] = Entry._make(map(min, known, entry))._replace(split=split)
    _follow_parents(project, united)
    changed = [entry for key, entry in united.items() if ours.get(key) != entry]
    project.database.write_many("INSERT OR REPLACE INTO sentences VALUES (?, ?, ?, ?, ?, ?, ?)", changed)
    return len(united) - len(ours)


def _follow_parents(project: Project, entries: dict[str, Entry]) -> None:
    """What a split or a join made stays where its parents are, and in the test split if one of them is."""
    parents: dict[str, list[str]] = {}
    for origin in {entry.origin for entry in entries.values()} - {""}:
        for record in filter(_is_reshape, project.history(origin)):
            parents[origin] = record.details["parents"]
    before = dict(entries)
    # A child's position extends its first parent's, so parents come first, apart from a join's later ones.
    children = sorted((e for e in entries.values() if parents.get(e.origin)), key=lambda e: len(e.position))
    for _ in children:
        for key in (child.key for child in children):
            child = entries[key]
            elders = [entries[parent] for parent in parents[child.origin]]
            first = elders[0].position
            split = min((child.split, *(elder.split for elder in elders)), key=_SPLIT_PRECEDENCE.index)
            entries[key] = child._replace(position=first + child.position[len(first) :], split=split)
        if entries == before:
            return
        before = dict(entries)


def _is_reshape(record: Record) -> bool:
    return record.kind == Kind.RESHAPE and record.status != VOID
