"""The ways in: the Open and Import dialogs, the clipboard, a drop on the window, and the Hub."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.database import SUFFIX, is_project_file
from kathdesk.project.library import project_holding, projects_folder
from kathdesk.project.records import digest
from kathdesk.project.store import Project
from kathdesk.treebank.importers import ABBREVIATIONS_SETTING, read_source
from kathdesk.treebank.importers.hub import KATHNLP_TREEBANK, download_treebank
from kathdesk.treebank.importers.preview import Request
from kathdesk.treebank.source import Source
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.file_menu import ask_for_files, open_project
from kathdesk.ui.importing.bringing_in import bring_in
from kathdesk.ui.importing.folders import ask_for_folder
from kathdesk.ui.importing.page import IMPORT, ImportPage
from kathdesk.ui.language import tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.widgets import button, column, holder
from kathdesk.ui.window import Window

_PATTERNS = "*.conllu *.conll *.jsonl *.txt *.docx *.xlsx *.csv *.tsv"


def install(window: Window) -> None:
    window.add_page(IMPORT, tr("Import"), partial(ImportPage, window), tab=False)
    action = partial(Action, menu=Menu.FILE, group=1)
    files = action(tr("Import files…"), run=partial(_choose_files, window), keys=("Ctrl+I",))
    treebank = action(tr("Get the kathnlp treebank"), run=partial(get_treebank, window))
    window.add_actions(
        [
            action(tr("Open…"), run=partial(_choose_and_open, window), keys=("Ctrl+O",), group=0),
            files,
            action(tr("Import a folder…"), run=partial(_choose_folder, window)),
            action(tr("Import from the clipboard"), run=partial(_paste, window), keys=("Ctrl+V",)),
            treebank,
            action(
                tr("Import these sentences"),
                run=lambda: _preview(window).accept(),
                keys=("Return",),
                page=IMPORT,
                hint=tr("import"),
            ),
        ]
    )
    _offer_first_steps(window, [files, treebank])
    window.setAcceptDrops(True)
    window.installEventFilter(_Drops(window))


def open_file(window: Window, path: Path) -> None:
    """A project opens. Any other file goes to the project that holds it already, or to a new one."""
    if is_project_file(path):
        open_project(window, path)
    else:
        home = project_holding(path)
        request = Request(_name_of(path), (path,), abbreviations=_abbreviations(window, home))
        _preview(window).begin(request, home, accepts_trees=True)


def import_paths(window: Window, paths: Sequence[Path]) -> None:
    if any(map(is_project_file, paths)):
        if len(paths) > 1:
            raise UserError(tr("Open one project at a time. To bring in others' work, use the Team menu."))
        open_project(window, paths[0])
    elif paths:
        name = _name_of(paths[0] if len(paths) == 1 else paths[0].parent)
        request = Request(name, tuple(paths), abbreviations=_abbreviations(window))
        _preview(window).begin(request, window.desk.project.path)


def get_treebank(window: Window, endpoint: str | None = None) -> None:
    """It has a project of its own, so that asking again finds the work done on it."""
    name = KATHNLP_TREEBANK.partition("/")[2]

    def download(progress: Progress) -> Source:
        return read_source(download_treebank(progress=progress, endpoint=endpoint), progress=progress)

    def take(source: Source) -> None:
        window.perform(lambda: bring_in(window, Request(name), [source], projects_folder() / (name + SUFFIX)))

    window.desk.tasks.run(tr("Downloading the treebank"), download, take, slot="treebank")


class _Drops(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or event.source() or not _can_import(event.mimeData()):
            return False
        # After a move, the program that the text came from would delete it.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._window.perform(partial(_import_data, self._window, event.mimeData()))
        return True


def _offer_first_steps(window: Window, actions: Sequence[Action]) -> None:
    steps = holder(column(*(button(each.title, partial(window.perform, each.run)) for each in actions)))
    annotate_page(window).sentences.foot.addWidget(steps)
    desk = window.desk
    desk.project_changed.connect(lambda: steps.setVisible(is_sample(desk.project) or desk.work is None))


def _choose_and_open(window: Window) -> None:
    for path in ask_for_files(window, tr("Open"), _kinds(f"*{SUFFIX} {_PATTERNS}")):
        open_file(window, path)


def _choose_files(window: Window) -> None:
    import_paths(window, ask_for_files(window, tr("Import files"), _kinds(_PATTERNS), several=True))


def _choose_folder(window: Window) -> None:
    if folder := ask_for_folder(window, tr("Import a folder")):
        import_paths(window, [folder])


def _kinds(patterns: str) -> str:
    return f"{tr('Files that kathdesk reads')} ({patterns});;{tr('All files')} (*)"


def _paste(window: Window) -> None:
    data = QGuiApplication.clipboard().mimeData()
    if not data or not _can_import(data):
        raise UserError(tr("There is no text on the clipboard. Copy some text or some files first."))
    _import_data(window, data)


def _paths_in(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _can_import(data: QMimeData) -> bool:
    return bool(_paths_in(data) or data.text().strip())


def _import_data(window: Window, data: QMimeData) -> None:
    if paths := _paths_in(data):
        import_paths(window, paths)
    else:
        # Each text is a document, and needs a name that is the same for whoever pastes it.
        text = data.text()
        request = Request(f"pasted-{digest(text)[:6]}", text=text, abbreviations=_abbreviations(window))
        _preview(window).begin(request, window.desk.project.path)


def _preview(window: Window) -> ImportPage:
    window.desk.check_free()
    page = window.show_page(IMPORT)
    assert isinstance(page, ImportPage)
    return page


def _name_of(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def _abbreviations(window: Window, home: Path | None = None) -> tuple[str, ...]:
    with Project(home or window.desk.project.path) as project:
        return tuple(project.setting(ABBREVIATIONS_SETTING, []))
