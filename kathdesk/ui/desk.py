"""The state of the work: the project, the person, the open sentence and the selected word.

Widgets draw it and forward to it. Every change is in the project file before any of them hears of it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from kathdesk.errors import UserError, explain
from kathdesk.parser.scores import Scores
from kathdesk.parser.suggestions import Advice, reconsider
from kathdesk.progress import Progress
from kathdesk.project import undo as history
from kathdesk.project.queue import QueueChoice, queue_keys
from kathdesk.project.records import Change, Kind, Record, Status
from kathdesk.project.store import Project
from kathdesk.project.work import Work, open_work, revision_change
from kathdesk.treebank.draft import Cell, Draft
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.sentence import EMPTY, Sentence
from kathdesk.treebank.tree import tree_faults
from kathdesk.ui.language import tr
from kathdesk.ui.parsing import Parsing
from kathdesk.ui.queue import Queue
from kathdesk.ui.tasks import Tasks

Checker = Callable[[Sentence], Sequence[Problem]]

_LOOK_AHEAD = 2
# With more changed sentences than this, one query for all the statuses is quicker than one each.
_MANY = 50


def check_tree(sentence: Sentence) -> list[Problem]:
    return [Problem(word, tr(flaw.value)) for word, flaw in tree_faults(sentence)]


@dataclass(frozen=True)
class Bench:
    """What the editor's sentences are read from and saved as: a person's own layer, or the lead's rulings."""

    # (project, key, person)
    open: Callable[[Project, str, str], Work]
    # (key, person, draft, status, reason)
    change: Callable[[str, str, Draft, Status, str], Change]


OWN_LAYER = Bench(open_work, revision_change)


