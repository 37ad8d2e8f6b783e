"""The open project in searchable form. It is read ahead in idle moments, so that no search waits for it."""

from collections import deque

from PySide6.QtCore import QObject

from kathdesk.progress import Progress
from kathdesk.project.search_index import SearchIndex, View
from kathdesk.project.store import Project
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.idle import Idle


class Indexes(QObject):
    def __init__(self, desk: Desk, idle: Idle) -> None:
        super().__init__(desk)
        self._desk = desk
        self._kept = self._fresh()
        idle.add(self._read_ahead)
        desk.project_changed.connect(self._follow_project)

    def of(self, view: View) -> SearchIndex:
        self._follow_project()
        return self._kept[1][view]

    def _fresh(self) -> tuple[Project, dict[View, SearchIndex]]:
        return self._desk.project, {view: SearchIndex(self._desk.person, view) for view in View}

    def _follow_project(self) -> None:
        project, indexes = self._kept
        if project is not self._desk.project or indexes[View.MINE].person != self._desk.person:
            self._kept = self._fresh()

    def _read_ahead(self, reader: Project, progress: Progress) -> None:
        project, indexes = self._kept
        for index in indexes.values() if reader.path == project.path else ():
            deque(index.pages(reader, progress), 0)


def indexes_of(desk: Desk) -> Indexes:
    indexes = desk.findChild(Indexes)
    assert indexes
    return indexes
