"""The project's inventory of labels."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.project.exporting import check_destination
from kathdesk.project.store import setting_change
from kathdesk.treebank.scheme import SCHEME_FILE, SCHEME_SETTING, Scheme, default_scheme, read_scheme
from kathdesk.ui.editing.checking import scheme_of
from kathdesk.ui.editing.value_panels import extension_titles
from kathdesk.ui.file_menu import ask_for_files, ask_where_to_save
from kathdesk.ui.language import tr
from kathdesk.ui.widgets import STRETCH, button, column, label, row
from kathdesk.ui.window import ANNOTATE, Window

_YAML = "YAML (*.yaml *.yml)"


class LabelsPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._scheme = scheme_of(self._desk)
        self._project = self._desk.project
        self.boxes: dict[str, QPlainTextEdit] = {}
        lists = {"upos": tr("Tags"), "deprel": tr("Relations"), "feats_keys": tr("Features")}
        grid = QGridLayout()
        grid.setSpacing(12)
        for number, (name, title) in enumerate((lists | extension_titles()).items()):
            box = self.boxes[name] = QPlainTextEdit()
            box.setAccessibleName(title)
            box.setTabChangesFocus(True)
            place = (0, number, 2, 1) if name in lists else ((number - 3) % 2, 3 + (number - 3) // 2, 1, 1)
            grid.addLayout(column(label(title, "heading"), box, spacing=3), *place)
        about = tr(
            "One label a line. The pickers offer these, and any other label gets a warning. A relation may"
            " take any subtype. No sentence is changed: Search replaces one label with another."
        )
        foot = row(
            button(tr("Read a scheme file…"), lambda: window.perform(self._ask_to_read)),
            button(tr("Save as a scheme file…"), lambda: window.perform(self._ask_to_write)),
            button(tr("The standard labels"), lambda: self._show(default_scheme())),
            STRETCH,
            button(tr("Discard the changes"), lambda: self._show(scheme_of(self._desk))),
            button(tr("Done"), lambda: window.perform(self._finish), "primary"),
        )
        heading = label(tr("The project's labels"), "title")
        self.setLayout(column(heading, label(about, "muted", wrap=True), grid, foot, margin=20, spacing=10))
        self.setFocusProxy(self.boxes["deprel"])
        window.closing.connect(self.hide)

    def read(self, path: Path) -> None:
        self._show(read_scheme(path))

    def write(self, path: Path) -> None:
        check_destination(self._desk.project, path)
        write_file(path, self._typed().to_yaml())
        self._desk.say(tr("Saved {path}").format(path=path))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._project = self._desk.project
            self._show(scheme_of(self._desk))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self._project is self._desk.project:
            self._window.perform(self._save)

    def _show(self, scheme: Scheme) -> None:
        self._scheme = scheme
        for name, box in self.boxes.items():
            labels = scheme.extensions.get(name, ()) if name in extension_titles() else getattr(scheme, name)
            box.setPlainText("\n".join(labels))

    def _typed(self) -> Scheme:
        lists = {name: tuple(dict.fromkeys(box.toPlainText().split())) for name, box in self.boxes.items()}
        upos, deprel, feats_keys = (lists.pop(name) for name in ("upos", "deprel", "feats_keys"))
        if not upos or not deprel:
            raise UserError(tr("The labels were not saved: a project needs some tags and some relations."))
        before = self._scheme.extensions
        extensions = {
            **before,
            **{name: labels for name, labels in lists.items() if labels or name in before},
        }
        return replace(self._scheme, upos=upos, deprel=deprel, feats_keys=feats_keys, extensions=extensions)

    def _save(self) -> bool:
        scheme = self._typed()
        change = setting_change(SCHEME_SETTING, scheme.to_setting())
        return scheme == scheme_of(self._desk) or self._desk.commit([change], tr("the project's labels"))

    def _finish(self) -> None:
        if self._save():
            self._window.show_page(ANNOTATE)

    def _ask_to_read(self) -> None:
        for path in ask_for_files(self._window, tr("Read a scheme file"), _YAML):
            self.read(path)

    def _ask_to_write(self) -> None:
        if path := ask_where_to_save(self._window, tr("Save the labels"), SCHEME_FILE, _YAML):
            self.write(path)
