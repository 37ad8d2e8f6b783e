"""Joining another copy of a project to this one. It is a set union, so order and repetition do not matter."""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from kathdesk.errors import UserError
from kathdesk.progress import Progress, unwatched
from kathdesk.project.adjudication.standing import peoples_versions
from kathdesk.project.library import IS_SAMPLE
from kathdesk.project.merging.checks import check_arrivals
from kathdesk.project.merging.entries import unite_entries
from kathdesk.project.merging.share_file import SUFFIX, read_share
from kathdesk.project.records import PARSER, Entry, Kind, Record
from kathdesk.project.store import Project


@dataclass
class MergeReport:
    new_sentences: int = 0
    # New records by author, or by layer for what came from a file or a machine, else by kind.
    records: Counter[str] = field(default_factory=Counter)
    # The kind and layer of everything new.
    histories: set[tuple[str, str]] = field(default_factory=set)
    # The names of the sentences that one person has changed on two machines.
    rivals: list[str] = field(default_factory=list)
    # Ids that now belong to more than one sentence, because the copies began from different files.
    shared_names: list[str] = field(default_factory=list)


@dataclass
class Arrivals:
    """What other copies have and the project lacks. It is read and checked before the project is locked."""

    known: set[tuple[str, str]]
    entries: list[Entry] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)


def merge_files(project: Project, paths: Sequence[Path], progress: Progress = unwatched) -> MergeReport:
    """All or nothing. A path is a project, or a workstation's file from a shared folder. None is changed."""
    arrivals = no_arrivals(project)
    for done, path in enumerate(paths):
        tick = partial(progress, done, len(paths) + 1)
        tick()
        known = len(arrivals.entries)
        if path.suffix.lower() == SUFFIX:
            receive(arrivals, path.name, *read_share(path), tick)
        elif not (path.exists() and path.samefile(project.path)):
            with _private_copy(path) as other:
                entries = list(map(Entry._make, other.database.rows("SELECT * FROM sentences")))
                # Each workstation keeps the parses of its own model.
                records = (record for record in other.all_records() if record.layer != PARSER)
                receive(arrivals, path.name, entries, records, tick)
        _keep_sample_apart(project, path.name, arrivals.entries[known:], arrivals.records)
    progress(len(paths), len(paths) + 1)
    return take_in(project, arrivals)


def no_arrivals(project: Project) -> Arrivals:
    return Arrivals(set(project.database.stream("SELECT subject, id FROM records")))


def receive(
    arrivals: Arrivals, name: str, entries: list[Entry], records: Iterable[Record], tick: Callable[[], object]
) -> None:
    """Add one copy's news, or nothing if any of it is damaged. `tick` may raise, to cancel."""
    new = {(r.subject, r.id): r for r in records if (r.subject, r.id) not in arrivals.known}
    check_arrivals(name, entries, new, arrivals.known, tick)
    arrivals.known.update(new)
    arrivals.entries += entries
    arrivals.records += new.values()


def take_in(project: Project, arrivals: Arrivals) -> MergeReport:
    report = MergeReport()
    with project.database.transaction():
        # Another window may have merged the same records meanwhile.
        have = "SELECT 1 FROM records WHERE subject = ? AND id = ?"
        records = [r for r in arrivals.records if not project.database.rows(have, [r.subject, r.id])]
        project.add_records(records)
        report.new_sentences = unite_entries(project, arrivals.entries)
    report.records.update(record.author or record.layer or record.kind for record in records)
    report.histories = {(record.kind, record.layer) for record in records}
    for key in sorted({record.subject for record in records if record.is_persons}):
        people = [record.layer for record in peoples_versions(project.tips(key))]
        if len(set(people)) < len(people):
            report.rivals.append(project.entry(key).name)
    if report.new_sentences:
        names = Counter(entry.name for entry in project.entries())
        report.shared_names = [name for name, count in names.items() if count > 1]
    return report


def _keep_sample_apart(project: Project, name: str, entries: list[Entry], records: list[Record]) -> None:
    """A merge cannot be undone, and the sample's invented sentences must never reach a treebank."""
    ours = {key for (key,) in project.database.rows("SELECT key FROM sentences")}
    if not (ours and entries and ours.isdisjoint(entry.key for entry in entries)):
        return
    if project.setting(IS_SAMPLE):
        raise UserError(f"The sample is for practice. Start a new project, and merge {name} there.")
    if any((record.kind, record.subject) == (Kind.SETTING, IS_SAMPLE) for record in records):
        raise UserError(f"{name} is the sample, whose sentences are invented. Nothing was merged.")


@contextmanager
def _private_copy(path: Path) -> Iterator[Project]:
    """SQLite writes beside and into a file that it opens, even to read it."""
    if not path.is_file():
        raise UserError(f"{path}: there is no such project.")
    with TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        if (log := Path(f"{path.resolve()}-wal")).is_file():
            shutil.copyfile(log, f"{copy}-wal")
        damaged = UserError(f"{path.name} is damaged, or was not copied whole. Nothing was merged.")
        expected = {"sentences": Entry._fields, "records": Record._fields}
        try:
            with Project(copy) as other:
                if other.database.rows("PRAGMA quick_check") != [("ok",)] or _columns(other) != expected:
                    raise damaged
                yield other
        except sqlite3.DatabaseError as error:
            raise damaged from error


def _columns(project: Project) -> dict[str, tuple[str, ...]]:
    tables = project.database.rows(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name IN ('sentences', 'records')"
    )
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: tuple(name for (name,) in project.database.rows(query, [table])) for (table,) in tables}
