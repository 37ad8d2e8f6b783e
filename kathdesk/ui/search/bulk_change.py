"""One change to every hit: previewed in the concordance, and made as one undo step."""

from PySide6.QtWidgets import QLineEdit, QWidget

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.records import Record
from kathdesk.project.searching import Hit, Proposal, preview_rewrite, rewrite_changes
from kathdesk.project.store import Project
from kathdesk.treebank.search.pattern import Pattern
from kathdesk.treebank.search.rewriting import FIELDS, Rewrite
from kathdesk.ui.editing.fields import field_names, known_label
from kathdesk.ui.editing.wording import describe_differences
from kathdesk.ui.language import figure, tr
from kathdesk.ui.reading import with_project
from kathdesk.ui.search.concordance import Concordance
from kathdesk.ui.search.query_form import combo, refill
from kathdesk.ui.widgets import ElidedLabel, button, label, row, set_role
from kathdesk.ui.window import Window


class BulkChange(QWidget):
    def __init__(self, window: Window, results: Concordance) -> None:
        super().__init__()
        self._desk, self._results = window.desk, results
        self._pattern: Pattern | None = None
        # While a preview is shown: the change, and the hits to go back to.
        self._rewrite: Rewrite | None = None
        self._hits: list[Hit] = []
        self._asked = 0
        self.word = combo(tr("Word to change"))
        self.field = combo(tr("Field to change"), [(field_names()[name], name) for name in FIELDS])
        self.value, self.told = QLineEdit(), ElidedLabel("muted")
        self.value.setAccessibleName(tr("New value"))
        self.value.setFixedWidth(240)
        self.preview = button(tr("Preview"), self._try_preview)
        self.apply = button(tr("Make the ticked changes"), lambda: window.perform(self._apply), "primary")
        self._cancel = button(tr("Cancel"), self.end_preview)
        self.value.returnPressed.connect(self.preview.click)
        for changed in (self.word.currentIndexChanged, self.field.currentIndexChanged, self.value.textEdited):
            changed.connect(self.end_preview)
        parts = (label(tr("Change all:")), self.word, self.field, label("→"), self.value, self.preview)
        self.setLayout(row(*parts, self.told, self._cancel, self.apply, spacing=8))
        self.offer(None)

    def offer(self, pattern: Pattern | None) -> None:
        """For the finished search that the concordance shows, or for none."""
        self._pattern, self._rewrite = pattern, None
        if pattern:
            refill(self.word, [(name, name) for name in pattern.names])
        self.word.setVisible(pattern is not None and len(pattern.names) > 1)
        self.preview.setEnabled(pattern is not None)
        self.end_preview()

    def end_preview(self) -> None:
        self._asked += 1
        if self._rewrite:
            self._rewrite = None
            self._results.show_hits(self._hits)
        examples = {"feats": "Case=Dat", "misc": "Note=Yes", "head": tr("another word's name in the pattern")}
        self.value.setPlaceholderText(examples.get(self.field.currentData(), ""))
        self._show_state("")

    def _show_state(self, told: str, role: str = "muted") -> None:
        self.told.setText(told)
        set_role(self.told, role)
        for each in (self.apply, self._cancel):
            each.setVisible(self._rewrite is not None)

    def _try_preview(self) -> None:
        """A refusal stands beside the value, and goes when the value changes."""
        try:
            self._preview()
        except UserError as error:
            self._show_state(f"⚠ {tr(str(error))}", "error")

    def _preview(self) -> None:
        self.end_preview()
        pattern, field, hits = self._pattern, self.field.currentData(), tuple(self._results.content.hits)
        if pattern is None:
            return
        value = known_label(self._desk, field, self.value.text())
        if field == "deprel" and value == "root":
            raise UserError(tr("A root is chosen in the tree, one sentence at a time."))
        rewrite, person, asked = (
            Rewrite(self.word.currentData(), field, value),
            self._desk.person,
            self._asked,
        )

        def work(project: Project, progress: Progress) -> tuple[list[Proposal], list[str]]:
            proposals = preview_rewrite(project, person, pattern, hits, rewrite, progress)
            return proposals, [describe_differences(proposal.differences) for proposal in proposals]

        def show(found: tuple[list[Proposal], list[str]]) -> None:
            proposals, changes = found
            if asked != self._asked:
                return
            if proposals:
                self._rewrite, self._hits = rewrite, list(hits)
                self._results.show_hits([proposal.hit for proposal in proposals], changes)
            told = tr("Hits that would change: {count} of {total}")
            self._show_state(told.format(count=figure(len(proposals)), total=figure(len(hits))))

        with_project(self._desk, tr("Preparing the preview"), work, show, slot="preview")

    def _apply(self) -> None:
        desk, pattern, rewrite, content = self._desk, self._pattern, self._rewrite, self._results.content
        if pattern is None or rewrite is None:
            return
        desk.check_free()
        hits = [hit for number, hit in enumerate(content.hits) if number not in content.skipped]
        person, step = desk.person, tr("change of all hits")

        def work(project: Project, progress: Progress) -> list[Record]:
            return project.commit(
                rewrite_changes(project, person, pattern, hits, rewrite, progress), person, step
            )

        def report(records: list[Record]) -> None:
            self.end_preview()
            desk.follow(records, desk.work.key if desk.work else None)
            desk.say(
                tr("Sentences changed: {count}. Undo takes it all back.").format(count=figure(len(records)))
            )
            self._results.setFocus()

        with_project(desk, tr("Changing"), work, report, exclusive=True)
