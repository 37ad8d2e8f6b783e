"""Boxes that a person types an edit into. What was typed is kept unless they press Escape."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from kathdesk.errors import UserError
from kathdesk.ui.language import tr
from kathdesk.ui.theme import greek_font
from kathdesk.ui.widgets import label, row
from kathdesk.ui.window import Window

Apply = Callable[[str], object]

# Changing the keyboard's layout, or copying from another window, is part of typing.
_STILL_TYPING = (
    Qt.FocusReason.ActiveWindowFocusReason,
    Qt.FocusReason.PopupFocusReason,
    Qt.FocusReason.MenuBarFocusReason,
)


def has_left(event: QFocusEvent) -> bool:
    return event.reason() not in _STILL_TYPING


class Pending(QObject):
    """An edit that is being typed. It goes to the sentence that it was begun on, whichever is open now."""

    # Another sentence has been opened, or the window is closing.
    overtaken = Signal()

    def __init__(self, window: Window, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = window.desk
        self._apply: Apply | None = None
        self._place: tuple[object, ...] = ()
        self._forms: tuple[str, ...] = ()
        self._key, self._has_failed = "", False
        self._desk.work_changed.connect(self._notice_move)
        self._desk.save_failed.connect(self._notice_failure)
        window.closing.connect(self.overtaken)

    @property
    def is_open(self) -> bool:
        return self._apply is not None

    def begin(self, apply: Apply) -> None:
        if work := self._desk.work:
            self._apply, self._place = apply, self._where()
            self._key, self._forms = work.key, work.sentence.forms

    def drop(self) -> None:
        self._apply = None

    def finish(self, typed: str) -> bool:
        """False, with the cause shown, where it was not saved. It can then be tried again."""
        apply, self._apply, self._has_failed = self._apply, None, False
        try:
            if apply:
                self._apply_where_begun(apply, typed)
        except UserError as error:
            message = tr("“{typed}” was not saved. {cause}") if typed.strip() else "{cause}"
            self._desk.complain(message.format(typed=typed, cause=tr(str(error))))
            self._has_failed = True
        if self._has_failed:
            self._apply = apply
        return not self._has_failed

    def _apply_where_begun(self, apply: Apply, typed: str) -> None:
        desk, now, word = self._desk, self._desk.work, self._desk.selected
        if now is None or self._where() != self._place or not desk.project.in_order([self._key]):
            raise UserError(tr("The sentence is no longer open."))
        try:
            if now.key != self._key:
                desk.open(self._key)
            if desk.work is None or desk.work.sentence.forms != self._forms:
                raise UserError(tr("The sentence's words have changed meanwhile."))
            apply(typed)
        finally:
            if now.key != self._key:
                desk.open(now.key, word)

    def _where(self) -> tuple[object, ...]:
        return self._desk.project.path, self._desk.person, self._desk.bench

    def _notice_move(self) -> None:
        if self._apply and (self._desk.work is None or self._desk.work.key != self._key):
            # The desk is still telling others of the move.
            QTimer.singleShot(0, self, self.overtaken.emit)

    def _notice_failure(self) -> None:
        self._has_failed = True


class Entry(QLineEdit):
    closed = Signal()

    def __init__(self, window: Window, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._window, self._offered = window, ""
        # While what was typed is applied: whether Enter asked for that, rather than a move elsewhere.
        self.is_entered = False
        self._pending = Pending(window, self)
        self._pending.overtaken.connect(self._leave)

    def ask(self, name: str, text: str, apply: Apply, *, selected: bool = True) -> None:
        self._leave()
        self._offered = text
        self._pending.begin(apply)
        self.setAccessibleName(name)
        self.setText(text)
        if selected:
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.is_entered = True
            if self._pending.finish(self.text()):
                self._close()
        else:
            super().keyPressEvent(event)
            # A plain key that the box has no use for must not reach the sentence.
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                event.accept()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self._leave()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if has_left(event):
            self._leave()

    def _leave(self) -> None:
        if self._pending.is_open:
            self.is_entered = False
            if self.text() != self._offered:
                self._pending.finish(self.text())
            self._close()

    def _close(self) -> None:
        self._pending.drop()
        if self.hasFocus():
            self._window.page(self._window.page_name).setFocus()
        self.closed.emit()


class Prompt(QWidget):
    """One line under the tree."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        self.entry, self._title, self._help = Entry(window), label(), label(role="muted")
        self.entry.setFont(greek_font(19))
        self.entry.setMinimumWidth(220)
        self.entry.closed.connect(self.hide)
        line = row(self._title, self.entry, self._help, spacing=10)
        line.setContentsMargins(12, 6, 12, 2)
        line.setStretch(1, 1)
        self.setLayout(line)
        self.hide()

    def ask(self, title: str, text: str, apply: Apply, how: str = "", *, selected: bool = True) -> None:
        self.entry.ask(title, text, apply, selected=selected)
        self._title.setText(title)
        self._help.setText(how or tr("Enter saves  ·  Esc cancels"))
        self.show()
        self.entry.setFocus()
