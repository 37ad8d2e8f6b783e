"""The validator at the desk: live on the open sentence, and over the whole project in idle moments."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QObject, QTimer

from kathdesk.progress import Progress
from kathdesk.project.store import Project
from kathdesk.project.work import open_work
from kathdesk.treebank.checks import check_sentence, mend, official_errors
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.problem import Problem
from kathdesk.treebank.scheme import SCHEME_SETTING, Scheme, scheme_from_setting
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.fields import decided_in_place
from kathdesk.ui.desk import Checker, Desk
from kathdesk.ui.editing.idle import Idle
from kathdesk.ui.language import tr

_WARM_UP_MILLISECONDS = 30
_ANY_SENTENCE = Sentence((), (Token("1", "α"),))


def scheme_of(desk: Desk) -> Scheme:
    return scheme_from_setting(desk.project.setting(SCHEME_SETTING))


class Sweep:
    """Which of a project's sentences have errors, as one person sees them."""

    def __init__(self, person: str) -> None:
        self.person = person
        self.invalid: set[str] = set()
        self.waiting: deque[str] = deque()
        self.is_listed = False

    @property
    def is_done(self) -> bool:
        return self.is_listed and not self.waiting


class Checking(QObject):
    def __init__(self, desk: Desk, idle: Idle) -> None:
        super().__init__(desk)
        self._desk = desk
        self.sweep = Sweep(desk.person)
        self._check: Checker = check_sentence
        # By the sentence's hash, as a large project's sentences do not fit in memory.
        self._verdicts: dict[int, bool] = {}
        desk.is_invalid = self.is_invalid
        idle.add(self._sweep)
        desk.project_changed.connect(self._begin)
        for changed in (desk.saved, desk.parsing.parsed):
            changed.connect(lambda keys: self.sweep.waiting.extend(keys))
        # Loading the validator would hold up the first paint. Until then the desk checks trees only.
        QTimer.singleShot(_WARM_UP_MILLISECONDS, self, self._warm_up)

    def is_invalid(self, sentence: Sentence) -> bool:
        mark = hash(sentence)
        if mark not in self._verdicts:
            self._verdicts[mark] = bool(official_errors(sentence))
        return self._verdicts[mark]

    def _warm_up(self) -> None:
        def adopt(_: object) -> None:
            self._desk.checker = self._problems
            self._desk.recheck()

        self._desk.tasks.run("", lambda _: check_sentence(_ANY_SENTENCE), adopt)

    def _problems(self, sentence: Sentence) -> Sequence[Problem]:
        work = self._desk.work
        # A tree that is being built from bare words is unfinished, not wrong.
        if work and work.unaided and any(word.head == EMPTY for word in sentence.words):
            return ()
        return self._check(sentence)

    def _begin(self) -> None:
        self._check = lru_cache(16)(partial(check_sentence, scheme=scheme_of(self._desk)))
        self.sweep = Sweep(self._desk.person)

    def _sweep(self, project: Project, progress: Progress) -> None:
        sweep = self.sweep
        if project.path != self._desk.project.path:
            return
        if not sweep.is_listed:
            sweep.waiting = deque(project.sentence_keys())
            sweep.is_listed = True
        while sweep.waiting:
            progress(0, 0)
            key = sweep.waiting.popleft()
            # Settings and splits are saved under subjects that are no sentences.
            sentence = open_work(project, key, sweep.person).sentence if project.revisions(key) else None
            if sentence and sentence.is_labelled and self.is_invalid(sentence):
                sweep.invalid.add(key)
            else:
                sweep.invalid.discard(key)


def foremost(desk: Desk, *, fixable: bool = False) -> Problem | None:
    """The selected word's problem, or else the sentence's first."""
    problems = [problem for problem in desk.problems if problem.fix or not fixable]
    return min(problems, key=lambda problem: problem.word != desk.selected, default=None)


def apply_fix(desk: Desk, problem: Problem | None = None) -> None:
    # A fix is a whole sentence, so one made before the last edit would take that edit back.
    desk.recheck()
    problem = problem or foremost(desk, fixable=True)
    if desk.work is None or problem is None or problem.fix is None or problem not in desk.problems:
        return
    draft = desk.work.draft
    # Putting features in order does not vouch for them.
    is_mechanical = mend(draft.sentence) == mend(problem.fix)
    fixed = (
        Draft(problem.fix, draft.decided, draft.guessed)
        if is_mechanical
        else decided_in_place(draft, problem.fix)
    )
    desk.revise(fixed, tr("fix"))
    desk.recheck()
