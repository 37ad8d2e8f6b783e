"""Asking for a folder."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from kathdesk.ui.file_menu import usual_folder
from kathdesk.ui.window import Window


def ask_for_folder(window: Window, title: str) -> Path | None:
    chosen = QFileDialog.getExistingDirectory(window, title, str(usual_folder(window)))
    return Path(chosen) if chosen else None
