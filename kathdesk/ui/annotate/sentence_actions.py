"""The actions on whole sentences: moving through the queue, confirming, flagging and excluding."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox

from kathdesk.project.records import Status
from kathdesk.project.work import Work
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.tree import confirmation_obstacles
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import AnnotatePage
from kathdesk.ui.annotate.status_marks import status_name
from kathdesk.ui.language import tr
from kathdesk.ui.widgets import button
from kathdesk.ui.window import ANNOTATE, Window

_AFTER_THE_REPAINT = 15


class SentenceActions:
    def __init__(self, window: Window, page: AnnotatePage) -> None:
        self._desk, self._page = window.desk, page
        page.heading.line.addWidget(button(tr("Flag"), partial(self._ask_why, Status.FLAGGED), "quiet"))
        page.heading.line.addWidget(button(tr("Confirm"), self._confirm, "primary"))

    def table(self) -> list[Action]:
        desk, sentences = self._desk, self._page.sentences
        action = partial(
            Action, menu=Menu.SENTENCE, page=ANNOTATE, enabled=lambda: desk.work is not None, group=0
        )
        moving = partial(action, repeats=True, group=1)
        listing = partial(Action, menu=Menu.SENTENCE, page=ANNOTATE, group=2)
        return [
            action(tr("Confirm and go on"), run=self._confirm, keys=("Return",), hint=tr("confirm")),
            action(
                tr("Flag for discussion, or unflag"), run=partial(self._ask_why, Status.FLAGGED), keys=("F",)
            ),
            action(tr("Exclude, or include again"), run=partial(self._ask_why, Status.EXCLUDED), keys=("X",)),
            moving(tr("Next sentence"), run=partial(self._move, 1), keys=("Down", "PgDown")),
            moving(tr("Previous sentence"), run=partial(self._move, -1), keys=("Up", "PgUp")),
            listing(tr("Filter the list by words"), run=sentences.find_box.setFocus, keys=("Ctrl+L",)),
            listing(tr("Filter the list by status"), run=partial(_drop_down, sentences.filter)),
            listing(tr("Change the order of the list"), run=partial(_drop_down, sentences.order)),
        ]

    def _move(self, step: int) -> None:
        if self._desk.work and (key := self._desk.queue.neighbour(self._desk.work.key, step)):
            self._desk.open(key)

    def _confirm(self) -> None:
        # A click on the button leaves a box open. What was typed there belongs to what is confirmed.
        self._page.setFocus()
        desk, work = self._desk, self._desk.work
        if work is None:
            return
        if not work.sentence.is_labelled and not work.unaided:
            desk.say(tr("This sentence has no tree yet. Wait a moment for the parser."))
        elif obstacles := confirmation_obstacles(work.sentence):
            word, flaw = obstacles[0]
            desk.select(word)
            message = tr("Not confirmed. {word}: {fault}")
            desk.complain(message.format(word=work.sentence.word(word).form, fault=tr(flaw.value)))
        elif self._set_and_go_on(work, Status.CONFIRMED):
            QTimer.singleShot(_AFTER_THE_REPAINT, self._page, partial(self._point_out_errors, work.sentence))

    def _point_out_errors(self, sentence: Sentence) -> None:
        if errors := [problem for problem in self._desk.checker(sentence) if problem.is_error]:
            message = tr("{name} is confirmed, but cannot be released until this is mended: {fault}")
            word = f"“{sentence.word(errors[0].word).form}”: " if errors[0].word else ""
            self._desk.complain(message.format(name=sentence.sent_id, fault=word + tr(errors[0].message)))

    def _set_and_go_on(self, work: Work, status: Status, reason: str = "") -> bool:
        queue = self._desk.queue
        # In a list of finished sentences, such as a search, going on means the next one.
        following = next(queue.still_to_do(work.key), None) or queue.neighbour(work.key, 1)
        was_done = queue.finished == len(queue.keys) and following
        is_saved = self._set(status, reason, following)
        if queue.finished == len(queue.keys) and not was_done:
            self._desk.say(tr("Every sentence in this list is done. The File menu exports them."))
        return is_saved

    def _ask_why(self, status: Status) -> None:
        self._page.setFocus()
        if self._desk.work and self._desk.work.status == status:
            self._set(Status.IN_PROGRESS)
            return
        # A flag stands even if no reason follows; an exclusion needs one.
        if status == Status.EXCLUDED or self._set(status):
            self._page.heading.ask_why(
                partial(self._give_reason, status), excluding=status == Status.EXCLUDED
            )

    def _give_reason(self, status: Status, reason: str) -> None:
        if (work := self._desk.work) and self._page.heading.reason.is_entered:
            self._set_and_go_on(work, status, reason)
        else:
            self._set(status, reason)

    def _set(self, status: Status, reason: str = "", then: str | None = None) -> bool:
        name = self._desk.work.sentence.sent_id if self._desk.work else ""
        label = tr("marking {name} as {status}").format(name=name, status=status_name(status))
        return self._desk.set_status(status, label, reason, then)


def _drop_down(combo: QComboBox) -> None:
    combo.setFocus()
    combo.showPopup()
