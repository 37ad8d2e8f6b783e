from kathdesk.ui.editing.checking import Checking
from kathdesk.ui.editing.idle import Idle
from kathdesk.ui.window import Window


def install(window: Window) -> None:
    Checking(window.desk, Idle(window.desk))
