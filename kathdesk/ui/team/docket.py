"""The state of adjudication: the sentences that wait, the open one, and the dispute in hand."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.project.adjudication.boundaries import BoundaryDispute, settle_boundary
from kathdesk.project.blind import may_compare, may_rule
from kathdesk.project.records import Change, Status
from kathdesk.project.rulings import Case, open_case
from kathdesk.project.rulings.listing import Listing, Wish, draw_up
from kathdesk.project.store import Project
from kathdesk.project.work import Work, starting_draft
from kathdesk.treebank.comparison import Dispute, Topic, keep, take_side, take_whole
from kathdesk.treebank.draft import Cell, Draft, without_labels
from kathdesk.treebank.tree import confirmation_obstacles
from kathdesk.ui.desk import OWN_LAYER, Bench, Desk
from kathdesk.ui.language import tr
from kathdesk.ui.reading import with_project

RULED = (Status.CONFIRMED, Status.EXCLUDED)


class Docket(QObject):
    listed = Signal()
    # The open case, or the dispute in hand.
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._bench = Bench(self._open, self._change)
        self.listing = Listing()
        self.ruled: set[str] = set()
        self.with_ruled = False
        self.case: Case | None = None
        # The machines' layers that the person has chosen to compare, by project.
        self._chosen: dict[object, list[str]] = {}
        self._in_hand: tuple[Topic, Cell] | None = None
        self._shown_key: str | None = None
        # Where in the list the person last was.
        self._row = 0
        self._left_at: str | None = None
        desk.work_changed.connect(self._follow_work)
        desk.selection_changed.connect(self._follow_selection)
        desk.project_changed.connect(self.refresh)

    @property
    def is_active(self) -> bool:
        return self._desk.bench is self._bench

    @property
    def may_rule(self) -> bool:
        return may_rule(self._desk.project, self._desk.person)

    @property
    def dispute(self) -> Dispute | None:
        disputes = self.case.disputes if self.case else ()
        return next((each for each in disputes if _place(each) == self._in_hand), None)

    # Coming and going

    def enter(self) -> None:
        if not self.is_active:
            self._left_at = self._desk.work.key if self._desk.work else None
            self.ruled, self._row = set(), 0
            self._desk.use_bench(self._bench, None)
            self.refresh()

    def leave(self) -> None:
        if self.is_active:
            self.case = None
            queue = self._desk.queue
            is_listed = self._left_at and queue.row_of(self._left_at) is not None
            self._desk.use_bench(OWN_LAYER, self._left_at if is_listed else queue.neighbour("", 1))

    def compare_with(self, layers: list[str], wanted: str | None = None, word: int = 0) -> None:
        self._chosen[self._desk.project.path] = layers
        self.refresh(wanted, word)

    def list_ruled(self, with_ruled: bool) -> None:
        self.with_ruled, self.ruled = with_ruled, set()
        self.refresh()

    def refresh(self, wanted: str | None = None, word: int = 0) -> None:
        if not self.is_active:
            return
        desk, person = self._desk, self._desk.person
        # What was ruled on during this visit stays, so that the list does not shift under the person.
        wish = Wish(
            self._chosen.get(desk.project.path), self.with_ruled, frozenset({*self.ruled, wanted or ""})
        )

        def show(listing: Listing) -> None:
            is_new = listing.machines != self.listing.machines
            # Rulings made while the list was being drawn up are newer than it.
            self.listing, self.ruled = listing, listing.ruled | (self.ruled - wish.kept)
            self.listed.emit()
            if not self.is_active:
                return
            here = desk.work.key if desk.work else None
            if wanted or here not in listing.places:
                desk.open(wanted or self._next_to_rule(self._row) or next(iter(listing.keys), None), word)
            else:
                desk.open(here, 0 if is_new else desk.selected)

        def find(project: Project, progress: Progress) -> Listing:
            return draw_up(project, person, wish, progress)

        with_project(desk, tr("Looking for disputes"), find, show, slot="docket")

    def step_sentence(self, step: int) -> None:
        keys, places = self.listing.keys, self.listing.places
        place = places[self._shown_key] + step if self._shown_key in places else 0
        if 0 <= place < len(keys):
            self._desk.open(keys[place])

    def step_dispute(self, step: int) -> None:
        """Among the open disputes while there are any others, and then among them all."""
        if self.case and self.case.disputes:
            ahead = self._disputes_from_here(step)
            waiting = [each for each in ahead if each in self.case.open_disputes and each != self.dispute]
            self._pick_up((waiting or ahead)[0])

    # Ruling

    def take(self, side: int) -> None:
        case, dispute = self.case, self.dispute
        if case and case.boundary:
            self._settle_boundary(case.boundary, side)
        elif case and dispute:
            names = list(case.sides)[side : side + 1]
            if names and dispute.option_of(names[0]):
                self._settle(lambda draft: take_side(draft, case.sides, dispute, names[0]))
            else:
                self._desk.say(tr("No side of this dispute has that number."))

    def take_all(self, side: int) -> None:
        if (case := self.case) and side < len(case.sides):
            self._settle(lambda draft: take_whole(draft, case.sides, list(case.sides)[side]))

    def keep_shown(self) -> None:
        if dispute := self.dispute:
            self._settle(lambda draft: keep(draft, dispute))

    def rule(self) -> None:
        desk, case = self._desk, self.case
        if case is None:
            return
        sentence = case.draft.sentence
        if case.boundary:
            desk.say(tr("First settle where this sentence ends: press a digit."))
        elif case.open_disputes:
            self._pick_up(case.open_disputes[0])
            desk.say(tr("This dispute is still open. A digit takes a side, and Space keeps what is shown."))
        elif obstacles := confirmation_obstacles(sentence):
            word, flaw = obstacles[0]
            desk.select(word)
            desk.complain(
                tr("Not ruled. {word}: {fault}").format(word=sentence.word(word).form, fault=tr(flaw.value))
            )
        elif self.set_status(Status.CONFIRMED, case.reason):
            self.go_on()
            if errors := [problem for problem in desk.checker(sentence) if problem.is_error]:
                message = tr("{name} is ruled, but cannot be released until this is mended: {fault}")
                desk.complain(message.format(name=sentence.sent_id, fault=tr(errors[0].message)))

    def set_status(self, status: Status, reason: str) -> bool:
        name = self.case.draft.sentence.sent_id if self.case else ""
        return self._desk.set_status(status, tr("ruling on {name}").format(name=name), reason)

    def go_on(self) -> None:
        if following := self._next_to_rule(self._row):
            self._desk.open(following)
        else:
            self._desk.say(tr("Every dispute in this list is settled."))

    def _next_to_rule(self, start: int) -> str | None:
        keys = self.listing.keys
        return next((key for key in keys[start:] + keys[:start] if key not in self.ruled), None)

    def _settle(self, settled: Callable[[Draft], Draft]) -> None:
        if self.case:
            name = self.case.draft.sentence.sent_id
            draft = settled(self.case.draft)
            if draft == self.case.draft or self._desk.revise(draft, tr("ruling on {name}").format(name=name)):
                self._advance()

    def _settle_boundary(self, dispute: BoundaryDispute, choice: int) -> None:
        desk = self._desk
        if choice < len(dispute.choices):
            check_may_rule(desk)
            desk.check_free()
            winner = dispute.choices[choice]
            settle_boundary(desk.project, dispute, winner, desk.person, tr("ruling on where a sentence ends"))
            desk.reload(winner.details["children"][0] if winner else dispute.parent)
            desk.say(tr("Where the sentence ends is settled."))

    def _advance(self) -> None:
        if self.case and (waiting := self.case.open_disputes):
            self._pick_up(next(each for each in self._disputes_from_here(1) if each in waiting))

    def _disputes_from_here(self, step: int) -> list[Dispute]:
        disputes = self.case.disputes[::step] if self.case else []
        start = disputes.index(self.dispute) + 1 if self.dispute else 0
        return disputes[start:] + disputes[:start]

    def _pick_up(self, dispute: Dispute) -> None:
        self._in_hand = _place(dispute)
        work = self._desk.work
        # A comma only follows the words that the dispute is about.
        self._desk.select(
            min(dispute.own_words, key=lambda n: bool(work and work.sentence.word(n).upos == "PUNCT"))
        )
        self.changed.emit()

    # The bench

    def _open(self, project: Project, key: str, person: str) -> Work:
        """The work is unaided, so that the parser moves nothing that is being ruled on."""
        if not may_compare(project, key, person):
            self.case = None
            bare = without_labels(starting_draft(project.revisions(key)).sentence)
            return Work(key, Draft(bare), Status.UNTOUCHED, unaided=True)
        compared = [layer for layer, is_compared in self.listing.machines.items() if is_compared]
        self.case = open_case(project, key, compared)
        return Work(key, self.case.draft, self.case.status, self.case.reason, unaided=True)

    def _change(self, key: str, person: str, draft: Draft, status: Status, reason: str) -> Change:
        check_may_rule(self._desk)
        if self.case is None:
            raise UserError(tr("This sentence is hidden until you have confirmed it."))
        return self.case.change(draft, status, reason)

    def _follow_work(self) -> None:
        work = self._desk.work
        if not self.is_active:
            return
        is_new = (work and work.key) != self._shown_key
        self._shown_key = work.key if work else None
        self._row = self.listing.places.get(self._shown_key or "", self._row)
        if work is None:
            self.case = None
        elif work.status in RULED:
            self.ruled.add(work.key)
        else:
            self.ruled.discard(work.key)
        if is_new or not self._desk.selected:
            self._in_hand = None
        if not self._desk.selected:
            self._advance()
        self._follow_selection()
        self.changed.emit()

    def _follow_selection(self) -> None:
        word, held = self._desk.selected, self.dispute
        if self.is_active and self.case and not (held and word in held.words):
            found = [each for each in (*self.case.open_disputes, *self.case.disputes) if word in each.words]
            self._in_hand = _place(found[0]) if found else None
            self.changed.emit()


def check_may_rule(desk: Desk) -> None:
    if not may_rule(desk.project, desk.person):
        raise UserError(tr("Only a lead can rule. The Team page names the leads."))


def _place(dispute: Dispute) -> tuple[Topic, Cell]:
    return dispute.topic, min(dispute.cells)
