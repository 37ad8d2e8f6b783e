"""Reading or changing the open project on another thread."""

from collections.abc import Callable
from typing import TypeVar

from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.ui.desk import Desk

Result = TypeVar("Result")


def with_project(
    desk: Desk,
    title: str,
    work: Callable[[Project, Progress], Result],
    done: Callable[[Result], object],
    *,
    slot: str = "",
    exclusive: bool = False,
) -> None:
    """The result is dropped if another project or person has come meanwhile."""
    path, person = desk.project.path, desk.person

    def run(progress: Progress) -> Result:
        with Project(path) as project:
            return work(project, progress)

    def finish(result: Result) -> None:
        if (path, person) == (desk.project.path, desk.person):
            done(result)

    desk.tasks.run(title, run, finish, slot=slot, exclusive=exclusive)
