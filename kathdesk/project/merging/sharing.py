"""Working together through a synced folder, in which each workstation writes one file and reads the rest."""

import os
import platform
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from kathdesk.errors import UserError, explain
from kathdesk.files import write_file
from kathdesk.locations import user_folder
from kathdesk.project.merging.copies import MergeReport, no_arrivals, receive, take_in
from kathdesk.project.merging.share_file import SUFFIX, read_share, write_share
from kathdesk.project.records import PARSER, digest
from kathdesk.project.store import Project

# A file's size and time of change.
Stamp = tuple[int, int]


@dataclass(frozen=True)
class Exchange:
    """One round. Give it to the next, which then skips whatever has not changed."""

    report: MergeReport
    # Why each file that was skipped was skipped. They are tried again in the next round.
    notices: tuple[str, ...]
    read: dict[Path, Stamp]
    # Our own file, with how many records it held.
    written: tuple[Path, Stamp, int]


def shared_folder(project: Project) -> Path | None:
    """Its path differs from one computer to the next, so it is kept beside the user's settings."""
    note = _note_of(project)
    return Path(os.fsdecode(note.read_bytes())) if note.exists() else None


def name_shared_folder(project: Project, folder: Path | None) -> None:
    if folder is None:
        _note_of(project).unlink(missing_ok=True)
    else:
        write_file(_note_of(project), os.fsencode(folder.absolute()))


def exchange(project: Project, folder: Path, person: str, last: Exchange | None = None) -> Exchange:
    if not folder.is_dir():
        raise UserError(f"The shared folder {folder} is not there. Your work is safe on this computer.")
    own = _own_file(project, folder, person)
    read = dict(last.read) if last else {}
    report, notices = _read_others(project, folder, own, read)
    ((count,),) = project.database.rows("SELECT count(*) FROM records WHERE layer != ?", [PARSER])
    if last is None or not own.exists() or last.written != (own, _stamp(own), count):
        write_share(project, own)
    return Exchange(report, notices, read, (own, _stamp(own), count))


def publish(project: Project, person: str) -> None:
    """Write this workstation's file without reading the others, as when the project is being closed."""
    if folder := shared_folder(project):
        write_share(project, _own_file(project, folder, person))


def _read_others(
    project: Project, folder: Path, own: Path, read: dict[Path, Stamp]
) -> tuple[MergeReport, tuple[str, ...]]:
    arrivals = None
    notices = []
    # Our own file too, the first time: this project may have been restored from an older backup.
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            stamp = _stamp(path)
            if read.get(path) == stamp or (path == own and path in read):
                continue
            entries, records = read_share(path)
            ours = {key for (key,) in project.database.rows("SELECT key FROM sentences")}
            if ours and entries and ours.isdisjoint(str(entry.key) for entry in entries):
                raise UserError(f"{path.name} has no sentence in common with this project.")
            arrivals = arrivals or no_arrivals(project)
            receive(arrivals, path.name, entries, records)
            read[path] = stamp
        except (UserError, OSError) as error:
            notices.append(explain(error))
    read.setdefault(own, (0, 0))
    return take_in(project, arrivals) if arrivals else MergeReport(), tuple(notices)


def _own_file(project: Project, folder: Path, person: str) -> Path:
    """A copy of the project, on this computer or another, gets a file of its own."""
    secret = user_folder("sharing") / "workstation"
    if not secret.exists():
        write_file(secret, secrets.token_hex(12))
    workstation = digest(secret.read_text(), platform.node(), _note_of(project).name)[:10]
    return folder / "-".join([*re.findall(r"\w+", person[:40]), workstation + SUFFIX])


def _note_of(project: Project) -> Path:
    return user_folder("sharing") / digest(os.fsencode(project.path.resolve()).hex())


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
