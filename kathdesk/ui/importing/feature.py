"""Opening files and pasted text."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from kathdesk.progress import Progress
from kathdesk.project.database import is_project_file
from kathdesk.project.importing import ImportReport, import_sources
from kathdesk.project.library import project_holding, unused_project_path
from kathdesk.project.store import Project
from kathdesk.treebank.importers import read_source, source_from_text
from kathdesk.treebank.source import Source
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.file_menu import ask_for_files, open_project
from kathdesk.ui.language import tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.window import Window


def install(window: Window) -> None:
    def choose() -> None:
        for path in ask_for_files(window, tr("Open"), ""):
            open_file(window, path)

    def paste() -> None:
        text, name = QGuiApplication.clipboard().text(), tr("Pasted text")
        target = unused_project_path(name) if is_sample(window.desk.project) else window.desk.project.path
        _bring_in(window, lambda progress: source_from_text(text, name), target, [])

    window.add_actions(
        [
            Action(tr("Open…"), Menu.FILE, choose, ("Ctrl+O",), group=0),
            Action(tr("Paste text"), Menu.EDIT, paste, ("Ctrl+V",), group=1),
        ]
    )


def open_file(window: Window, path: Path) -> None:
    """A project opens; any other file opens in the project that holds it already, or in a new one."""
    if is_project_file(path):
        open_project(window, path)
    else:
        target = project_holding(path) or unused_project_path(path.stem)
        _bring_in(window, lambda progress: read_source(path, progress=progress), target, [path])


def _bring_in(
    window: Window, read: Callable[[Progress], Source], target: Path, originals: list[Path]
) -> None:
    def work(progress: Progress) -> ImportReport:
        source = read(progress)
        with Project(target, create=True) as project:
            return import_sources(project, [source], originals=originals, progress=progress)

    def show(report: ImportReport) -> None:
        open_project(window, target)
        if report.added:
            window.desk.open(report.first_key)

    window.desk.tasks.run(tr("Importing"), work, show, exclusive=True)
