"""A list under the tree keeps the keys that it has a use for, and hands the others back to the sentence."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication

from kathdesk.ui.keys import read_keystroke
from kathdesk.ui.window import ANNOTATE, Window

_WITH_ROWS = ("Up", "Down", "PgUp", "PgDown", "Home", "End", "Return")
# Del was meant for a row, so it must never reach a word.
_ALWAYS = ("", "Del", "Esc")


class ListKeys(QObject):
    def __init__(self, window: Window, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._window, self._view = window, view
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        stroke = read_keystroke(event)
        has_rows = self._view.model().rowCount() > 0
        if stroke.is_command or stroke.name in _ALWAYS or (has_rows and stroke.name in _WITH_ROWS):
            return False
        self._window.page(ANNOTATE).setFocus()
        QApplication.sendEvent(self._window.focusWidget(), event)
        return True