class Desk(QObject):
    # Another project or person, or many sentences at once.
    project_changed = Signal()
    # Another sentence is open, or the open one or the advice on it has changed.
    work_changed = Signal()
    selection_changed = Signal()
    problems_changed = Signal()
    # Words that the parser moved after an edit, or that an undo changed.
    moved = Signal(list)
    # The subjects of the records that this window has just committed, undone or redone.
    saved = Signal(list)
    save_failed = Signal()
    # A message, and whether it tells of a failure.
    said = Signal(str, bool)
    # A message that holds only for the open sentence as it is now.
    hinted = Signal(str)

    def __init__(self, project: Project, person: str) -> None:
        super().__init__()
        self.project, self.person = project, person
        self.tasks = Tasks()
        self.parsing = Parsing(self.tasks)
        self.queue = Queue()
        self.bench = OWN_LAYER
        self.work: Work | None = None
        self.advice: Advice | None = None
        self.problems: Sequence[Problem] = ()
        # 0 where no word is selected.
        self.selected = 0
        # Both are also called from other threads.
        self.checker: Checker = check_tree
        self.is_invalid: Callable[[Sentence], bool] = lambda sentence: bool(tree_faults(sentence))
        # What can wait until the edit is on screen.
        self._afterwards = QTimer(self, singleShot=True, interval=15)
        self._afterwards.timeout.connect(self._catch_up)
        self.tasks.failed.connect(self.complain)
        self.parsing.failed.connect(self.complain)
        self.parsing.scored.connect(self._take_scores)
        self.parsing.parsed.connect(self._take_parse)

    def say(self, message: str) -> None:
        self.said.emit(message, False)

    def complain(self, problem: str | UserError | OSError) -> None:
        self.said.emit(problem if isinstance(problem, str) else tr(explain(problem)), True)

    @property
    def scores(self) -> Scores | None:
        if self.work is None or self.work.unaided:
            return None
        return self.parsing.scores_for(self.work.sentence.forms)

    # Moving about

    def switch_to(self, project: Project, person: str) -> None:
        self.project, self.person, self.work = project, person, None
        self.queue.choice = QueueChoice()
        self.reload(history.last_subject(project, person))

    def use_bench(self, bench: Bench, key: str | None) -> None:
        self.bench = bench
        self.open(key)

    def reload(self, key: str | None = None) -> None:
        """After many sentences have changed or come: list them afresh, and open `key` or stay."""
        self.queue.fill(self.project, self.person, self.project.sentence_keys())
        self.parsing.follow(self.project)
        wanted = [key, self.work.key if self.work else None]
        listed = [key for key in wanted if key and self.queue.row_of(key) is not None]
        self.open(
            next(iter(listed or islice(self.queue.still_to_do(), 1)), None) or self.queue.neighbour("", 1)
        )
        if self.queue.choice != QueueChoice():
            self.choose_queue(self.queue.choice, stay=True)
        self.project_changed.emit()

    def choose_queue(self, choice: QueueChoice, *, stay: bool = False) -> None:
        self.queue.choice = choice
        project, person, is_invalid = self.project, self.person, self.is_invalid

        def find(progress: Progress) -> list[str]:
            with Project(project.path) as reader:
                return queue_keys(reader, person, choice, is_invalid, progress)

        def show(keys: list[str]) -> None:
            if project is self.project:
                self.queue.fill(project, person, keys)
                if keys and not stay:
                    self.open(keys[0])

        self.tasks.run(tr("Listing the sentences"), find, show, slot="queue")

    def work_through(self, keys: Sequence[str], title: str) -> None:
        """Make these sentences the queue, as for an audit or a search."""
        self.queue.fill(self.project, self.person, keys, title)
        if keys:
            self.open(keys[0])

    def open(self, key: str | None, word: int = 0) -> None:
        self.selected = word
        self.parsing.give_way()
        self._show(self.bench.open(self.project, key, self.person) if key else None)

    def select(self, word: int) -> None:
        if self.work and word != self.selected and 0 <= word <= len(self.work.sentence.words):
            self.selected = word
            self.parsing.give_way()
            self.selection_changed.emit()

    # Changing

    def edit(self, sentence: Sentence, label: str, vouched: Iterable[Cell] = ()) -> bool:
        """Save the person's new version of the open sentence."""
        return self.work is not None and self.revise(self.work.draft.edited(sentence, vouched), label)

    def revise(self, draft: Draft, label: str) -> bool:
        work = self.work
        if work is None or draft == work.draft:
            return False
        asked = draft.sentence
        if (scores := self.scores) and asked.forms == work.sentence.forms:
            draft = reconsider(draft, scores)
        keeps_status = work.status in (Status.FLAGGED, Status.EXCLUDED) or (
            work.status == Status.CONFIRMED and _syntax(draft.sentence) == _syntax(work.sentence)
        )
        status = work.status if keeps_status else Status.IN_PROGRESS
        if not self.commit([self.bench.change(work.key, self.person, draft, status, work.reason)], label):
            return False
        self.moved.emit(_differing(asked, draft.sentence))
        return True

    def set_status(self, status: Status, label: str, reason: str = "", then: str | None = None) -> bool:
        """`then` is the sentence to go on to."""
        if self.work is None:
            return False
        if self.bench is OWN_LAYER and (status, reason) == (self.work.status, self.work.reason):
            self.open(then or self.work.key)
            return True
        draft = self.work.draft
        # What a person has vouched for is no longer the parser's to move.
        draft = Draft(draft.sentence, draft.decided) if status == Status.CONFIRMED else draft
        return self.commit(
            [self.bench.change(self.work.key, self.person, draft, status, reason)], label, then
        )

    def commit(self, changes: Iterable[Change], label: str, then: str | None = None) -> bool:
        """Save any changes as one undo step. False, with the cause shown, if they were not saved."""
        try:
            self.check_free()
            records = self.project.commit(changes, self.person, label)
        except UserError as error:
            self.save_failed.emit()
            self.complain(tr("Not saved: {cause}").format(cause=tr(str(error))))
            return False
        self.follow(records, then or (self.work.key if self.work else None))
        return True

    def undo(self) -> None:
        self.check_free()
        step = history.undo(self.project, self.person)
        self._revisit(step, "parents")
        self.say(tr("Undone: {step}").format(step=step.label) if step else tr("There is nothing to undo."))

    def redo(self) -> None:
        self.check_free()
        step = history.redo(self.project, self.person)
        self._revisit(step, "children")
        self.say(tr("Redone: {step}").format(step=step.label) if step else tr("There is nothing to redo."))

    def recheck(self) -> None:
        sentence = self.work.sentence if self.work else None
        problems = self.checker(sentence) if sentence and sentence.is_labelled else ()
        if list(problems) != list(self.problems):
            self.problems = problems
            self.problems_changed.emit()

    def close(self) -> bool:
        self._afterwards.stop()
        stopped = self.tasks.close()
        self.project.close()
        return stopped

    def check_free(self) -> None:
        if self.tasks.is_writing:
            raise UserError(tr("The project is busy. Wait for the work in the status bar, or cancel it."))

    def _revisit(self, step: history.Step | None, relatives: str) -> None:
        """Show the sentence that an undo or redo has changed."""
        if step is None:
            return
        before = self.work
        keys = [r.details[relatives][0] for r in step.records if r.kind == Kind.RESHAPE]
        keys += [r.subject for r in step.records if r.kind in (Kind.REVISION, Kind.RULING, Kind.NOTE)]
        here = before.key if before else None
        self.follow(step.records, here if here in keys or not keys else keys[0])
        if before and self.work and self.work.key == here:
            self.moved.emit(_differing(before.sentence, self.work.sentence))

    def follow(self, records: list[Record], key: str | None) -> None:
        """Show what the records, which are saved already, have changed, and open `key`."""
        revised = {record.subject for record in records if record.kind == Kind.REVISION}
        if len(revised) > _MANY:
            self.queue.fill(self.project, self.person, self.queue.keys, self.queue.title)
        else:
            for subject in revised:
                own = self.project.revisions(subject).get(self.person)
                self.queue.set_status(subject, Status(own.status) if own else Status.UNTOUCHED)
        if reshapes := [record.details for record in records if record.kind == Kind.RESHAPE]:
            key = self._follow_reshapes(reshapes, key)
        self.open(key, self.selected if self.work and self.work.key == key else 0)
        if len(revised) > _MANY or any(
            r.kind not in (Kind.REVISION, Kind.RULING, Kind.NOTE) for r in records
        ):
            if self.queue.choice.assigned_only:
                self.choose_queue(self.queue.choice, stay=True)
            self.project_changed.emit()
        self.saved.emit([record.subject for record in records])

    def _follow_reshapes(self, reshapes: list[dict[str, list[str]]], key: str | None) -> str | None:
        """Returns the sentence to show: `key`, or what has replaced it."""
        for reshape in reshapes:
            involved = {*reshape["parents"], *reshape["children"]}
            living = self.project.in_order(involved)
            self.queue.exchange(involved.difference(living), living)
            self.parsing.exchange(involved, living)
            if living and key in involved.difference(living):
                key = living[0]
        return key

    def _show(self, work: Work | None) -> None:
        if _words_of(work) != _words_of(self.work):
            self.problems = ()
        newly_scored = self.advice is None or _words_of(work) != _words_of(self.work)
        self.work, self.advice = work, None
        if work:
            self.selected = min(self.selected, len(work.sentence.words))
            if self.bench is OWN_LAYER:
                self.queue.set_status(work.key, work.status)
            if scores := self.scores:
                # A change to the words leaves gaps and stand-in labels, which the parser can now fill.
                unsettled = _has_gaps(work.sentence) or (newly_scored and work.draft.guessed)
                if work.status == Status.IN_PROGRESS and unsettled:
                    work = replace(work, draft=reconsider(work.draft, scores))
                self.advice = Advice(work.draft, scores)
                self.work = replace(work, confidence=self.advice.confidence)
        self.work_changed.emit()
        self._afterwards.start()

    def _catch_up(self) -> None:
        self.recheck()
        if self.work:
            coming = islice(self.queue.still_to_do(self.work.key), _LOOK_AHEAD)
            works = [self.work, *(open_work(self.project, key, self.person) for key in coming)]
            self.parsing.look_at([(work.key, work.sentence.forms) for work in works])

    def _take_scores(self) -> None:
        if self.work and self.scores and not (self.advice and self.advice.scores is self.scores):
            self._show(self.work)

    def _take_parse(self, keys: list[str]) -> None:
        if self.work and self.work.key in keys:
            self.open(self.work.key, self.selected)


def _words_of(work: Work | None) -> tuple[str, ...]:
    return (work.key, *work.sentence.forms) if work else ()


def _syntax(sentence: Sentence) -> list[tuple[str, ...]]:
    return [(word.form, word.upos, word.head, word.deprel) for word in sentence.words]


def _has_gaps(sentence: Sentence) -> bool:
    return any(EMPTY in (word.upos, word.head, word.deprel) for word in sentence.words)


def _differing(before: Sentence, after: Sentence) -> list[int]:
    if before.forms != after.forms:
        return []
    return [n for n, (was, now) in enumerate(zip(before.words, after.words, strict=True), 1) if was != now]
