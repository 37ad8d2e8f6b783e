"""The choices beside the preview. Only those that apply to the file are shown."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from kathdesk.errors import UserError
from kathdesk.project.records import SOURCE
from kathdesk.project.work import check_person_name
from kathdesk.treebank.importers.preview import Preview, Request
from kathdesk.ui.language import tr
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import STRETCH, column, holder, label

_ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "cp1253": "Windows-1253",
    "iso8859_7": "ISO 8859-7",
    "cp737": "DOS 737",
    "mac_greek": "Mac Greek",
}
_STARTING, _MODELS, _PERSONS = range(3)


class Choices(QWidget):
    # The text must be read again.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.request = Request("")
        self.encoding, self.sheet, self.column = QComboBox(), QComboBox(), QComboBox()
        self.destination, self.labels = QComboBox(), QComboBox()
        self.abbreviations = QLineEdit(placeholderText="Παπα. Μητρ.")
        self.abbreviations.setFont(greek_font(15))
        self.layer = QLineEdit(maxLength=60)
        self.labels.addItems(
            [tr("Labels to start from"), tr("Another model's labels"), tr("A person's finished work")]
        )
        self._fields: dict[QWidget, QWidget] = {}
        advice = tr("If a sentence is cut after an abbreviation, add it here. The project keeps the list.")
        fields = (
            self._field(tr("Import into"), self.destination),
            self._field(tr("Sheet"), self.sheet),
            self._field(tr("Column with the text"), self.column),
            self._field(tr("Encoding"), self.encoding),
            self._field(tr("More abbreviations"), self.abbreviations, label(advice, "muted", wrap=True)),
            self._field(tr("Take the trees as"), self.labels),
            self._field(tr("Whose they are"), self.layer),
        )
        self.setLayout(column(*fields, STRETCH, margin=16, spacing=16))
        self.setFixedWidth(290)
        self.typing = QTimer(self, singleShot=True, interval=350)
        self.typing.timeout.connect(
            lambda: self._choose(abbreviations=tuple(self.abbreviations.text().replace(",", " ").split()))
        )
        self.abbreviations.textEdited.connect(lambda: self.typing.start())
        self.encoding.activated.connect(lambda: self._choose(encoding=self.encoding.currentData()))
        self.sheet.activated.connect(lambda: self._choose(sheet=self.sheet.currentData()))
        self.column.activated.connect(lambda: self._choose(column=self.column.currentData()))
        self.labels.currentIndexChanged.connect(
            lambda index: self._fields[self.layer].setVisible(index != _STARTING)
        )

    def begin(self, request: Request, destinations: Mapping[object, str]) -> None:
        self.request = request
        self.typing.stop()
        self.abbreviations.setText(" ".join(request.abbreviations))
        self.labels.setCurrentIndex(_STARTING)
        self.layer.clear()
        for field in self._fields.values():
            field.hide()
        self._offer(self.destination, destinations, next(iter(destinations)))

    def follow(self, preview: Preview) -> None:
        encoding = self.request.encoding or preview.encoding
        may_be_misread = preview.failure and self.request.paths and not preview.columns
        encodings: dict[object, str] = {} if encoding else {None: tr("Not known")}
        encodings.update(_ENCODINGS.items())
        self._offer(self.encoding, encodings if encoding or may_be_misread else {}, encoding)
        sheets: dict[object, str] = {None: tr("Every sheet with this column")}
        sheets.update((name, name) for name in preview.sheets)
        self._offer(self.sheet, sheets if len(preview.sheets) > 1 else {}, self.request.sheet)
        self._offer(self.column, {name: name for name in preview.columns}, preview.column)
        self._fields[self.abbreviations].setVisible(preview.tokenised)
        self._fields[self.labels].setVisible(bool(preview.sources) and not preview.tokenised)

    def expect_corrections(self) -> None:
        """Other labels for known sentences are most often someone's corrections, which need a name."""
        if self.is_source and not self._fields[self.labels].isHidden():
            self.labels.setCurrentIndex(_PERSONS)
            self.layer.setFocus()

    @property
    def is_source(self) -> bool:
        return self.labels.currentIndex() == _STARTING

    @property
    def is_confirmed_work(self) -> bool:
        return self.labels.currentIndex() == _PERSONS

    @property
    def layer_name(self) -> str:
        if self.is_source:
            return SOURCE
        if not self.layer.text().strip():
            self.layer.setFocus()
            raise UserError(tr("Type the name of the person or the model that made these trees."))
        return check_person_name(self.layer.text())

    def _field(self, title: str, widget: QWidget, *below: QWidget) -> QWidget:
        widget.setAccessibleName(title)
        self._fields[widget] = holder(column(label(title, "heading"), widget, *below, spacing=4))
        return self._fields[widget]

    def _offer(self, box: QComboBox, options: Mapping[object, str], chosen: object) -> None:
        box.clear()
        for value, title in options.items():
            box.addItem(title, value)
        box.setCurrentIndex([*options].index(chosen) if chosen in options else 0)
        self._fields[box].setVisible(bool(options))

    def _choose(self, **choice: object) -> None:
        self.request = replace(self.request, **choice)  # type: ignore[arg-type]
        self.changed.emit()
