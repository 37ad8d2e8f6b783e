"""Key presses as frozen values that are the same under Latin, Greek and polytonic layouts."""

from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The Latin letter on the same key. Q and W are left out: in Greek they are a dead key and the final sigma.
_LATIN = dict(zip("ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM", strict=True))
# The letters that every layout has, the home row first.
LETTERS = "ASDFGHJKLERTYUIOPZXCVBNM"
_ALIASES = {Qt.Key.Key_Enter: Qt.Key.Key_Return, Qt.Key.Key_Backtab: Qt.Key.Key_Tab}
_HELD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


class Keystroke(NamedTuple):
    # As Qt spells shortcuts: "R", "Shift+Tab", "Ctrl+Z". Empty for a modifier alone.
    name: str
    # The lower-case Latin character, where the key types one.
    character: str
    # Ctrl, Alt or Meta is down, or it is a function key: it means the same inside a text field.
    is_command: bool
    is_repeat: bool


def latin_key(event: QKeyEvent) -> int:
    key = event.key()
    return ord(_LATIN.get(chr(key).upper(), chr(key))) if 0x391 <= key <= 0x3C9 else key


def read_keystroke(event: QKeyEvent) -> Keystroke:
    code = latin_key(event)
    if code in _MODIFIER_KEYS or code <= 0:
        return Keystroke("", "", False, False)
    key = _ALIASES.get(Qt.Key(code), Qt.Key(code))
    modifiers = event.modifiers() & (_HELD | Qt.KeyboardModifier.ShiftModifier)
    is_command = bool(modifiers & _HELD) or Qt.Key.Key_F1 <= code <= Qt.Key.Key_F12
    if 0x20 < code < 0x7F and not chr(code).isalpha():
        # Which signs and digits need Shift depends on the layout.
        modifiers &= _HELD
    character = chr(code).lower() if 0x20 < code < 0x7F and not is_command else ""
    name = QKeySequence(QKeyCombination(modifiers, key)).toString()
    return Keystroke(name, character, is_command, event.isAutoRepeat())


def shown_key(name: str) -> str:
    """As this platform writes it, with ⌘ on macOS."""
    arrows = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter"}
    native = QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)
    return "+".join(arrows.get(part, part) for part in native.split("+"))


def latin_text(text: str) -> str:
    """What the same keys type under a Latin layout."""
    return "".join(_LATIN.get(letter, letter) for letter in text.upper())
