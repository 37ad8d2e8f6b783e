"""The sentences before the person, as a list that stays still while they work through it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from kathdesk.project.queue import TO_DO, QueueChoice
from kathdesk.project.records import Status
from kathdesk.project.store import Project

Index = QModelIndex | QPersistentModelIndex


class Queue(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.choice = QueueChoice()
        self.keys: list[str] = []
        # Where the list was handed over, say by a search, and did not come from `choice`.
        self.title = ""
        self.finished = 0
        self._rows: dict[str, int] = {}
        self._statuses: dict[str, Status] = {}
        self._project: Project | None = None

    def fill(self, project: Project, person: str, keys: Sequence[str], title: str = "") -> None:
        self.beginResetModel()
        self._project, self.keys, self.title = project, list(keys), title
        self._statuses = project.statuses(person)
        self._rows = dict(zip(keys, range(len(keys)), strict=True))
        self.finished = self._finished_among(self._statuses.keys() & self._rows.keys())
        self.endResetModel()

    def exchange(self, gone: Collection[str], come: Sequence[str]) -> None:
        """Put the sentences that a split, a join or its undoing made in place of those that it replaced."""
        rows = sorted(self._rows[key] for key in gone if key in self._rows)
        if not rows:
            return
        self.beginResetModel()
        come = [key for key in come if key not in self._rows]
        leaving = [self.keys.pop(row) for row in reversed(rows)]
        for key in leaving:
            del self._rows[key]
        self.keys[rows[0] : rows[0]] = come
        self._rows.update(zip(self.keys[rows[0] :], count(rows[0])))
        self.finished += self._finished_among(come) - self._finished_among(leaving)
        self.endResetModel()

    def _finished_among(self, keys: Iterable[str]) -> int:
        return sum(self.status(key) not in TO_DO for key in keys)

    def row_of(self, key: str) -> int | None:
        return self._rows.get(key)

    def status(self, key: str) -> Status:
        return self._statuses.get(key, Status.UNTOUCHED)

    def set_status(self, key: str, status: Status) -> None:
        before = self.status(key)
        self._statuses[key] = status
        if status != before and (row := self.row_of(key)) is not None:
            self.finished += (before in TO_DO) - (status in TO_DO)
            self.dataChanged.emit(self.index(row), self.index(row))

    def neighbour(self, key: str, step: int) -> str | None:
        row = self._rows.get(key, -1) + step
        return self.keys[row] if 0 <= row < len(self.keys) else None

    def still_to_do(self, after: str = "") -> Iterator[str]:
        """From the sentence after this one to the end, and then from the top."""
        if self.finished < len(self.keys):
            start = self._rows.get(after, -1) + 1
            for offset in range(len(self.keys)):
                key = self.keys[(start + offset) % len(self.keys)]
                if key != after and self.status(key) in TO_DO:
                    yield key

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return len(self.keys)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if self._project and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self._project.entry(self.keys[index.row()]).text
        return None
