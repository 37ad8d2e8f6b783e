"""A project's sentences in searchable form, as one person may see them. It is built as it is read."""

import json
import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kathdesk.progress import Progress, unwatched
from kathdesk.project.blind import BLIND, LEADS, UNAIDED_SHARE, UNAIDED_TEST, may_see_machines, may_see_people
from kathdesk.project.records import PARSER, SOURCE, VOID, Kind, Record, Status
from kathdesk.project.store import Project
from kathdesk.project.work import open_work, starting_draft
from kathdesk.treebank.conllu_format import format_sentence, restore_sentence
from kathdesk.treebank.draft import without_labels
from kathdesk.treebank.search.table import Numbers, Table, Vocabularies, tabulate
from kathdesk.treebank.sentence import Sentence

# A page ends after a key that starts with this, so that a new sentence disturbs one page only.
_PAGE_END = "00"
_WORD_WITH_HEAD = re.compile(r"^[0-9]+\t(?:[^\t\n]*\t){5}[0-9]", re.MULTILINE)


class View(Enum):
    # Each sentence as the person would open it.
    MINE = auto()
    # The most trusted version that they may see: a ruling, a confirmed one, or else what was imported.
    SETTLED = auto()


class Trust(IntEnum):
    NONE = 0
    IMPORTED = 1
    CONFIRMED = 2
    RULED = 3


class Page(NamedTuple):
    keys: tuple[str, ...]
    table: Table
    trust: Numbers


class SearchIndex:
    """Any thread may read it, each with its own connection to the same project."""

    def __init__(self, person: str, view: View) -> None:
        self.person, self.view = person, view
        self._vocabularies = Vocabularies()
        self._lock = threading.Lock()
        self._contents: list[tuple[str, ...]] = []
        self._first_of: dict[str, str] = {}
        # By their first keys.
        self._pages: dict[str, Page] = {}
        self._changed: set[str] = set()
        self._last_record = self._last_sentence = 0
        self._settings: list[object] = []
        # Once it has been read through, only what changes is read again.
        self.is_read = False

    def pages(self, project: Project, progress: Progress = unwatched, ignored: str = "") -> Iterator[Page]:
        """In document order. No page is read again for the sake of the `ignored` sentence alone."""
        with self._lock:
            self._catch_up(project)
            for key in self._changed - {ignored}:
                self._pages.pop(self._first_of.get(key, ""), None)
            self._changed &= {ignored}
            contents = self._contents
        for done, keys in enumerate(contents):
            progress(done, len(contents))
            with self._lock:
                page = self._pages.get(keys[0])
                if page is None or (page.keys is not keys and page.keys != keys):
                    page = self._pages[keys[0]] = self.page_of(project, keys)
            yield page
        self.is_read = True

    def page_of(self, project: Project, keys: tuple[str, ...]) -> Page:
        """Some sentences as they are now, apart from the pages that are kept."""
        versions = self._versions(project, keys)
        table = tabulate([block for block, _ in versions], self._vocabularies)
        return Page(keys, table, np.array([trust for _, trust in versions], np.uint8))

    def sentence(self, project: Project, key: str) -> Sentence:
        """The version that is searched."""
        return restore_sentence(self._versions(project, (key,))[0][0])

    def _catch_up(self, project: Project) -> None:
        rows = project.database.rows
        last_record = rows("SELECT ifnull(max(rowid), 0) FROM records")[0][0]
        last_sentence = rows("SELECT ifnull(max(rowid), 0) FROM sentences")[0][0]
        settings = [project.setting(name) for name in (BLIND, LEADS, UNAIDED_SHARE, UNAIDED_TEST)]
        if settings != self._settings:
            self._pages.clear()
        news = "SELECT kind, subject FROM records WHERE rowid > ? AND kind != ?"
        added = rows(news, [self._last_record, Kind.NOTE]) if self._contents else []
        self._changed.update(subject for _, subject in added)
        if last_sentence != self._last_sentence or any(kind == Kind.RESHAPE for kind, _ in added):
            keys = project.sentence_keys()
            ends = [place for place, key in enumerate(keys, 1) if key.startswith(_PAGE_END)]
            bounds = pairwise(dict.fromkeys([0, *ends, len(keys)]))
            self._contents = [tuple(keys[start:end]) for start, end in bounds]
            self._first_of = {key: page[0] for page in self._contents for key in page}
            self._pages = {p[0]: self._pages[p[0]] for p in self._contents if p[0] in self._pages}
        self._last_record, self._last_sentence, self._settings = last_record, last_sentence, settings

    def _versions(self, project: Project, keys: tuple[str, ...]) -> list[tuple[str, Trust]]:
        rows = project.database.rows(
            "SELECT records.* FROM tips CROSS JOIN records USING (subject, id)"
            " WHERE subject IN (SELECT value FROM json_each(?)) AND +tips.kind IN (?, ?)",
            [json.dumps(keys), Kind.REVISION, Kind.RULING],
        )
        tips = defaultdict(list)
        for record in map(Record._make, rows):
            tips[record.subject].append(record)
        some_unaided = bool(project.setting(UNAIDED_SHARE) or project.setting(UNAIDED_TEST))
        return [self._version(project, key, tips[key], some_unaided) for key in keys]

    def _version(
        self, project: Project, key: str, tips: Sequence[Record], some_unaided: bool
    ) -> tuple[str, Trust]:
        latest = {
            record.layer: record for record in sorted(tips, key=lambda record: (record.depth, record.id))
        }
        records = {layer: record for layer, record in sorted(latest.items()) if record.status != VOID}
        ruling, own = records.pop("", None), records.get(self.person)
        if self.view is View.SETTLED:
            confirmed = [r for r in (ruling, own, *records.values()) if r and r.status == Status.CONFIRMED]
            if confirmed and may_see_people(project, key, self.person):
                return confirmed[0].conllu, Trust.RULED if confirmed[0] is ruling else Trust.CONFIRMED
        if own:
            return format_sentence(open_work(project, key, self.person).sentence), Trust.NONE
        start = (
            records[SOURCE].conllu if SOURCE in records else format_sentence(starting_draft(records).sentence)
        )
        if some_unaided and not may_see_machines(project, key, self.person):
            return format_sentence(without_labels(starting_draft(records).sentence)), Trust.NONE
        if _WORD_WITH_HEAD.search(start):
            return start, Trust.IMPORTED
        return records[PARSER].conllu if self.view is View.MINE and PARSER in records else start, Trust.NONE
