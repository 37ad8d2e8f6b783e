"""The waiting sentences, one tree with its rivals, and the dispute in hand."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QBoxLayout, QSplitter

from kathdesk.project.records import Status
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.heading import Heading
from kathdesk.ui.annotate.tree_editor import TreeEditor
from kathdesk.ui.annotate.tree_picture import faulty_words
from kathdesk.ui.annotate.word_actions import word_actions
from kathdesk.ui.annotate.word_panel import WordPanel
from kathdesk.ui.arcs.picture import ArcFace, Picture
from kathdesk.ui.arcs.view import Hit, Part
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing.fields import field_names, set_cell, to_edit
from kathdesk.ui.language import tr
from kathdesk.ui.team.dispute_panel import WHOLE_SIDE_KEYS, DisputePanel
from kathdesk.ui.team.docket import RULED, Docket
from kathdesk.ui.team.docket_list import DocketList
from kathdesk.ui.team.rivals_picture import rivals_picture
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.widgets import button, column, holder, set_role
from kathdesk.ui.window import Window

ADJUDICATE = "adjudicate"


class RivalsEditor(TreeEditor):
    def __init__(self, window: Window, docket: Docket) -> None:
        super().__init__(window, self._draw)
        self._docket = docket
        self._sides: dict[ArcFace, int] = {}
        self.empty_text = ""
        docket.changed.connect(self.redraw)
        docket.listed.connect(self._explain_emptiness)

    def clicked(self, hit: Hit, position: QPointF) -> None:
        if hit.arc in self._sides:
            self._docket.take(self._sides[hit.arc])
        elif hit.part != Part.CHIP:
            super().clicked(hit, position)

    def _draw(self, desk: Desk) -> Picture:
        if self._docket.case is None:
            return Picture()
        picture, self._sides = rivals_picture(self._docket.case, self._docket.dispute, faulty_words(desk))
        return picture

    def _explain_emptiness(self) -> None:
        self.empty_text = (
            tr(
                "Others' work on a sentence is hidden until you have confirmed it yourself,"
                " so that it cannot sway you.\n\nA lead sees everything: see the lower left."
            )
            if self._docket.listing.hidden
            else tr(
                "Nothing waits for a ruling.\n\nBring in a colleague's work from the Team page,"
                " or tick layers on the left to compare them."
            )
        )
        self.viewport().update()


class RulingHeading(Heading):
    def __init__(self, window: Window, docket: Docket) -> None:
        super().__init__(window)
        self._window, self._docket = window, docket
        self.buttons = (
            button(tr("Give a reason"), self.ask_for_reason, "quiet"),
            button(tr("Rule"), self._rule, "primary"),
        )
        for each in self.buttons:
            self.line.addWidget(each)

    def show_work(self) -> None:
        case = self._docket.case
        if case is None:
            self.hide()
            return
        super().show_work()
        for each in self.buttons:
            each.setVisible(self._docket.may_rule)
        waiting = len(case.open_disputes) + bool(case.boundary)
        said = [tr("open disputes: {count}").format(count=waiting)]
        if case.ruling and case.status in RULED:
            ruled = (
                tr("ruled by {name}, {time}")
                if case.status == Status.CONFIRMED
                else tr("excluded by {name}, {time}")
            )
            said = [
                ruled.format(
                    name=case.ruling.author,
                    time=f"{datetime.fromisoformat(case.ruling.time).astimezone():%Y-%m-%d %H:%M}",
                )
            ]
        elif case.ruling and case.ruling.status in RULED:
            said.insert(0, tr("changed since {name} ruled").format(name=case.ruling.author))
        self.status.setText(" · ".join(filter(None, [*said, case.reason])))
        set_role(self.status, "done" if case.status in RULED else "doubt" if waiting else "muted")

    def ask_for_reason(self, *, excluding: bool = False) -> None:
        if case := self._docket.case:
            self.ask_why(partial(self._give_reason, excluding), case.reason, excluding=excluding)

    def _give_reason(self, excluding: bool, reason: str) -> None:
        if case := self._docket.case:
            standing = case.status if case.status in RULED else Status.IN_PROGRESS
            is_saved = self._docket.set_status(Status.EXCLUDED if excluding else standing, reason)
            if is_saved and excluding and self.reason.is_entered:
                self._docket.go_on()

    def _rule(self) -> None:
        # A click on the button leaves a box open. What was typed there belongs to the ruling.
        self._window.page(ADJUDICATE).setFocus()
        self._docket.rule()


class AdjudicationPage(QSplitter):
    def __init__(self, window: Window, docket: Docket, show_patterns: Callable[[], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        desk = window.desk
        self.docket = docket
        self.sentences = DocketList(desk, docket, show_patterns)
        self.heading = RulingHeading(window, docket)
        self.editor = RivalsEditor(window, docket)
        self.word_panel = WordPanel(window, self.editor)
        self.word_panel.alternatives.hide()
        self.disputes = DisputePanel(desk, docket)
        beside = self.word_panel.widget()
        parts = beside and beside.layout()
        assert beside and isinstance(parts, QBoxLayout)
        parts.insertWidget(1, self.disputes)
        self._desk, self._prompt = desk, Prompt(window)
        paper = column(self.heading, self.editor, self._prompt, spacing=0)
        paper.setStretch(1, 1)
        middle = holder(paper, "paper")
        for part in (self.sentences, middle, self.word_panel):
            self.addWidget(part)
        self.setHandleWidth(1)
        self.setCollapsible(1, False)
        self.setStretchFactor(1, 1)
        self.setSizes([224, 830, 312])
        self.setFocusProxy(self.editor)
        self.sentences.rows.pressed.connect(lambda: self.setFocus())
        docket.changed.connect(window.show_hints)
        docket.changed.connect(lambda: beside.setVisible(docket.case is not None))
        window.add_actions([*self._actions(), *word_actions(desk, self.editor, self.word_panel, ADJUDICATE)])

    def _ask(self, field: str) -> None:
        if work := self._desk.work:
            token = work.sentence.word(self._desk.selected)
            self._prompt.ask(
                field_names()[field], to_edit(token, field), partial(set_cell, self._desk, token.id, field)
            )

    def _actions(self) -> list[Action]:
        docket = self.docket
        action = partial(
            Action, menu=Menu.SENTENCE, page=ADJUDICATE, enabled=lambda: docket.case is not None, group=0
        )
        in_hand = partial(action, enabled=lambda: docket.dispute is not None)
        moving = partial(action, repeats=True, group=1)
        on_word = partial(action, menu=Menu.WORD, enabled=lambda: self._desk.selected > 0, group=3)
        side = action(tr("Take a side by its number"), run=partial(docket.take, 0), keys=("1",))
        whole = action(tr("Take a whole side by its letter"), run=partial(docket.take_all, 0), keys=("A",))
        return [
            action(
                tr("Next dispute"),
                run=partial(docket.step_dispute, 1),
                keys=("Tab",),
                hint=tr("next dispute"),
            ),
            action(tr("Previous dispute"), run=partial(docket.step_dispute, -1), keys=("Shift+Tab",)),
            side,
            replace(
                side, run=partial(docket.take, 1), keys=("2",), listed=False, hint=tr("1, 2 take a side")
            ),
            *(
                replace(side, run=partial(docket.take, n), keys=(str(n + 1),), listed=False)
                for n in range(2, 9)
            ),
            whole,
            *(
                replace(whole, run=partial(docket.take_all, n), keys=(key,), listed=False)
                for n, key in enumerate(WHOLE_SIDE_KEYS[1:], 1)
            ),
            in_hand(tr("Keep what is shown"), run=docket.keep_shown, keys=("Space",)),
            action(tr("Rule and go on"), run=docket.rule, keys=("Return",), hint=tr("rule")),
            action(
                tr("Give a reason for the ruling"),
                run=self.heading.ask_for_reason,
                keys=("Y",),
                hint=tr("why"),
            ),
            action(
                tr("Exclude by ruling"), run=partial(self.heading.ask_for_reason, excluding=True), keys=("X",)
            ),
            on_word(tr("Edit the lemma"), run=partial(self._ask, "lemma"), keys=("L",)),
            on_word(tr("Type the features"), run=partial(self._ask, "feats"), keys=("M",)),
            on_word(tr("Correct the spelling"), run=partial(self._ask, "form"), keys=("S",)),
            moving(tr("Next sentence"), run=partial(docket.step_sentence, 1), keys=("Down", "PgDown")),
            moving(tr("Previous sentence"), run=partial(docket.step_sentence, -1), keys=("Up", "PgUp")),
        ]
