from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.language import tr
from kathdesk.ui.window import ANNOTATE, Window

if TYPE_CHECKING:
    from kathdesk.ui.search.page import SearchPage

SEARCH = "search"


def install(window: Window) -> None:
    desk = window.desk

    def build() -> QWidget:
        # Its imports would slow the window's start.
        from kathdesk.ui.search.page import SearchPage

        return SearchPage(window)

    def show() -> "SearchPage":
        page = cast("SearchPage", window.show_page(SEARCH))
        page.form.box.selectAll()
        return page

    def search_for_word() -> None:
        if desk.work:
            form = desk.work.sentence.word(desk.selected).form
            show().form.ask_for(form)

    window.add_page(SEARCH, tr("Search"), build)
    window.add_actions(
        [
            Action(tr("Search and change"), Menu.EDIT, show, ("Ctrl+F",), group=6),
            Action(
                tr("Search for this word"),
                Menu.EDIT,
                search_for_word,
                ("F3",),
                ANNOTATE,
                lambda: desk.selected > 0,
                group=6,
            ),
        ]
    )
