"""Working together through a synced folder, in which each workstation writes one file and reads the rest."""

import os
import platform
import re
import secrets
import sys
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from kathdesk.errors import UserError, explain
from kathdesk.files import write_file
from kathdesk.locations import user_folder
from kathdesk.progress import Progress, unwatched
from kathdesk.project.merging.copies import MergeReport, no_arrivals, receive, take_in
from kathdesk.project.merging.share_file import SUFFIX, read_share, write_share
from kathdesk.project.records import PARSER, digest
from kathdesk.project.store import Project, setting_change

# The name of a setting.
FOLDER_NAME = "shared folder"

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

    @property
    def others(self) -> list[tuple[str, datetime]]:
        """Whose files have been read, and when each was last written."""
        return [
            (path.stem.rpartition("-")[0] or path.stem, datetime.fromtimestamp(changed / 1e9))
            for path, (size, changed) in sorted(self.read.items())
            if size and path != self.written[0]
        ]


def shared_folder(project: Project) -> Path | None:
    """Only this workstation says where to write: a project may come from anyone, and paths differ."""
    note = _note_of(project)
    chosen = note.read_bytes() if note.exists() else b""
    return Path(os.fsdecode(chosen)) if chosen else None


def folder_to_ask_for(project: Project) -> str:
    """The name of the team's folder, if this copy has not been told where it is, nor to do without."""
    return "" if _note_of(project).exists() else str(project.setting(FOLDER_NAME, ""))


def name_shared_folder(project: Project, folder: Path | None) -> None:
    if folder and not project.setting(FOLDER_NAME):
        project.append([setting_change(FOLDER_NAME, os.fsencode(folder.name).decode(errors="replace"))])
    write_file(_note_of(project), os.fsencode(folder.absolute()) if folder else b"")


def exchange(
    project: Project, folder: Path, person: str, last: Exchange | None = None, progress: Progress = unwatched
) -> Exchange:
    if not folder.is_dir():
        raise UserError(f"The shared folder {folder} is not there. Your work is safe on this computer.")
    read = dict(last.read) if last else {}
    report, notices = _read_others(project, folder, _own_file(project, folder, person), read, progress)
    written = publish(project, folder, person, last)
    return Exchange(report, notices, {path: read[path] for path in read if path.exists()}, written)


def publish(project: Project, folder: Path, person: str, last: Exchange | None) -> tuple[Path, Stamp, int]:
    """Write this workstation's file, unless it is still as the last round left it."""
    own = _own_file(project, folder, person)
    ((count,),) = project.database.rows("SELECT count(*) FROM records WHERE layer != ?", [PARSER])
    if last is None or not own.exists() or last.written != (own, _stamp(own), count):
        write_share(project, own)
    if last and (earlier := last.written[0]) != own and not (earlier.exists() and earlier.samefile(own)):
        # The person has taken another name, and would go on being listed under both.
        earlier.unlink(missing_ok=True)
    return own, _stamp(own), count


def shares_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"))


def _read_others(
    project: Project, folder: Path, own: Path, read: dict[Path, Stamp], progress: Progress
) -> tuple[MergeReport, tuple[str, ...]]:
    arrivals = None
    notices = []
    # Our own file too, the first time: this project may have been restored from an older backup.
    for path in shares_in(folder):
        try:
            stamp = _stamp(path)
            if read.get(path) == stamp or (path == own and path in read):
                continue
            entries, records = read_share(path)
            ours = {key for (key,) in project.database.rows("SELECT key FROM sentences")}
            if ours and entries and ours.isdisjoint(str(entry.key) for entry in entries):
                raise UserError(f"{path.name} has no sentence in common with this project.")
            arrivals = arrivals or no_arrivals(project)
            receive(arrivals, path.name, entries, records, partial(progress, 0, 0))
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
    # Settings may roam between computers. A Mac's name is no use, as it changes with the network.
    computer = "" if sys.platform == "darwin" else platform.node()
    workstation = digest(secret.read_text(), computer, _note_of(project).name)[:10]
    return folder / "-".join([*re.findall(r"\w+", person[:40]), workstation + SUFFIX])


def _note_of(project: Project) -> Path:
    return user_folder("sharing") / digest(os.fsencode(project.path.resolve()).hex())


def _stamp(path: Path) -> Stamp:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
