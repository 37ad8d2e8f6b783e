"""The keys of a layout that stands in for the tree. Most do what they always do."""

from collections.abc import Callable, Mapping
from string import ascii_uppercase

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from kathdesk.ui.keys import read_keystroke
from kathdesk.ui.language import tr
from kathdesk.ui.window import Window

# They go by letters that only the tree shows.
_LETTERED = ("G", *(f"Shift+{letter}" for letter in ascii_uppercase))


class LayoutKeys(QObject):
    def __init__(self, window: Window, layout: QWidget, own: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(layout)
        self._window, self._layout = window, layout
        self._own = {**dict.fromkeys(_LETTERED, self._point_to_tree), **own}
        window.take_keys_from(layout)
        # The last filter to be installed is the first to hear of a key.
        layout.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_free = self._window.focusWidget() is self._layout and not self._window.mode
        run = self._own.get(read_keystroke(event).name) if is_free and self._window.desk.work else None
        if run:
            run()
        return run is not None

    def _point_to_tree(self) -> None:
        self._window.desk.say(tr("That key works in the tree. The View menu goes back to it."))
