"""Splitting and joining a project's sentences. The new ones name their parents and inherit every layer."""

import json
import re
from collections.abc import Sequence

from kathdesk.errors import UserError
from kathdesk.project.records import PARSER, VOID, Change, Entry, Kind, Record, Status, digest, to_data
from kathdesk.project.store import Project, new_record
from kathdesk.project.work import open_work, revision_change, starting_draft
from kathdesk.treebank.draft import Draft, without_labels
from kathdesk.treebank.greek import letters
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Split
from kathdesk.treebank.structure.sentences import (
    corresponding_offset,
    join_sentences,
    split_like,
    split_sentence,
)

# A kind of record and a layer.
_History = tuple[str, str]
_STRICTEST_FIRST = (Split.TEST, Split.DEV, Split.TRAIN)


def split_at(project: Project, key: str, shown: Sentence, after: int, person: str, label: str) -> Record:
    """Split after a word of the version that the person has before them, as one undo step."""
    parent = project.entry(key)
    halves = [half.sentence for half in split_sentence(Draft(shown), after)]
    left, right = (letters(half.spelled_text) for half in halves)
    # By its place in the imported text, so that people whose spellings differ still make the same split.
    origin = digest("split", key, str(corresponding_offset(left, right, letters(parent.text))))
    children = [
        _child(project, parent, origin, str(number), f"{parent.name}-{letter}", half.text)
        for number, letter, half in zip((1, 2), "ab", halves, strict=True)
    ]
    return _reshape(project, [key], children, person, label, seam=[left, right])


def join_with_next(project: Project, key: str, person: str, label: str) -> Record:
    first, second = project.entry(key), neighbour_in_document(project, key, 1)
    if second is None:
        raise UserError("This is the last sentence of its document, so there is none to join it with.")
    split = next(split for split in _STRICTEST_FIRST if split in (first.split, second.split))
    stems = (first.name[: hyphen.end()] for hyphen in re.finditer("-", first.name))
    shared = max(filter(second.name.startswith, stems), key=len, default="")
    name, text = f"{first.name}+{second.name.removeprefix(shared)}", f"{first.text} {second.text}"
    child = _child(project, first._replace(split=split), digest("join", key, second.key), "0", name, text)
    return _reshape(project, [key, second.key], [child], person, label)


def neighbour_in_document(project: Project, key: str, step: int) -> Entry | None:
    """`step` is -1, 0 or 1."""
    entry = project.entry(key)
    if not step:
        return entry
    ends = project.database.rows(
        "SELECT min(position), max(position) FROM sentences WHERE document = ?", [entry.document]
    )
    is_in_one_file = len({position.partition(".")[0] for position in ends[0]}) == 1
    beside = project.around(entry)[step > 0]
    if is_in_one_file and beside and beside.document == entry.document:
        return beside
    rows = project.database.rows("SELECT * FROM sentences WHERE document = ?", [entry.document])
    reshapes = project.all_current(Kind.RESHAPE)
    replaced = {parent for reshape in reshapes.values() for parent in reshape.details["parents"]}
    entries = [
        e for e in map(Entry._make, rows) if (not e.origin or e.origin in reshapes) and e.key not in replaced
    ]
    entries.sort(key=lambda other: other.position)
    # A document that came in a train file and a test file is in page order only by its ids.
    if not is_in_one_file:
        entries.sort(key=lambda other: re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), other.name))
    place = entries.index(entry) + step
    return entries[place] if 0 <= place < len(entries) else None


def lineage(project: Project, key: str) -> list[str]:
    """The sentence, then those that it was made from."""
    keys = [key]
    for child in keys:
        if (origin := project.entry(child).origin) and (reshape := project.current(Kind.RESHAPE, origin)):
            keys += [parent for parent in reshape[""].details["parents"] if parent not in keys]
    return keys


