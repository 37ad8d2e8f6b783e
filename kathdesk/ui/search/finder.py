"""A search on another thread, whose hits arrive as they are found."""

import time
from itertools import islice

from PySide6.QtCore import QObject, Qt, Signal

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.search_index import View
from kathdesk.project.searching import Hit, search
from kathdesk.project.store import Project
from kathdesk.treebank.search.pattern import Pattern
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.indexes import indexes_of
from kathdesk.ui.language import tr
from kathdesk.ui.tasks import Task

MOST_HITS = 50_000
_SCREENFUL = 30
_SECONDS_BETWEEN_BATCHES = 0.1


class Finder(QObject):
    found = Signal(object)
    # Why it stopped short, or nothing.
    ended = Signal(str)
    _batch = Signal(int, object)

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._number = desk, 0
        self._task: Task | None = None
        self._batch.connect(self._take, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._task is not None

    def stop(self) -> None:
        self._number += 1
        if self._task:
            self._task.cancel()
        self._task = None

    def start(self, pattern: Pattern, view: View) -> None:
        self.stop()
        path, index, number = self._desk.project.path, indexes_of(self._desk).of(view), self._number

        def find(progress: Progress) -> int:
            batch: list[Hit] = []
            count, due = 0, 0.0

            def deliver(done: int, total: int) -> None:
                nonlocal due
                progress(done, total)
                if batch and (time.monotonic() > due or not total):
                    self._batch.emit(number, tuple(batch))
                    batch.clear()
                    due = time.monotonic() + _SECONDS_BETWEEN_BATCHES

            with Project(path) as project:
                for count, hit in enumerate(islice(search(project, index, pattern, deliver), MOST_HITS), 1):
                    batch.append(hit)
                    if count == _SCREENFUL:
                        deliver(0, 0)
                        # Painting the first screenful would have to share the interpreter with the rest.
                        time.sleep(_SECONDS_BETWEEN_BATCHES)
            deliver(0, 0)
            return count

        def unless_replaced(why: str) -> None:
            if number == self._number:
                self._task = None
                self.ended.emit(why)

        def finish(count: int) -> None:
            unless_replaced(tr("There are more. Narrow the search.") if count == MOST_HITS else "")

        def fail(error: Exception) -> None:
            unless_replaced(str(error) if isinstance(error, UserError) else tr("The search was stopped."))

        self._task = self._desk.tasks.run(tr("Searching"), find, finish, failed=fail)

    def _take(self, number: int, hits: tuple[Hit, ...]) -> None:
        if number == self._number:
            self.found.emit(hits)
