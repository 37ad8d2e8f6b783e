"""The language of the interface."""

import re
from functools import cache
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from kathdesk.locations import resource

CONTEXT = "kathdesk"
# Each in its own language, so that it can be found from the other.
LANGUAGES = {"en": "English", "el": "Ελληνικά"}
_FIELD = re.compile(r"\\\{(\w+)\\\}")


def tr(text: str) -> str:
    """A message from outside the window arrives with its fields filled in, and is known by its pattern."""
    translated = QCoreApplication.translate(CONTEXT, text)
    # The entry "en" is translated as the language's own code.
    if translated != text or (language := QCoreApplication.translate(CONTEXT, "en")) == "en":
        return translated
    for pattern, template in _patterns(language):
        if found := pattern.fullmatch(text):
            fields = {name: tr(value) if " " in value else value for name, value in found.groupdict().items()}
            return QCoreApplication.translate(CONTEXT, template).format(**fields)
    return text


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


@cache
def _patterns(language: str) -> list[tuple[re.Pattern[str], str]]:
    """Of the messages with fields, the most particular first."""
    messages = ElementTree.parse(resource("translations", f"kathdesk_{language}.ts")).iter("message")
    templates = [m.findtext("source", "") for m in messages if m.findtext("extracomment") == "pattern"]
    templates.sort(key=lambda template: -len(re.sub(r"\{\w+\}", "", template)))
    return [(re.compile(_FIELD.sub(r"(?P<\1>.*)", re.escape(t)), re.DOTALL), t) for t in templates]
