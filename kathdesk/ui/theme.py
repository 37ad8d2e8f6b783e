"""Colours, fonts and the style sheet. The Greek is the hero; everything else is quiet."""

from dataclasses import asdict, dataclass
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from kathdesk.locations import resource


@dataclass(frozen=True)
class Colours:
    paper: str
    panel: str
    rule: str
    ink: str
    muted: str
    accent: str
    accent_wash: str
    doubt: str
    doubt_wash: str
    error: str
    error_wash: str
    done: str


LIGHT = Colours(
    paper="#fdfcf9",
    panel="#f3f1eb",
    rule="#dcd8ce",
    ink="#211f1b",
    muted="#6e695f",
    accent="#22599e",
    accent_wash="#dfe9f7",
    doubt="#9c5500",
    doubt_wash="#fcebcd",
    error="#b8241f",
    error_wash="#fbe1de",
    done="#2f7549",
)
DARK = Colours(
    paper="#1c1d20",
    panel="#25272b",
    rule="#3b3e44",
    ink="#ece9e2",
    muted="#a09f9a",
    accent="#8ab6f0",
    accent_wash="#273a55",
    doubt="#f0b25c",
    doubt_wash="#46351b",
    error="#ff8f87",
    error_wash="#4c2624",
    done="#7cc598",
)


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def greek_font(pixels: int) -> QFont:
    font = QFont(_greek_family())
    font.setPixelSize(pixels)
    # Hinted widths do not scale with the zoom, and the words would drift from their arcs.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def label_font(pixels: int, *, bold: bool = False) -> QFont:
    font = QFont([_interface_family(), _greek_family()])
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def apply_theme(choice: str = "") -> None:
    """`choice` is "light", "dark", or empty for the system's."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (not choice and system_is_dark) else LIGHT
    if application.property("colours") == chosen.paper:
        return
    if application.property("colours") is None:
        application.setStyle("Fusion")
        application.setFont(label_font(13))
    application.setProperty("colours", chosen.paper)
    application.setPalette(_palette(chosen))
    sheet = resource("style.qss").read_text(encoding="utf-8")
    for name, value in sorted(asdict(chosen).items(), reverse=True):
        sheet = sheet.replace(f"@{name}", value)
    application.setStyleSheet(sheet.replace("@icons", resource("icons").as_posix()))


def _palette(chosen: Colours) -> QPalette:
    palette = QPalette(QColor(chosen.panel), QColor(chosen.panel))
    role = QPalette.ColorRole
    for colour, roles in (
        (chosen.paper, (role.Base, role.ToolTipBase)),
        (chosen.panel, (role.Window, role.AlternateBase, role.Button)),
        (chosen.ink, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Link, role.Accent)),
        (chosen.accent_wash, (role.Highlight,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.muted))
    return palette


@cache
def _interface_family() -> str:
    """By its real name: an alias such as "Sans Serif" would lose to the Greek font listed after it."""
    return QFontInfo(QGuiApplication.font()).family()


@cache
def _greek_family() -> str:
    font_id = QFontDatabase.addApplicationFont(str(resource("fonts", "GentiumPlus-Regular.ttf")))
    return QFontDatabase.applicationFontFamilies(font_id)[0]
