"""The release page's place in the window."""

from functools import partial

from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.language import tr
from kathdesk.ui.release.page import RELEASE, ReleasePage
from kathdesk.ui.window import Window


def install(window: Window) -> None:
    window.add_page(RELEASE, tr("Release"), partial(ReleasePage, window))
    window.add_actions([Action(tr("Release…"), Menu.FILE, partial(window.show_page, RELEASE), group=4)])
