"""Long work on other threads, with progress and cancel. Only frozen values may cross."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from kathdesk.errors import UserError
from kathdesk.progress import Cancelled, Progress

Result = TypeVar("Result")

# Threads on macOS get 512 KB by default, which torch overruns.
_STACK_BYTES = 16 << 20


@dataclass(eq=False)
class Task:
    # Shown in the status bar; a task without a title is not shown.
    title: str
    done: Callable[[Any], object]
    failed: Callable[[Exception], object] | None
    # It writes to the project, so editing waits for it.
    exclusive: bool
    slot: str
    # What to ask before the window closes on it, where it would be costly to begin again.
    question: str = ""
    steps: tuple[int, int] = (0, 0)
    result: object = None
    error: Exception | None = None
    stopping: threading.Event = field(default_factory=threading.Event)

    def cancel(self) -> None:
        self.stopping.set()

    def report(self, done: int, total: int) -> None:
        if self.stopping.is_set():
            raise Cancelled
        self.steps = (done, total)


class Tasks(QObject):
    changed = Signal()
    # A UserError or OSError that the task's owner did not ask for.
    failed = Signal(object)
    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._threads: dict[Task, threading.Thread] = {}
        self._closed = False
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def running(self) -> list[Task]:
        return list(self._threads)

    @property
    def is_writing(self) -> bool:
        return any(task.exclusive for task in self._threads)

    def run(
        self,
        title: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        *,
        failed: Callable[[Exception], object] | None = None,
        exclusive: bool = False,
        slot: str = "",
    ) -> Task:
        """`done` and `failed` run on the window's thread; `failed` also hears of Cancelled.

        A task replaces any earlier one in the same `slot`, whose result is dropped.
        """
        for earlier in self._threads:
            if slot and earlier.slot == slot:
                earlier.cancel()
        task = Task(title, done, failed, exclusive, slot)
        if not self._closed:
            threading.stack_size(_STACK_BYTES)
            self._threads[task] = threading.Thread(target=self._work, args=(task, work), daemon=True)
            self._threads[task].start()
            self.changed.emit()
        return task

    def close(self, patience: float = 20) -> bool:
        """Stop everything. False if something, such as a stalled download, would not stop in time."""
        self._closed = True
        for task in self._threads:
            task.cancel()
        deadline = time.monotonic() + patience
        for thread in self._threads.values():
            thread.join(max(0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads.values())

    def _work(self, task: Task, work: Callable[[Progress], object]) -> None:
        try:
            task.result = work(task.report)
        except Exception as error:
            task.error = error
        self._ended.emit(task)

    def _finish(self, task: Task) -> None:
        self._threads.pop(task).join()
        if self._closed:
            return
        self.changed.emit()
        # What an exclusive task finished is in the project, however late the cancel came.
        if task.error is None and (task.exclusive or not task.stopping.is_set()):
            task.done(task.result)
            return
        error = task.error or Cancelled()
        if task.failed:
            task.failed(error)
        elif isinstance(error, UserError | OSError):
            self.failed.emit(error)
        if not isinstance(error, UserError | OSError | Cancelled):
            raise error