def carry_layers(project: Project, reshape: Record) -> None:
    """Bring each layer's current state of the parents to the children. Doing it again adds nothing."""
    details = reshape.details
    parents = {key: _current(project, key) for key in details["parents"]}
    children = [project.entry(key) for key in details["children"]]
    histories = {history for records in parents.values() for history in records}
    with project.database.transaction():
        for kind, layer in sorted(histories):
            sources = [records[kind, layer] for records in parents.values() if (kind, layer) in records]
            if "seam" in details:
                drafts: Sequence[Draft | None] = split_like(sources[0].draft, *details["seam"])
            elif layer == PARSER and len(sources) < len(parents):
                continue
            else:
                halves = [
                    _half(project, key, records, (kind, layer), sources[0])
                    for key, records in parents.items()
                ]
                drafts = [join_sentences(*halves)]
            for child, draft in zip(children, drafts, strict=True):
                if draft:
                    _store(project, _carried(child, draft, sources, len(parents)), sources[0])
        # A split that was undone may have left what the parent no longer has.
        project.append(
            Change(record.kind, child.key, record.layer, VOID)
            for child in children
            for history, record in _current(project, child.key).items()
            if history not in histories and "from" in record.details
        )


def _child(project: Project, parent: Entry, origin: str, place: str, name: str, text: str) -> Entry:
    key = digest(origin, place)
    if project.database.rows("SELECT 1 FROM sentences WHERE name = ? AND origin = ''", [name]):
        name = f"{name}-{key[:6]}"
    return Entry(key, f"{parent.position}.{place}", parent.document, parent.split, name, text, origin)


def _reshape(
    project: Project, parents: list[str], children: list[Entry], person: str, label: str, **more: object
) -> Record:
    with project.database.transaction():
        saw = [record.original for key in parents for record in project.tips(key) if record.is_persons]
        data = to_data(parents=parents, children=[child.key for child in children], saw=saw, **more)
        project.add_entries(children)
        # The children's records need no undoing: without this one, nothing lists them.
        (reshape,) = project.commit([Change(Kind.RESHAPE, children[0].origin, data=data)], person, label)
        carry_layers(project, reshape)
    return reshape


def _current(project: Project, key: str) -> dict[_History, Record]:
    return {
        (record.kind, layer): record
        for kind in (Kind.REVISION, Kind.RULING)
        for layer, record in project.current(kind, key).items()
    }


def _half(
    project: Project, key: str, records: dict[_History, Record], history: _History, other: Record
) -> Draft:
    """A layer that has only the other sentence gets, for this one, what its owner would have started from."""
    if history in records:
        return records[history].draft
    if other.is_persons:
        return open_work(project, key, other.layer).draft
    draft = starting_draft(project.revisions(key))
    return draft if other.kind == Kind.RULING else Draft(without_labels(draft.sentence))


def _carried(child: Entry, draft: Draft, sources: Sequence[Record], parents: int) -> Change:
    """Nobody has seen the new tree, so nothing stays confirmed. A flag stays."""
    statuses = [source.status for source in sources]
    if set(statuses) == {Status.UNTOUCHED} or statuses == [Status.EXCLUDED] * parents:
        status = Status(statuses[0])
    elif sources[0].kind == Kind.REVISION and {Status.FLAGGED, Status.EXCLUDED} & set(statuses):
        status = Status.FLAGGED
    else:
        status = Status.IN_PROGRESS
    reason = "; ".join(dict.fromkeys(filter(None, (source.details.get("reason") for source in sources))))
    named = Draft(draft.sentence.with_comment("sent_id", child.name), draft.decided, draft.guessed)
    change = revision_change(child.key, sources[0].layer, named, status, reason)
    details = {**json.loads(change.data or "{}"), "from": [source.id for source in sources]}
    return change._replace(kind=sources[0].kind, data=to_data(**details))


def _store(project: Project, change: Change, source: Record) -> None:
    """The id follows from the content, so two copies that make the same split make the same records."""
    history = [r for r in project.history(change.subject) if (r.kind, r.layer) == (change.kind, change.layer)]
    tips = [tip for tip in project.tips(change.subject) if tip in history]
    carried = [record for record in history if "from" in record.details]
    if any(record.data == change.data for record in carried) and tips[-1].status != VOID:
        return
    # Work done on the child since is not overwritten: the two versions become rivals.
    parents = tips if all(tip in carried or tip.status == VOID for tip in tips) else carried[-1:]
    project.add_records([new_record(change, parents)._replace(author=source.author, time=source.time)])
