"""Starting the window, and what happens when something unexpected goes wrong in it."""

import logging
import os
import sys
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from kathdesk.errors import UserError
from kathdesk.locations import resource, user_folder
from kathdesk.project.database import is_project_file
from kathdesk.project.library import sample_project, unused_project_path
from kathdesk.project.store import Project
from kathdesk.ui import appearance, file_menu, help_pages, person, safekeeping, tour
from kathdesk.ui.annotate import feature as annotate
from kathdesk.ui.desk import Desk
from kathdesk.ui.editing import feature as editing
from kathdesk.ui.importing import feature as importing
from kathdesk.ui.language import tr, use_language
from kathdesk.ui.models import feature as models
from kathdesk.ui.preferences import Preferences
from kathdesk.ui.projects import Projects
from kathdesk.ui.release import feature as release
from kathdesk.ui.search import feature as search
from kathdesk.ui.team import feature as team
from kathdesk.ui.theme import apply_theme
from kathdesk.ui.window import ANNOTATE, Window

# In the order of their pages' tabs.
_PAGES = (annotate, file_menu, importing, editing, search, team, models, release)
_FRAME = (person, safekeeping, appearance, help_pages, tour)


def run_application(file: Path | None) -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"} & os.environ.keys():
        raise UserError(
            "The window needs a display, and there is none. See kathdesk --help for the commands."
        )
    application = new_application()
    window = open_window(file)
    sys.excepthook = error_reporter(window)
    status = application.exec()
    if not window.closed_cleanly:
        os._exit(status)
    return status


def new_application() -> QApplication:
    if size := Preferences().text(appearance.SIZE):
        os.environ.setdefault("QT_SCALE_FACTOR", size)
    application = QApplication(["kathdesk"])
    application.setDesktopFileName("kathdesk")
    application.setWindowIcon(QIcon(str(resource("icons", "kathdesk.svg"))))
    # The parser's thread must hand the interpreter back quickly, or painting waits for it.
    sys.setswitchinterval(0.0002)
    return application


def open_window(file: Path | None = None, *, with_parser: bool = True) -> Window:
    """Show the window on a project, on a file to import, or on whatever was open last."""
    preferences = Preferences()
    use_language(preferences.text(appearance.LANGUAGE))
    apply_theme(preferences.text(appearance.THEME))
    projects = Projects(preferences)
    wanted = [file] if file and is_project_file(file) else projects.recent[:1]
    project, failure = _first_that_opens(projects, wanted)
    desk = Desk(project, person.remembered_name(preferences))
    window = Window(desk, projects, preferences)
    for feature in (*_PAGES, *_FRAME):
        feature.install(window)
    window.show_page(ANNOTATE)
    window.show()
    desk.switch_to(project, desk.person)
    if failure:
        desk.complain(failure)
    if file and not is_project_file(file):
        window.perform(lambda: importing.open_file(window, file))
    if with_parser:
        # After the first paint, as importing torch stalls every thread.
        QTimer.singleShot(50, window, lambda: models.start_parser(window))
    return window


def _first_that_opens(projects: Projects, wanted: list[Path]) -> tuple[Project, UserError | None]:
    failure = None
    for path in [*wanted, None]:
        try:
            return projects.claim(path or sample_project()), failure
        except UserError as error:
            failure = failure or error
    return projects.claim(unused_project_path(tr("New project")), create=True), failure


def error_reporter(
    window: Window,
) -> Callable[[type[BaseException], BaseException, TracebackType | None], None]:
    log = user_folder() / "kathdesk.log"
    logger = logging.getLogger("kathdesk")
    handler = RotatingFileHandler(log, maxBytes=1 << 20, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logger.addHandler(handler)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            window.close()
        elif isinstance(error, UserError):
            window.desk.complain(error)
        else:
            logger.error("Unexpected error", exc_info=(kind, error, trace))
            message = tr("Something went wrong, but your saved work is safe. The details are in {log}")
            window.desk.complain(message.format(log=log))

    return report
