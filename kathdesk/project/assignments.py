"""Who is to do which document, and which sentences are done twice."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.project.records import VOID, Change, Kind, Record, digest, to_data
from kathdesk.project.store import Project


class Assignment(NamedTuple):
    # The first does the whole document. The second, if any, does the sentences in `twice` as well.
    people: tuple[str, ...]
    twice: frozenset[str]


def assign(
    project: Project,
    documents: Sequence[str],
    people: Sequence[str],
    twice_share: float,
    author: str,
    step: str = "",
) -> list[Record]:
    """Deal the documents out so that everyone has about as many sentences. Nobody: take them back."""
    people = list(dict.fromkeys(people))
    if twice_share and len(people) == 1:
        raise UserError("Doing sentences twice takes two people. Choose another, or set the share to 0.")
    keys = keys_by_document(project)
    chosen = sorted((key for document in documents for key in keys[document]), key=digest)
    twice = set(chosen[: round(twice_share * len(chosen))])
    load = dict.fromkeys(people, 0)
    changes = []
    for document in sorted(documents, key=lambda name: -len(keys[name])):
        doubled = [key for key in keys[document] if key in twice]
        readers = sorted(people, key=load.__getitem__)[: 2 if doubled else 1]
        for person, share in zip(readers, (keys[document], doubled), strict=False):
            load[person] += len(share)
        data = to_data(people=readers, twice=doubled)
        changes.append(Change(Kind.ASSIGNMENT, document, status="" if readers else VOID, data=data))
    return project.commit(changes, author, step)


def assignments(project: Project) -> dict[str, Assignment]:
    """By document. What a split or a join makes of a sentence done twice is done twice too."""
    records = project.all_current(Kind.ASSIGNMENT)
    twice = {key for record in records.values() for key in record.details["twice"]}
    inherited = defaultdict(set)
    for key in (descendants(project, twice) - twice) if twice else ():
        inherited[project.entry(key).document].add(key)
    found = {document: Assignment((), frozenset(keys)) for document, keys in inherited.items()}
    for document, record in records.items():
        details = record.details
        found[document] = Assignment(
            tuple(details["people"]), frozenset(details["twice"]) | inherited[document]
        )
    return found


def people_required(project: Project, key: str) -> int:
    entry = project.entry(key)
    record = project.current(Kind.ASSIGNMENT, entry.document).get("")
    if record and key in record.details["twice"]:
        return 2
    reshape = project.current(Kind.RESHAPE, entry.origin).get("") if entry.origin else None
    return max(people_required(project, parent) for parent in reshape.details["parents"]) if reshape else 1


def keys_assigned_to(project: Project, person: str) -> set[str]:
    return keys_by_person(project).get(person, set())


def keys_by_person(project: Project) -> dict[str, set[str]]:
    dealt = assignments(project)
    keys = keys_by_document(project) if dealt else {}
    found: dict[str, set[str]] = {}
    for document, (people, twice) in dealt.items():
        whole = keys.get(document, ())
        for person, share in zip(people, (whole, twice.intersection(whole)), strict=False):
            found.setdefault(person, set()).update(share)
    return found


def keys_by_document(project: Project) -> defaultdict[str, list[str]]:
    keys = defaultdict(list)
    for entry in project.entries():
        keys[entry.document].append(entry.key)
    return keys


def descendants(project: Project, keys: set[str]) -> set[str]:
    """The sentences, and all that splits and joins have made of them."""
    children: dict[str, list[str]] = defaultdict(list)
    for reshape in project.all_current(Kind.RESHAPE).values():
        details = reshape.details
        for parent in details["parents"]:
            children[parent] += details["children"]
    found, newest = set(keys), keys
    while newest := {child for key in newest for child in children.get(key, ())} - found:
        found |= newest
    return found
