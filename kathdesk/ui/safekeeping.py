"""Looking after the project file while it is open, and restoring a backup."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from kathdesk.errors import UserError, explain
from kathdesk.progress import Progress
from kathdesk.project.backups import Backup, all_backups, back_up, restore
from kathdesk.project.store import Project
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.file_menu import offer_choices, open_project
from kathdesk.ui.language import tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.window import Window

_ROUND_MILLISECONDS = 1000
_MOST_OFFERED = 24


class Keeper(QObject):
    """Each second: notice a moved file, make the file whole without its log, and update the backup."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk = window.desk
        self._backed_up: tuple[Path, tuple[int, str]] | None = None
        self._busy = False
        self._complaint = ""
        self._timer = QTimer(self, interval=_ROUND_MILLISECONDS)
        self._timer.timeout.connect(self.make_round)
        self._timer.start()
        window.closing.connect(self._timer.stop)

    def make_round(self) -> None:
        desk, project = self._desk, self._desk.project
        if desk.tasks.is_writing:
            return
        try:
            project.database.check_still_there()
            project.database.consolidate()
            state = (project.path, project.database.last_record())
            wanted = state != self._backed_up and not self._busy and state[1][0] and not is_sample(project)
        except UserError as error:
            self._complain(tr(str(error)))
            return
        if wanted:
            self._busy, self._backed_up = True, state
            desk.tasks.run("", partial(_back_up, project.path), self._rest, failed=self._rest)

    def _rest(self, error: Exception | None) -> None:
        self._busy = False
        if isinstance(error, UserError | OSError):
            self._complain(tr("No backup could be made: {cause}").format(cause=tr(explain(error))))

    def _complain(self, message: str) -> None:
        if message != self._complaint:
            self._complaint = message
            self._desk.complain(message)


def install(window: Window) -> None:
    Keeper(window)
    window.add_actions([Action(tr("Restore a backup…"), Menu.FILE, partial(_offer_backups, window), group=2)])


def _back_up(path: Path, progress: Progress) -> None:
    with Project(path) as project:
        back_up(project, progress)


def _offer_backups(window: Window) -> None:
    choices = {
        f"{backup.project_name}  ·  {backup.time:%Y-%m-%d %H:%M:%S}": partial(_restore, window, backup)
        for backup in all_backups()[:_MOST_OFFERED]
    }
    if choices:
        offer_choices(window, choices)
    else:
        window.desk.say(tr("There are no backups yet. They are made by themselves as you work on a project."))


def _restore(window: Window, backup: Backup) -> None:
    def show(path: Path) -> None:
        open_project(window, path)
        window.desk.say(
            tr("The backup is open as a new project, {name}. Nothing was replaced.").format(name=path.stem)
        )

    window.desk.tasks.run(tr("Restoring"), partial(restore, backup), show)
