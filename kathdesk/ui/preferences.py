"""What this workstation remembers between launches."""

from PySide6.QtCore import QSettings

from kathdesk.locations import user_folder


class Preferences:
    def __init__(self) -> None:
        self._settings = QSettings(str(user_folder() / "preferences.ini"), QSettings.Format.IniFormat)

    def text(self, name: str, default: str = "") -> str:
        return str(self._settings.value(name, default))

    def texts(self, name: str) -> list[str]:
        values = self._settings.value(name, [], list)
        return [str(value) for value in values] if isinstance(values, list) else []

    def remember(self, name: str, value: str | list[str]) -> None:
        self._settings.setValue(name, value)
