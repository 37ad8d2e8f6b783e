from kathdesk.ui.window import Window


def install(window: Window) -> None:
    pass
