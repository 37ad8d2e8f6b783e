"""Where the bundled files and the user's own files are."""

import os
from importlib.resources import files
from pathlib import Path

from platformdirs import user_data_path


def resource(*parts: str) -> Path:
    return Path(str(files("kathdesk_resources")), *parts)


def user_folder(*parts: str) -> Path:
    """A local folder that no sync service watches: a synced SQLite file can be damaged."""
    home = os.environ.get("KATHDESK_HOME") or user_data_path("kathdesk", appauthor=False)
    folder = Path(home, *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
