"""The language of the interface."""

from PySide6.QtCore import QCoreApplication

CONTEXT = "kathdesk"


def tr(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)
