"""Under the tree: the words most likely to be wrong, as a queue."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.queue import TO_DO
from kathdesk.project.records import Status
from kathdesk.ui.language import figure, tr
from kathdesk.ui.tables import Table
from kathdesk.ui.widgets import ElidedLabel, as_tooltip, button, column, row
from kathdesk.ui.window import ANNOTATE, Window
from kathdesk.workflows.audit.findings import Finding, audit_project, corrected, is_as_audited, last_audit
from kathdesk.workflows.audit.folds import Audit

FOLDS = 3


class AuditPanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._desk = window, window.desk
        self.findings: list[Finding] = []
        self._worst: dict[str, int] = {}
        self._place = -1
        self._audited: tuple[object, ...] = ()
        self.note = ElidedLabel("muted")
        self.table = Table(tr("Likely errors"))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.pressed.connect(self._open_row)
        thorough = button(tr("Audit with folds"), partial(self.start, with_folds=True))
        thorough.setToolTip(
            as_tooltip(
                tr(
                    "Trains three models, so that each sentence is judged by one that has not seen it."
                    " It takes some minutes, and you can go on working."
                )
            )
        )
        take = button(tr("Take the correction"), lambda: window.perform(self.take_correction), "quiet")
        line = row(button(tr("Audit now"), self.start), thorough, self.note, take, margin=4)
        self.setLayout(column(line, self.table, spacing=0))
        self._desk.project_changed.connect(self._follow_project)
        self._desk.work_changed.connect(self._follow_work)
        self._follow_project()

    def start(self, *, with_folds: bool = False) -> None:
        folds = FOLDS if with_folds else 0
        desk, audited = self._desk, self._audited
        path, person, model = desk.project.path, desk.person, desk.parsing.model

        def work(progress: Progress) -> tuple[list[Finding], Audit]:
            return audit_project(path, person, model, folds, progress)

        def done(result: tuple[list[Finding], Audit]) -> None:
            if audited == self._audited:
                self._list(result[0])
                if caution := _caution(result[1]):
                    desk.say(caution)
                # After minutes of training the person is busy with something else.
                if not folds and self.isVisible():
                    self.go_on()

        desk.tasks.run(tr("Auditing"), work, done, slot="audit")

    def go_on(self) -> None:
        ahead = range(self._place + 1, len(self.findings))
        waiting = (place for place in ahead if not self._is_answered(self.findings[place]))
        if (place := next(waiting, None)) is None:
            self._desk.say(tr("The audit has no more findings."))
        else:
            self._open(place)

    def take_correction(self) -> None:
        desk, work = self._desk, self._desk.work
        finding = self.findings[self._place] if self._place >= 0 else None
        if not (work and finding and (finding.key, finding.word) == (work.key, desk.selected)):
            raise UserError(tr("Go to a finding first: press J."))
        step = tr("correction of {word}").format(word=finding.form)
        if desk.edit(corrected(work.sentence, finding), step):
            self.go_on()

    def _is_answered(self, finding: Finding) -> bool:
        """By finishing the sentence, or by correcting the word."""
        desk = self._desk
        status = desk.queue.status(finding.key)
        own = desk.project.revisions(finding.key).get(desk.person) if status == Status.IN_PROGRESS else None
        return not is_as_audited(own.sentence, finding) if own else not (finding.was_done or status in TO_DO)

    def _follow_project(self) -> None:
        desk, audited = self._desk, (self._desk.project.path, self._desk.person)
        if audited != self._audited:
            self._list([])
        self._audited = audited

        def done(findings: list[Finding]) -> None:
            if findings != self.findings:
                self._list(findings)

        desk.tasks.run("", lambda _: last_audit(*audited), done, slot="last audit")

    def _list(self, findings: list[Finding]) -> None:
        self.findings, self._place, self._worst = findings, -1, {}
        for place, finding in enumerate(findings):
            self._worst.setdefault(finding.key, place)
        rows = [(f.form, f.described, f.suggestion, _why(f)) for f in findings]
        self.table.fill([tr("Word"), tr("Labelled"), tr("Perhaps"), tr("Why it is suspect")], rows)
        self.note.setText(
            tr("Suspect words: {count}, worst first. J goes on.").format(count=figure(len(findings)))
            if findings
            else tr("An audit ranks the words by how likely their labels are to be wrong.")
        )

    def _open_row(self, index: QModelIndex) -> None:
        self._open(index.row())

    def _open(self, place: int) -> None:
        desk, finding, title = self._desk, self.findings[place], tr("Audit")
        if desk.queue.title != title or len(desk.queue.keys) != len(self._worst):
            desk.work_through(list(self._worst), title)
        self._place = place
        self._window.show_sentence(finding.key, finding.word)
        self.table.choose_row(place)
        if (
            desk.work
            and desk.work.status == Status.UNTOUCHED
            and not is_as_audited(desk.work.sentence, finding)
        ):
            desk.say(
                tr("This finding is in the team's version. Team > Adjudicate this sentence shows that one.")
            )

    def _follow_work(self) -> None:
        """Each sentence of the audit's queue opens at its worst word."""
        desk, work = self._desk, self._desk.work
        in_queue = self._window.page_name == ANNOTATE and desk.queue.title == tr("Audit")
        if in_queue and work and not desk.selected and work.key in self._worst:
            self._place = self._worst[work.key]
            desk.select(self.findings[self._place].word)
            self.table.choose_row(self._place)


def _why(finding: Finding) -> str:
    reasons = {
        "validator": " ".join(map(tr, finding.errors)),
        "parser": tr("The parser gives it {share}.").format(
            share=f"{finding.probability:.0%}" if finding.probability >= 0.005 else "<1%",
        ),
        "inconsistent": tr("Elsewhere “{phrase}” has {label}.").format(
            phrase=finding.phrase, label=finding.elsewhere
        ),
        "crossing": tr("Its arc crosses others."),
        "rare": tr("These labels are rare together."),
    }
    # The parser's doubt comes last, as nearly every finding has it.
    order = sorted(finding.reasons, key=lambda reason: reason == "parser")
    return " ".join(reasons[reason] for reason in order)


def _caution(audit: Audit) -> str:
    if audit.too_few_to_train:
        return tr(
            "Folds learn only from the train split, and there is too little of it. No model was trained."
        )
    if audit.memorised or audit.may_have_memorised:
        return tr(
            "The model may have trained on these sentences, errors and all. An audit with folds avoids that."
        )
    return ""
