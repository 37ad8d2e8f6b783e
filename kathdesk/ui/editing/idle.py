"""Work on the whole project that is done in short slices, and only while the person pauses."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from kathdesk.progress import Cancelled, Progress
from kathdesk.project.store import Project
from kathdesk.ui.desk import Desk
from kathdesk.ui.reading import with_project

# Runs on another thread. It is stopped through its progress, and must go on from there when called again.
Chore = Callable[[Project, Progress], object]

_SLOT = "idle"
_PAUSE_MILLISECONDS = 700
_GAP_MILLISECONDS = 20
_SLICE_SECONDS = 0.25


class Idle(QObject):
    sliced = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._chores: list[Chore] = []
        self._is_due = False
        self._until = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run_slice)
        for active in (desk.work_changed, desk.selection_changed):
            active.connect(self._give_way)
        for changed in (desk.project_changed, desk.saved, desk.parsing.parsed):
            changed.connect(self._fall_due)

    def add(self, chore: Chore, *, first: bool = False) -> None:
        self._chores.insert(0 if first else len(self._chores), chore)

    def _give_way(self) -> None:
        self._until = 0
        if self._is_due:
            self._timer.start(_PAUSE_MILLISECONDS)

    def _fall_due(self) -> None:
        self._is_due = True
        if not self._timer.isActive():
            self._timer.start(_PAUSE_MILLISECONDS)

    def _run_slice(self) -> None:
        if any(task.title or task.slot == _SLOT for task in self._desk.tasks.running):
            self._timer.start(_PAUSE_MILLISECONDS)
        else:
            self._is_due, self._until = False, time.monotonic() + _SLICE_SECONDS
            with_project(self._desk, "", self._do_chores, self._go_on, slot=_SLOT)

    def _do_chores(self, project: Project, progress: Progress) -> bool:
        def in_time(done: int, total: int) -> None:
            progress(done, total)
            if time.monotonic() > self._until:
                raise Cancelled

        try:
            for chore in self._chores:
                chore(project, in_time)
        except Cancelled:
            return False
        return True

    def _go_on(self, finished: bool) -> None:
        if not finished:
            self._is_due = True
            self._timer.start(_GAP_MILLISECONDS if self._until else _PAUSE_MILLISECONDS)
        self.sliced.emit()
