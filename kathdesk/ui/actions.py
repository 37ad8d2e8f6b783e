"""Actions as rows of data. The menus, the keys, the palette, the help and the status line all read them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from kathdesk.ui.keys import Keystroke
from kathdesk.ui.language import tr


class Menu(Enum):
    FILE = auto()
    EDIT = auto()
    WORD = auto()
    SENTENCE = auto()
    PARSER = auto()
    TEAM = auto()
    VIEW = auto()
    HELP = auto()

    @property
    def title(self) -> str:
        return {
            Menu.FILE: tr("File"),
            Menu.EDIT: tr("Edit"),
            Menu.WORD: tr("Word"),
            Menu.SENTENCE: tr("Sentence"),
            Menu.PARSER: tr("Parser"),
            Menu.TEAM: tr("Team"),
            Menu.VIEW: tr("View"),
            Menu.HELP: tr("Help"),
        }[self]


def always() -> bool:
    return True


@dataclass(frozen=True)
class Action:
    title: str
    menu: Menu
    run: Callable[[], object]
    # Latin names, as Qt spells them. Not Q, W, punctuation or Ctrl+Alt, which Greek layouts take.
    keys: tuple[str, ...] = ()
    # The page on which it applies; empty for all of them. Pages may reuse each other's keys.
    page: str = ""
    enabled: Callable[[], bool] = always
    # A word or two for the status line, for the few actions that belong there.
    hint: str = ""
    # Menus list their groups in this order, with a line between them.
    group: int = 5
    # Whether holding the key down repeats it.
    repeats: bool = False
    # False for keys, such as the digits, that one row stands for in the menus and the help.
    listed: bool = True


@dataclass(frozen=True)
class KeyMode:
    """Takes the plain keys for a while, as a picker does. Escape, a command or a click elsewhere ends it."""

    press: Callable[[Keystroke], object]
    hint: str
    ended: Callable[[], object]
