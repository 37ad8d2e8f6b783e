"""The menu that a right click opens on a word."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QMenu

from kathdesk.ui.keys import shown_key
from kathdesk.ui.widgets import as_caption
from kathdesk.ui.window import Window

# The actions, by their keys.
_GROUPS = (
    ("E", "L", "M", "K"),
    ("S", "Ctrl+U", "I", "Del"),
    ("Ctrl+B", "Ctrl+Shift+J", "Ctrl+Shift+B"),
    ("N", "Ctrl+Shift+F", "F3"),
)


def add_word_menu(window: Window, layout: QAbstractScrollArea) -> None:
    layout.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    layout.customContextMenuRequested.connect(partial(_pop_up, window, layout))


def _pop_up(window: Window, layout: QAbstractScrollArea, place: QPoint) -> None:
    window.end_mode()
    by_key = {action.keys[0]: action for action in window.table if action.keys and window.applies(action)}
    menu = QMenu(layout)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for keys in _GROUPS:
        menu.addSeparator()
        for key in filter(by_key.__contains__, keys):
            title = f"{as_caption(by_key[key].title)}\t{shown_key(key)}"
            menu.addAction(title, partial(window.perform, by_key[key].run))
    menu.popup(layout.viewport().mapToGlobal(place))
