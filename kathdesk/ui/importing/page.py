"""The preview: the sentences as they would go in, beside the choices that shape them."""

from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QTextEdit, QWidget

from kathdesk.progress import Cancelled
from kathdesk.project.import_clashes import Clashes
from kathdesk.project.library import unused_project_path
from kathdesk.treebank.importers.preview import Request
from kathdesk.treebank.sentence import Sentence
from kathdesk.ui.importing.bringing_in import bring_in
from kathdesk.ui.importing.choices import Choices
from kathdesk.ui.importing.listing import Listing, cautions, list_preview, words_as_markup
from kathdesk.ui.importing.sentence_table import SentenceTable
from kathdesk.ui.language import figure, tr
from kathdesk.ui.projects import is_sample
from kathdesk.ui.tasks import Task
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import ElidedLabel, button, column, holder, label, row, set_role
from kathdesk.ui.window import ANNOTATE, Window

IMPORT = "import"


class ImportPage(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self._listing: Listing | None = None
        self._task: Task | None = None
        self._shown: list[Sentence] = []
        self._projects: list[Path] = []
        self._accepts_when_read = self._accepts_trees = False
        self.title, self.summary = ElidedLabel("title"), label(role="muted", wrap=True)
        self.advice = label(wrap=True)
        self.advice.setMargin(14)
        self.choices = Choices()
        self.table = SentenceTable(tr("Sentences to import"), 250)
        self.remarked_only = QCheckBox()
        self.words = QTextEdit(readOnly=True)
        self.words.setFrameShape(QTextEdit.Shape.NoFrame)
        self.words.setAccessibleName(tr("The words of the selected sentence"))
        self.words.setFont(greek_font(19))
        self.words.setFixedHeight(135)
        self.words.document().setDocumentMargin(10)
        self.import_button = button(tr("Import"), lambda: window.perform(self.accept), "primary")
        self.import_button.setToolTip("Enter")
        cancel = button(tr("Cancel"), lambda: window.show_page(ANNOTATE))
        head = row(
            column(self.title, self.summary, spacing=2),
            self.remarked_only,
            cancel,
            self.import_button,
            margin=14,
            spacing=12,
        )
        head.setStretch(0, 1)
        body = row(self.choices, holder(column(self.advice, self.table, self.words, spacing=4)), spacing=0)
        page = column(head, body, spacing=0)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setFocusProxy(self.table)
        self.choices.changed.connect(self._read)
        self.choices.destination.activated.connect(self._advise)
        self.choices.labels.currentIndexChanged.connect(self._advise)
        self.remarked_only.toggled.connect(self._show_lines)
        self.table.selectionModel().currentRowChanged.connect(self._show_words)

    def begin(self, request: Request, home: Path | None, *, accepts_trees: bool = False) -> None:
        """`home` is the project to offer first, or None for a new one. Trees may go in without a look."""
        project = self._desk.project
        destinations: dict[object, str] = {}
        for path in dict.fromkeys([home, project.path, None]):
            if path is None:
                destinations[""] = tr("A new project")
            elif path != project.path:
                destinations[str(path)] = path.stem
            # The sample is for practice: real work put there would be mixed with invented sentences.
            elif not is_sample(project):
                destinations[str(path)] = tr("This project: {name}").format(name=path.stem)
        self._projects = [Path(str(path)) for path in destinations if path]
        names = ", ".join(path.name for path in request.paths)
        self.title.setText(tr("Import {files}").format(files=names) if names else tr("Import pasted text"))
        self._accepts_when_read, self._accepts_trees = False, accepts_trees
        self.choices.begin(request, destinations)
        self.remarked_only.setChecked(False)
        self._take(None)
        self._read()

    def accept(self) -> None:
        """Enter may come before the reading ends, or just after an abbreviation is typed."""
        if self._task or self.choices.typing.isActive():
            self._accepts_when_read = True
        elif self._listing and self._listing.sentences:
            choices = self.choices
            chosen = choices.destination.currentData()
            name = choices.request.name if choices.request.paths else tr("Pasted text")
            target = Path(chosen) if chosen else unused_project_path(name)
            sources = self._listing.preview.sources
            bring_in(
                self._window,
                choices.request,
                sources,
                target,
                choices.layer_name,
                confirmed=choices.is_confirmed_work,
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif not self.choices.abbreviations.hasFocus() and not event.isAutoRepeat():
            self._window.perform(self.accept)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.choices.typing.stop()
            if self._task:
                self._task.cancel()
            self._task, self._accepts_when_read = None, False
            self._take(None)

    def _read(self) -> None:
        request, projects = self.choices.request, self._projects
        self._tell(tr("Reading…"))

        def failed(error: Exception) -> None:
            if self._task is task:
                self._task, self._accepts_when_read = None, False
                self._take(None)
                if isinstance(error, Cancelled):
                    self._window.show_page(ANNOTATE)

        task = self._task = self._desk.tasks.run(
            tr("Reading"),
            lambda progress: list_preview(request, projects, progress),
            self._read_through,
            failed=failed,
            slot=IMPORT,
        )

    def _read_through(self, listing: Listing) -> None:
        self._task = None
        self._take(listing)
        self.choices.follow(listing.preview)
        if self._clashes.relabelled:
            self.choices.expect_corrections()
        needs_a_look = listing.preview.tokenised or bool(self.advice.text())
        accepts = self._accepts_when_read or (self._accepts_trees and not needs_a_look)
        self._accepts_when_read = self._accepts_trees = False
        if accepts:
            self._window.perform(self.accept)

    def _take(self, listing: Listing | None) -> None:
        self._listing = listing
        failure = tr(listing.preview.failure) if listing else ""
        self._tell(
            f"⚠  {failure}" if failure else listing.summary if listing else "",
            "error" if failure else "muted",
        )
        self._advise()
        self.import_button.setEnabled(bool(listing and listing.sentences))
        remarked = sum(bool(line.remark) for line in listing.lines) if listing else 0
        self.remarked_only.setText(tr("Only those with a remark ({count})").format(count=figure(remarked)))
        self.remarked_only.setVisible(remarked > 0)
        self._show_lines()

    @property
    def _clashes(self) -> Clashes:
        chosen = Path(self.choices.destination.currentData() or "")
        return self._listing.clashes.get(chosen, Clashes()) if self._listing else Clashes()

    def _advise(self) -> None:
        preview, advice = self._listing and self._listing.preview, ""
        if preview and preview.failure:
            advice = tr(
                "Nothing was imported. Change a choice on the left, or mend the file and import it again."
            )
        elif preview:
            found = cautions(preview, self._clashes)
            advice = "\n".join(f"⚠  {caution}" for caution in found)
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))

    def _tell(self, message: str, role: str = "muted") -> None:
        self.summary.setText(message)
        set_role(self.summary, role)

    def _show_lines(self) -> None:
        sentences, lines = (self._listing.sentences, self._listing.lines) if self._listing else ([], [])
        if self.remarked_only.isChecked() and (rows := [n for n, line in enumerate(lines) if line.remark]):
            sentences, lines = [sentences[n] for n in rows], [lines[n] for n in rows]
        place = max(0, min(self.table.currentIndex().row(), len(lines) - 1))
        self._shown = sentences
        self.words.clear()
        self.table.show_lines(lines)
        self.table.selectRow(place)

    def _show_words(self, index: QModelIndex) -> None:
        if index.isValid():
            self.words.setHtml(words_as_markup(self._shown[index.row()]))
