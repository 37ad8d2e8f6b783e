"""Keeps the parser at work in the background: the visible sentence first, then the rest of the project."""

import gc
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from kathdesk.errors import UserError, explain
from kathdesk.parser.scores import Scores
from kathdesk.progress import Cancelled, Progress
from kathdesk.project.store import Project
from kathdesk.project.work import keys_to_parse, starting_draft, store_analyses
from kathdesk.treebank.analysis import Analysis
from kathdesk.ui.language import tr
from kathdesk.ui.tasks import Tasks

if TYPE_CHECKING:
    from kathdesk.parser.prediction import Parser

Forms = tuple[str, ...]

_SCORES_KEPT = 12
# Few enough words that storing them takes well under a frame, and that the visible sentence never waits long.
_BATCH_WORDS = 250
# Sentences out of view wait for a pause this long, so that a run of keys has the processor to itself.
_PAUSE_MILLISECONDS = 500


class Parsing(QObject):
    # The model, the device, or how far the work has got.
    changed = Signal()
    scored = Signal()
    # The keys of sentences that have a new revision in the parser's layer.
    parsed = Signal(list)
    failed = Signal(str)

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self.parser: Parser | None = None
        # As given to `use_model`; None is the built-in one.
        self.model: str | None = None
        self.paused = False
        self.total = 0
        self._tasks = tasks
        self._project: Project | None = None
        self._busy = False
        self._giving_way = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._giving_way.timeout.connect(self._advance)
        self._pending: set[str] = set()
        self._order: deque[str] = deque()
        self._in_view: list[tuple[str, Forms]] = []
        self._scores: OrderedDict[Forms, Scores] = OrderedDict()
        tasks.changed.connect(self._advance)

    @property
    def remaining(self) -> int:
        return len(self._pending)

    def use_model(
        self,
        model: str | None,
        loaded: Callable[[], object] = lambda: None,
        failed: Callable[[], object] = lambda: None,
    ) -> None:
        """Load a folder or Hub id. Until it is ready, and if it fails, the current model stays."""

        def load(progress: Progress) -> "Parser":
            from kathdesk.parser.devices import leave_a_core
            from kathdesk.parser.loading import load_parser

            leave_a_core()
            return load_parser(model, progress=progress)

        def adopt(parser: "Parser") -> None:
            self.parser, self.model = parser, model
            self._scores.clear()
            # A full collection over all that torch has loaded would stall an edit for several frames.
            gc.freeze()
            self.refresh()
            loaded()

        def give_up(error: Exception) -> None:
            if isinstance(error, UserError | OSError):
                self.failed.emit(tr(explain(error)))
            failed()

        self._tasks.run(tr("Loading the parser"), load, adopt, failed=give_up, slot="model")

    def follow(self, project: Project) -> None:
        self._project, self._in_view = project, []
        self.refresh()

    def refresh(self) -> None:
        """Look again for sentences that this model has not parsed."""
        self._pending, self._order, self.total = set(), deque(), 0
        if self._project is None or self.parser is None:
            return
        project, edition = self._project, self.parser.edition

        def find(progress: Progress) -> list[str]:
            with Project(project.path) as reader:
                return keys_to_parse(reader, edition)

        def begin(keys: list[str]) -> None:
            self._pending, self._order, self.total = set(keys), deque(keys), len(keys)
            self.changed.emit()
            self._advance()

        self._tasks.run("", find, begin, slot="sentences to parse")
        self.changed.emit()

    def exchange(self, gone: set[str], come: Sequence[str]) -> None:
        self._pending -= gone
        if self.parser:
            self._pending.update(come)
            self._order.extendleft(come)
            self.total = max(self.total, self.remaining)

    def set_paused(self, paused: bool) -> None:
        """Paused, the parser still helps with the sentences in view."""
        self.paused = paused
        self.changed.emit()
        self._advance()

    def look_at(self, sentences: Sequence[tuple[str, Forms]]) -> None:
        """The open sentence and those that come next, each with the words that the person sees."""
        self._in_view = list(sentences)
        self._advance()

    def give_way(self) -> None:
        self._giving_way.start()

    def scores_for(self, forms: Forms) -> Scores | None:
        if forms in self._scores:
            self._scores.move_to_end(forms)
        return self._scores.get(forms)

    def _advance(self) -> None:
        if self._busy or self.parser is None or self._project is None or self._tasks.is_writing:
            return
        for key, forms in self._in_view:
            if key in self._pending:
                self._parse(self.parser, self._project, deque([key]))
                return
            if forms not in self._scores:
                self._score(self.parser, forms)
                return
        if self._pending and not self.paused and not self._giving_way.isActive():
            self._parse(self.parser, self._project, self._order)

    def _score(self, parser: "Parser", forms: Forms) -> None:
        def keep(scores: Scores) -> None:
            if parser is self.parser:
                self._scores[forms] = scores
                if len(self._scores) > _SCORES_KEPT:
                    self._scores.popitem(last=False)
                self.scored.emit()
            self._rest()

        self._busy = True
        self._tasks.run("", lambda progress: parser.score(forms), keep, failed=self._halt)

    def _parse(self, parser: "Parser", project: Project, keys: deque[str]) -> None:
        batch, words = {}, 0
        while keys and words < _BATCH_WORDS:
            if (key := keys.popleft()) in self._pending:
                batch[key] = starting_draft(project.revisions(key)).sentence
                words += len(batch[key].words)

        def keep(analyses: list[Analysis]) -> None:
            try:
                if parser is self.parser and project is self._project and not self._tasks.is_writing:
                    results = zip(batch, batch.values(), analyses, strict=True)
                    stored = store_analyses(project, parser.edition, results)
                    self._pending -= batch.keys()
                    self.parsed.emit(stored)
                    self.changed.emit()
                else:
                    self._order.extendleft(batch)
            except UserError as error:
                self._halt(error)
            else:
                self._rest()

        forms = [sentence.forms for sentence in batch.values()]
        self._busy = True
        self._tasks.run("", lambda progress: parser.parse(forms, progress), keep, failed=self._halt)

    def _rest(self) -> None:
        self._busy = False
        self._advance()

    def _halt(self, error: Exception) -> None:
        """Trying again at once would only fail again."""
        self._busy, self._in_view, self.paused = False, [], True
        self._order = deque([*self._pending.difference(self._order), *self._order])
        self.changed.emit()
        if not isinstance(error, Cancelled):
            self.failed.emit(tr("The parser stopped: {cause}").format(cause=tr(str(error))))
