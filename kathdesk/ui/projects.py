"""Which project this window holds: opening one, keeping other windows out, and the recent ones."""

from pathlib import Path

from PySide6.QtCore import QLockFile

from kathdesk.errors import UserError
from kathdesk.locations import user_folder
from kathdesk.project.library import IS_SAMPLE
from kathdesk.project.records import digest
from kathdesk.project.store import Project
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import tr
from kathdesk.ui.preferences import Preferences

_MOST_RECENT = 8


class Projects:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._lock: QLockFile | None = None

    @property
    def recent(self) -> list[Path]:
        return [path for path in map(Path, self._preferences.texts("recent")) if path.exists()]

    def claim(self, path: Path, *, create: bool = False) -> Project:
        """Open the project for this window alone. If that fails, the window keeps the one that it has."""
        path = path.resolve()
        lock = QLockFile(str(user_folder("locks") / digest(path.as_uri())))
        # A lock is stale only when its process has gone, however old it is.
        lock.setStaleLockTime(0)
        ours = self._lock is not None and self._lock.fileName() == lock.fileName()
        if not ours and not lock.tryLock(0):
            raise UserError(tr("{name} is already open in another kathdesk window.").format(name=path.name))
        try:
            project = Project(path, create=create)
        except UserError:
            lock.unlock()
            raise
        if not ours:
            self.release()
            self._lock = lock
        others = [str(other) for other in self.recent if other != path]
        self._preferences.remember("recent", [str(path), *others][:_MOST_RECENT])
        return project

    def open(self, desk: Desk, path: Path, *, create: bool = False) -> None:
        desk.check_free()
        before = desk.project
        desk.switch_to(self.claim(path, create=create), desk.person)
        before.close()

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = None


def is_sample(project: Project) -> bool:
    return bool(project.setting(IS_SAMPLE))
