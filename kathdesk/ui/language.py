"""The language of the interface."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from kathdesk.locations import resource

CONTEXT = "kathdesk"
# Each in its own language, so that it can be found from the other.
LANGUAGES = {"en": "English", "el": "Ελληνικά"}


def tr(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)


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
