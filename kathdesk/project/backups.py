"""Rolling backups: one copy a day, of which the newest follows every change.

Records are only ever added, so following costs no more than the changes themselves.
"""

from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.files import new_file
from kathdesk.locations import user_folder
from kathdesk.progress import Progress, unwatched
from kathdesk.project.database import SUFFIX
from kathdesk.project.library import unused_project_path
from kathdesk.project.records import Entry, Record, digest
from kathdesk.project.store import Project

KEPT = 7


class Backup(NamedTuple):
    time: datetime
    project_name: str
    path: Path


def back_up(project: Project, progress: Progress = unwatched) -> None:
    folder = user_folder("backups", f"{project.path.stem[:80]} {digest(project.path.as_uri())[:8]}")
    copies = sorted(folder.glob(f"*{SUFFIX}"))
    today = date.today().isoformat()
    # A copy that is damaged, or is of another file that had this name, is left as it is.
    with suppress(UserError):
        if copies and today in copies[-1].name and _catch_up(copies[-1], project):
            return
    project.database.check_sound()
    number = int(copies[-1].name[:6]) + 1 if copies else 1
    with new_file(folder / f"{number:06} {today}{SUFFIX}") as partial:
        project.database.copy_to(partial, progress)
    for old in copies[: 1 - KEPT]:
        old.unlink()


def all_backups() -> list[Backup]:
    """Of every project, the newest first: a damaged project cannot be opened to ask for its own."""
    return sorted(
        (
            Backup(datetime.fromtimestamp(path.stat().st_mtime), path.parent.name.rpartition(" ")[0], path)
            for path in user_folder("backups").glob(f"*/*{SUFFIX}")
        ),
        reverse=True,
    )


def restore(backup: Backup, progress: Progress = unwatched) -> Path:
    """Make a new project of the backup. Nothing is replaced."""
    path = unused_project_path(f"{backup.project_name} {backup.time:%Y-%m-%d %H.%M}")
    with Project(backup.path) as saved, new_file(path) as partial:
        saved.database.copy_to(partial, progress)
    return path


def _catch_up(path: Path, project: Project) -> bool:
    """False where the project is not this copy and more."""
    source = project.database
    with Project(path) as copy, copy.database.transaction(), source.snapshot():
        last = copy.database.last_record()
        if not source.holds(last):
            return False
        [(entries,)] = copy.database.rows("SELECT ifnull(max(rowid), 0) FROM sentences")
        # A sentence whose place or split a merge has changed has a new row too.
        columns = ["rowid", *Entry._fields]
        copy.database.write_many(
            f"REPLACE INTO sentences ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
            source.rows("SELECT rowid, * FROM sentences WHERE rowid > ?", [entries]),
        )
        for rows in source.batches("SELECT * FROM records WHERE rowid > ?", [last[0]]):
            copy.add_records(list(map(Record._make, rows)))
            # Undo steps change in place, and stale ones would undo the wrong thing.
            copy.database.rows("DELETE FROM steps")
        originals = source.rows("SELECT path FROM originals")
        copy.database.write_many("INSERT OR IGNORE INTO originals VALUES (?)", originals)
    return True
