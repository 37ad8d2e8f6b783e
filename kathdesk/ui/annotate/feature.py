from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.annotate.page import AnnotatePage
from kathdesk.ui.annotate.sentence_actions import SentenceActions
from kathdesk.ui.annotate.word_actions import advice_actions, word_actions
from kathdesk.ui.language import tr
from kathdesk.ui.window import ANNOTATE, Window


def install(window: Window) -> None:
    desk, page = window.desk, AnnotatePage(window)
    window.add_page(ANNOTATE, tr("Annotate"), lambda: page)
    window.add_actions(
        [
            *advice_actions(desk, ANNOTATE),
            *word_actions(desk, page.editor, page.word_panel, ANNOTATE),
            *SentenceActions(window, page).table(),
            Action(tr("Undo"), Menu.EDIT, desk.undo, ("Ctrl+Z",), group=0, repeats=True),
            Action(tr("Redo"), Menu.EDIT, desk.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), group=0, repeats=True),
            Action(
                tr("Close the panel"),
                Menu.VIEW,
                page.drawer.close_panel,
                ("Esc",),
                ANNOTATE,
                lambda: bool(page.drawer.open_name),
                listed=False,
            ),
        ]
    )
