from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from kathdesk.project.rulings.patterns import Pattern
from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import annotate_page
from kathdesk.ui.language import tr
from kathdesk.ui.team.adjudication_page import ADJUDICATE, AdjudicationPage
from kathdesk.ui.team.colleagues import Colleagues
from kathdesk.ui.team.docket import Docket
from kathdesk.ui.team.patterns_page import PATTERNS, PatternsPage
from kathdesk.ui.team.ruling_bar import RulingBar
from kathdesk.ui.team.sharing_view import ask_for_copies, choose_folder
from kathdesk.ui.team.team_page import TEAM, TeamPage
from kathdesk.ui.team.two_versions_bar import TwoVersionsBar
from kathdesk.ui.window import ANNOTATE, Window

if TYPE_CHECKING:
    from kathdesk.ui.team.audit_panel import AuditPanel

AUDIT = "audit"


def install(window: Window) -> None:
    colleagues = Colleagues(window)
    _add_adjudication(window, colleagues)
    _add_audit(window)

    def show_cases(layers: Sequence[str], pattern: Pattern) -> None:
        cast(PatternsPage, window.page(PATTERNS)).choose(layers, pattern)
        window.show_page(PATTERNS)

    window.add_page(TEAM, tr("Team"), lambda: TeamPage(window, colleagues, show_cases))
    window.banners.addWidget(TwoVersionsBar(window))

    def show_assignments() -> None:
        page = window.show_page(TEAM)
        assert isinstance(page, TeamPage)
        page.show_view(page.assignments)

    action = partial(Action, menu=Menu.TEAM, group=3)
    window.add_actions(
        [
            action(tr("Progress and agreement"), run=partial(window.show_page, TEAM), group=2),
            action(tr("Assignments and blind work"), run=show_assignments, group=2),
            action(tr("Merge a colleague's copy…"), run=partial(ask_for_copies, window, colleagues)),
            action(tr("Choose the shared folder…"), run=partial(choose_folder, window, colleagues)),
            action(
                tr("Exchange with the shared folder now"),
                run=colleagues.exchange_now,
                enabled=lambda: colleagues.folder is not None,
            ),
        ]
    )


def _add_adjudication(window: Window, colleagues: Colleagues) -> None:
    desk = window.desk
    docket = Docket(desk)
    show_patterns = partial(window.show_page, PATTERNS)

    def open_case(layers: list[str], key: str | None, word: int = 0) -> None:
        window.show_page(ADJUDICATE)
        if key:
            docket.compare_with(layers, key, word)

    def compare_open_sentence() -> None:
        if desk.work:
            key, word = desk.work.key, desk.selected
            window.show_page(ADJUDICATE)
            docket.refresh(key, word)

    window.add_page(ADJUDICATE, tr("Adjudicate"), lambda: AdjudicationPage(window, docket, show_patterns))
    window.add_page(PATTERNS, tr("Patterns"), lambda: PatternsPage(window, open_case), tab=False)
    window.page_changed.connect(lambda name: docket.enter() if name == ADJUDICATE else docket.leave())
    colleagues.arrived.connect(docket.refresh)
    ruling_bar = RulingBar(window, compare_open_sentence)
    window.banners.addWidget(ruling_bar)
    colleagues.arrived.connect(ruling_bar.follow)
    action = partial(Action, menu=Menu.TEAM, group=0)
    window.add_actions(
        [
            action(tr("Adjudicate"), run=partial(window.show_page, ADJUDICATE)),
            action(
                tr("Adjudicate this sentence"),
                run=compare_open_sentence,
                enabled=lambda: desk.work is not None,
            ),
            action(tr("Patterns of dispute"), run=show_patterns),
        ]
    )


def _add_audit(window: Window) -> None:
    drawer = annotate_page(window).drawer

    def build() -> QWidget:
        # Its imports would slow the window's start.
        from kathdesk.ui.team.audit_panel import AuditPanel

        return AuditPanel(window)

    def panel() -> "AuditPanel":
        window.show_page(ANNOTATE)
        return cast("AuditPanel", drawer.show_panel(AUDIT))

    def is_auditing() -> bool:
        return drawer.open_name == AUDIT or window.desk.queue.title == tr("Audit")

    drawer.add_panel(AUDIT, tr("Audit"), build)
    action = partial(Action, menu=Menu.TEAM, group=1)
    window.add_actions(
        [
            action(tr("Audit the labels"), run=lambda: panel().start()),
            action(tr("Audit with folds (takes minutes)"), run=lambda: panel().start(with_folds=True)),
            action(
                tr("Next finding of the audit"),
                run=lambda: panel().go_on(),
                keys=("J",),
                page=ANNOTATE,
                enabled=is_auditing,
                hint=tr("next finding"),
            ),
            action(
                tr("Take the audit's correction and go on"),
                run=lambda: panel().take_correction(),
                keys=("Ctrl+J",),
                page=ANNOTATE,
                enabled=is_auditing,
            ),
        ]
    )
