"""The choice of theme, language and size."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QGuiApplication

from kathdesk.ui.actions import Action, Menu
from kathdesk.ui.file_menu import offer_choices
from kathdesk.ui.language import LANGUAGES, tr
from kathdesk.ui.theme import apply_theme
from kathdesk.ui.window import Window

# The names of preferences. Where one is empty, the system decides.
THEME, LANGUAGE, SIZE = "theme", "language", "size"
_SIZES = (1.15, 1.3, 1.5, 2)


def install(window: Window) -> None:
    def follow_theme() -> None:
        apply_theme(window.preferences.text(THEME))
        window.desk.work_changed.emit()

    def choose(preference: str, value: str) -> None:
        window.preferences.remember(preference, value)
        if preference == THEME:
            follow_theme()
        else:
            window.desk.say(tr("This applies from the next time that you start kathdesk."))

    def choice(title: str, preference: str, names: Mapping[str, str]) -> Action:
        names = {"": tr("As the system has it"), **names}
        choices = {name: partial(choose, preference, value) for value, name in names.items()}
        return Action(title, Menu.VIEW, partial(offer_choices, window, choices), group=8)

    themes = {"light": tr("Light theme"), "dark": tr("Dark theme"), "": tr("The system's theme")}
    scheme_changed = QGuiApplication.styleHints().colorSchemeChanged
    scheme_changed.connect(follow_theme)
    window.closing.connect(lambda: scheme_changed.disconnect(follow_theme))
    window.add_actions(
        [
            *(
                Action(title, Menu.VIEW, partial(choose, THEME, name), group=7)
                for name, title in themes.items()
            ),
            choice(tr("Size of the whole interface…"), SIZE, {str(size): f"{size:.0%}" for size in _SIZES}),
            choice("Language · Γλώσσα…", LANGUAGE, LANGUAGES),
        ]
    )
