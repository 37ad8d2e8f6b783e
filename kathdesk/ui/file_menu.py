"""Projects and exports in the File menu."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QMenu

from kathdesk.files import write_file
from kathdesk.progress import Progress
from kathdesk.project.exporting import Export, check_destination, export_layer
from kathdesk.project.library import sample_project, unused_project_path
from kathdesk.project.records import ADJUDICATED
from kathdesk.project.store import Project
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.language import figure, tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.widgets import ElidedLabel, as_caption, as_tooltip, label, row
from kathdesk.ui.window import ANNOTATE, Window


def usual_folder(window: Window) -> Path:
    """Where the last file was opened or saved."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(window.preferences.text("folder", documents))
    return folder if folder.is_dir() else Path.home()


def ask_where_to_save(window: Window, title: str, name: str, kinds: str) -> Path | None:
    dialog = QFileDialog(window, title, str(usual_folder(window) / name), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    return next(iter(_chosen(window, dialog)), None)


def ask_for_files(window: Window, title: str, kinds: str, *, several: bool = False) -> list[Path]:
    dialog = QFileDialog(window, title, str(usual_folder(window)), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(window, dialog)


def open_project(window: Window, path: Path, *, create: bool = False) -> None:
    window.show_page(ANNOTATE)
    window.projects.open(window.desk, path, create=create)


def export_to(window: Window, path: Path, layer: str) -> None:
    desk = window.desk
    project_path = desk.project.path
    check_destination(desk.project, path)

    def write(progress: Progress) -> Export:
        with Project(project_path) as project:
            export = export_layer(project, layer)
        progress(1, 1)
        if export.written:
            write_file(path, export.conllu)
        return export

    def report(export: Export) -> None:
        reasons = ", ".join(
            f"{figure(count)} {tr(reason)}" for reason, count in export.left_out.most_common()
        )
        left_out = tr("Left out: {reasons}.").format(reasons=reasons) if reasons else tr("None was left out.")
        if export.written:
            message = tr("Sentences exported to {path}: {count}.").format(
                path=path, count=figure(export.written)
            )
            desk.say(f"{message} {left_out}")
        else:
            desk.complain(
                tr("No sentence is ready, so nothing was written. Confirm some with Enter.") + f" {left_out}"
            )

    desk.tasks.run(tr("Exporting"), write, report)


def install(window: Window) -> None:
    desk = window.desk
    action = partial(Action, menu=Menu.FILE)
    window.add_actions(
        [
            action(tr("New project"), run=partial(_new_project, window), keys=("Ctrl+N",), group=0),
            action(tr("Open a recent project…"), run=partial(_offer_recent, window), group=2),
            action(tr("Open the sample"), run=lambda: open_project(window, sample_project()), group=2),
            action(tr("Show the project's folder"), run=partial(_show_folder, window), group=2),
            action(
                tr("Export checked sentences…"),
                run=partial(_export, window, ADJUDICATED),
                keys=("Ctrl+E",),
                group=4,
            ),
            action(tr("Export one layer…"), run=partial(_offer_layers, window), group=4),
            action(tr("Quit"), run=window.close, group=9),
            action(
                tr("Save"),
                run=lambda: desk.say(
                    tr("There is no need to save: every edit is in {path}").format(path=desk.project.path)
                ),
                keys=("Ctrl+S",),
                listed=False,
            ),
        ]
    )
    _show_whereabouts(window)


def _show_whereabouts(window: Window) -> None:
    sample_note = label(
        tr("The sample is invented and model-labelled: five questions to practise on."), "doubt", wrap=True
    )
    place = ElidedLabel("muted", Qt.TextElideMode.ElideLeft)
    foot = annotate_page(window).sentences.foot
    foot.addWidget(sample_note)
    foot.addLayout(row(place))

    def show() -> None:
        project = window.desk.project
        sample_note.setVisible(is_sample(project))
        place.setText(str(project.path))
        place.setToolTip(as_tooltip(str(project.path)))

    window.desk.project_changed.connect(show)


def _chosen(window: Window, dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        window.preferences.remember("folder", str(paths[0].parent))
    return paths


def _new_project(window: Window) -> None:
    open_project(window, unused_project_path(tr("New project")), create=True)


def _show_folder(window: Window) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(window.desk.project.path.parent))


def _export(window: Window, layer: str) -> None:
    name = f"{window.desk.project.path.stem}-{'checked' if layer == ADJUDICATED else layer}.conllu"
    if path := ask_where_to_save(window, tr("Export as CoNLL-U"), name, "CoNLL-U (*.conllu)"):
        export_to(window, path, layer)


def _offer_recent(window: Window) -> None:
    offer_choices(window, {str(path): partial(open_project, window, path) for path in window.projects.recent})


def _offer_layers(window: Window) -> None:
    layers = [ADJUDICATED, *window.desk.project.layers()]
    offer_choices(window, {layer: partial(_export, window, layer) for layer in layers})


def offer_choices(window: Window, choices: Mapping[str, Callable[[], object]]) -> None:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for title, run in choices.items():
        menu.addAction(as_caption(title), partial(window.perform, run))
    menu.setActiveAction(menu.actions()[0])
    menu.popup(window.body.mapToGlobal(QPoint((window.width() - menu.sizeHint().width()) // 2, 8)))
