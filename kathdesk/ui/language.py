"""The language of the interface."""

import re
from functools import cache
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from kathdesk.locations import resource

CONTEXT = "kathdesk"
# How the translation file marks the texts that come from outside the window.
MESSAGE = "message"
# Each in its own language, so that it can be found from the other.
LANGUAGES = {"en": "English", "el": "Ελληνικά"}
_FIELD = re.compile(r"\{(\w+)\}")


def tr(text: str) -> str:
    """A message from outside the window arrives with its fields filled in, and is known by its pattern."""
    translated = QCoreApplication.translate(CONTEXT, text)
    # The entry "en" is translated as the language's own code.
    if translated != text or (language := QCoreApplication.translate(CONTEXT, "en")) == "en":
        return translated
    return _by_pattern(text, language)


def figure(count: int) -> str:
    """Greek gets a space between thousands: 1,697 would be less than two, and scores are written 0.772."""
    return f"{count:,}".replace(",", "," if tr("en") == "en" else "\u00a0")


def use_language(choice: str) -> None:
    """`choice` is one of LANGUAGES, or empty for the system's. It applies to what is built afterwards."""
    application = QCoreApplication.instance()
    assert application is not None
    spoken = (name[:2] for name in QLocale.system().uiLanguages())
    language = choice or next((name for name in spoken if name in LANGUAGES), "en")
    for earlier in application.findChildren(QTranslator):
        application.removeTranslator(earlier)
    translator = QTranslator(application)
    if translator.load(f"kathdesk_{language}.qm", str(resource("translations"))):
        application.installTranslator(translator)


def _by_pattern(text: str, language: str) -> str:
    """A field may hold another message, but never a caption: “New project” there is a user's own name."""
    for longest_piece, template in _messages(language):
        if longest_piece in text and (found := _pattern(template).fullmatch(text)):
            fields = {name: _by_pattern(value, language) for name, value in found.groupdict().items()}
            translated = QCoreApplication.translate(CONTEXT, template)
            return translated.format(**fields) if fields else translated
    return text


@cache
def _messages(language: str) -> list[tuple[str, str]]:
    """The most particular first, each with a piece that spares compiling its pattern in vain."""
    entries = ElementTree.parse(resource("translations", f"kathdesk_{language}.ts")).iter("message")
    templates = [e.findtext("source", "") for e in entries if e.findtext("extracomment") == MESSAGE]
    templates.sort(key=lambda template: -len(_FIELD.sub("", template)))
    return [(max(_FIELD.split(template)[::2], key=len), template) for template in templates]


@cache
def _pattern(template: str) -> re.Pattern[str]:
    pieces = enumerate(_FIELD.split(template))
    return re.compile(
        "".join(f"(?P<{piece}>.*?)" if n % 2 else re.escape(piece) for n, piece in pieces), re.S
    )
