from kathdesk.ui.window import Window


def install(window: Window) -> None:
    pass


def start_parser(window: Window) -> None:
    """Called once, after the first paint."""
    window.desk.parsing.use_model(None)
