from functools import partial

from PySide6.QtWidgets import QWidget

from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.editing.boundaries import Boundaries
from kathdesk.ui.editing.checking import Checking, apply_fix, foremost
from kathdesk.ui.editing.cursor import Cursor
from kathdesk.ui.editing.drawer_panels import DrawerPanels
from kathdesk.ui.editing.fields import Fields
from kathdesk.ui.editing.idle import Idle
from kathdesk.ui.editing.indexes import Indexes
from kathdesk.ui.editing.layouts import Layouts
from kathdesk.ui.editing.lookups import Lookups
from kathdesk.ui.editing.problems_panel import ProblemsPanel
from kathdesk.ui.editing.remarks import Remarks
from kathdesk.ui.language import tr
from kathdesk.ui.typing_in import Prompt
from kathdesk.ui.window import ANNOTATE, Window

MENDS, LABELS = "mends", "labels"


def install(window: Window) -> None:
    desk = window.desk
    idle, cursor, prompt = Idle(desk), Cursor(desk), Prompt(window)
    lookups, checking = Lookups(window, Indexes(desk, idle)), Checking(desk, idle)
    fields = Fields(desk, cursor, prompt, lookups.guess)
    layouts = Layouts(window, cursor, lookups, fields)
    show_mends = partial(window.show_page, MENDS)
    problems = partial(ProblemsPanel, desk, checking, idle, show_mends)
    panels = DrawerPanels(
        window, cursor, lookups, prompt, fields, problems, Remarks(window, layouts.toggle_graph)
    )
    window.add_page(MENDS, tr("Mends"), partial(_mend_page, window), tab=False)
    window.add_page(LABELS, tr("Labels"), partial(_labels_page, window), tab=False)
    window.add_actions(
        [
            *fields.table(),
            *panels.table(),
            *layouts.table(),
            *Boundaries(desk, cursor, prompt, layouts.reveal_graph).table(),
            Action(
                tr("Fix the problem"),
                Menu.SENTENCE,
                partial(apply_fix, desk),
                ("F4",),
                ANNOTATE,
                lambda: foremost(desk, fixable=True) is not None,
                group=3,
            ),
            Action(tr("Mend the mechanical faults…"), Menu.EDIT, show_mends, group=7),
            Action(tr("Edit the project's labels…"), Menu.EDIT, partial(window.show_page, LABELS), group=7),
        ]
    )


# The pages' imports would slow the window's start.


def _mend_page(window: Window) -> QWidget:
    from kathdesk.ui.editing.mend_page import MendPage

    return MendPage(window)


def _labels_page(window: Window) -> QWidget:
    from kathdesk.ui.editing.labels_page import LabelsPage

    return LabelsPage(window)
