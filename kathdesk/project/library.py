"""The projects in the user's own folder: the sample, new ones, and the one that a file was opened into."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.locations import resource, user_folder
from kathdesk.project.database import SUFFIX
from kathdesk.project.importing import import_sources
from kathdesk.project.records import SOURCE
from kathdesk.project.store import Project, setting_change
from kathdesk.treebank.conllu_format import read_conllu
from kathdesk.treebank.source import Document, Source, Split

IS_SAMPLE = "is sample"
_SAMPLE_LAYERS = {SOURCE: "sample.conllu", "model-b": "sample-second.conllu"}
_SENTENCES_PER_QUESTION = 8


def projects_folder() -> Path:
    return user_folder("projects")


def unused_project_path(name: str) -> Path:
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", name).strip(" .")[:80] or "Project"
    if re.match(r"(?i)(aux|con|nul|prn|com\d|lpt\d)(\.|$)", stem):
        # Windows keeps these names for devices.
        stem = f"Project {stem}"
    paths = (projects_folder() / f"{stem}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


def project_holding(file: Path) -> Path | None:
    """The project that this file was imported into, so that opening it again finds the work on it."""
    original = os.fsencode(file.resolve())
    for path in sorted(projects_folder().glob(f"*{SUFFIX}"), key=os.path.getmtime, reverse=True):
        with suppress(UserError), Project(path) as project:
            if project.database.rows("SELECT 1 FROM originals WHERE path = ?", [original]):
                return path
    return None


def sample_project() -> Path:
    path = user_folder() / f"Sample{SUFFIX}"
    with Project(path, create=True) as project:
        if not project.setting(IS_SAMPLE):
            with project.database.transaction():
                for layer, name in _SAMPLE_LAYERS.items():
                    import_sources(project, [_sample_source(name)], layer)
                project.append([setting_change(IS_SAMPLE, True)])
    return path


def _sample_source(name: str) -> Source:
    sentences = tuple(read_conllu(resource("sample", name)))
    starts = range(0, len(sentences), _SENTENCES_PER_QUESTION)
    questions = (
        Document(f"Question {number}", sentences[start : start + _SENTENCES_PER_QUESTION])
        for number, start in enumerate(starts, 1)
    )
    return Source(name, tuple(questions), Split.TRAIN)
