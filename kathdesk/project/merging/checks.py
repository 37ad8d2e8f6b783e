"""Refusing another copy's records before they can harm this project, which never removes one."""

from collections.abc import Callable, Container, Mapping, Sequence

from kathdesk.errors import UserError
from kathdesk.project.records import VOID, Entry, Kind, Record, Status
from kathdesk.treebank.conllu_format import parse_conllu
from kathdesk.treebank.source import Split

_TYPES = tuple(Record.__annotations__.values())
_LISTS = {Kind.RESHAPE: ("parents", "children"), Kind.ASSIGNMENT: ("people", "twice")}


def check_arrivals(
    name: str,
    entries: Sequence[Entry],
    records: Mapping[tuple[str, str], Record],
    known: Container[tuple[str, str]],
    tick: Callable[[], object],
) -> None:
    splits = set(Split)
    damaged = UserError(f"{name} is damaged, or was not copied whole. Nothing of it was merged.")
    if not all(set(map(type, entry)) == {str} and entry.split in splits for entry in entries):
        raise damaged
    keys = {entry.key for entry in entries}
    for record in records.values():
        tick()
        try:
            named = record.parents.split() + record.copy_of.split() * (record.kind == Kind.RULING)
            parents = [(record.subject, earlier) for earlier in named]
            is_sound = _is_sound(record, keys) and all(p in records or p in known for p in parents)
        except (ValueError, TypeError, LookupError, AttributeError, UserError) as error:
            raise damaged from error
        if not is_sound:
            raise damaged


def _is_sound(record: Record, keys: set[str]) -> bool:
    kind, details = Kind(record.kind), record.details
    if tuple(map(type, record)) != _TYPES or not isinstance(details, dict):
        return False
    if record.status == VOID:
        return True
    if kind in (Kind.REVISION, Kind.RULING):
        Status(record.status)
        draft = record.draft
        (read,) = parse_conllu(record.conllu, record.id)
        words = range(1, len(read.words) + 1)
        return (
            record.subject in keys
            and len(draft.sentence.words) == len(words)
            and all(
                word in words and field in read.words[0]._fields
                for word, field in draft.decided | draft.guessed
            )
        )
    lists = [details[name] for name in _LISTS.get(kind, ())]
    if kind == Kind.RESHAPE:
        return all(named and keys.issuperset(named) for named in lists)
    return all(isinstance(named, list) and set(map(type, named)) <= {str} for named in lists)
