"""Which of a project's sentences an incoming sentence is, or what it will be called if it is new."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from kathdesk.project.records import Entry, digest
from kathdesk.treebank.greek import letters
from kathdesk.treebank.source import Document

_NEARLY_THE_SAME = 0.9


class Identity(NamedTuple):
    key: str
    name: str
    is_new: bool


class Matcher:
    """Matches the sentences of one file. No two of them get the same identity."""

    def __init__(self, entries: list[Entry], *, made_up_ids: bool, second_opinion: bool) -> None:
        self._by_key = {entry.key: entry for entry in entries}
        self._by_name = {entry.name: entry for entry in entries}
        self._names = set(self._by_name)
        self._made_up_ids = made_up_ids
        self._second_opinion = second_opinion
        self._taken: set[str] = set()
        self._seen: Counter[str] = Counter()

    def identify(self, document: Document) -> Iterator[Identity]:
        texts = [letters(sentence.text) for sentence in document.sentences]
        names = [sentence.sent_id for sentence in document.sentences]
        has_nameless = self._made_up_ids or not all(names)
        whole = digest(*texts) if has_nameless else ""
        by_text = has_nameless and (self._second_opinion or self._is_mostly_known(texts))
        for index, (name, text) in enumerate(zip(names, texts, strict=True)):
            nameless = self._made_up_ids or not name
            key = self._unrepeated(digest(whole, str(index)) if nameless else digest(name, text))
            entry = self._by_key.get(key)
            if entry is None or entry.key in self._taken:
                entry = self._named(name, text) if not nameless else self._worded(text) if by_text else None
            if entry is None:
                key = key if key not in self._by_key else digest(key, "again")
                yield Identity(key, self._free_name(name, key), is_new=True)
            else:
                self._taken.add(entry.key)
                yield Identity(entry.key, entry.name, is_new=False)

    def _is_mostly_known(self, texts: list[str]) -> bool:
        """A new document may share a formula with an old one, and must still keep its own copy."""
        return 2 * sum(text in self._by_text for text in texts) > len(texts)

    @cached_property
    def _by_text(self) -> dict[str, list[Entry]]:
        by_text = defaultdict(list)
        for entry in self._by_key.values():
            by_text[letters(entry.text)].append(entry)
        return dict(by_text)

    def _named(self, name: str, text: str) -> Entry | None:
        entry = self._by_name.get(name)
        if entry is None or entry.key in self._taken:
            return None
        known = letters(entry.text)
        if known == text or SequenceMatcher(None, known, text, autojunk=False).ratio() >= _NEARLY_THE_SAME:
            return entry
        return None

    def _worded(self, text: str) -> Entry | None:
        return next((entry for entry in self._by_text.get(text, ()) if entry.key not in self._taken), None)

    def _unrepeated(self, key: str) -> str:
        self._seen[key] += 1
        return key if self._seen[key] == 1 else digest(key, str(self._seen[key]))

    def _free_name(self, wanted: str, key: str) -> str:
        name = wanted if wanted and wanted not in self._names else f"{wanted or 's'}-{key[:10]}"
        self._names.add(name)
        return name
