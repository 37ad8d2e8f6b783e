"""Which full stops belong to the word before them."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache

from kathdesk.locations import resource
from kathdesk.treebank.greek import fold_word, has_greek

_ACCENT = re.compile("[\u0300\u0301\u0342]")
_VOWELS = re.compile("[αεηιουω]+")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@lru_cache(maxsize=1 << 16)
def is_accented(word: str) -> bool:
    return _ACCENT.search(unicodedata.normalize("NFD", word)) is not None


def syllables(word: str) -> int:
    return len(_VOWELS.findall(fold_word(word)))


@cache
def _built_in() -> dict[str, bool]:
    lines = resource("abbreviations.txt").read_text(encoding="utf-8").split("\n")
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return {fold_word(entry.rstrip(".*")): entry.endswith("*") for entry in entries}


def closes_sentences(abbreviation: str) -> bool:
    return _built_in().get(fold_word(abbreviation.rstrip(".")), False)


class Abbreviations:
    """The built-in list and the project's own. Words are asked about without their last stop."""

    def __init__(self, added: Collection[str] = ()) -> None:
        self._added = {fold_word(entry.strip().rstrip(".")) for entry in added}

    def lists(self, word: str) -> bool:
        bare = fold_word(word)
        # Καν. is a canon, Εὐ. a name and δισ. a billion, but κἄν, εὖ and δίς are words.
        is_word = word[-1] == "ς" or (bare in ("καν", "ευ") and word[0].islower())
        return bare in self._added or (bare in _built_in() and not is_word)

    def covers(self, word: str, before_lower_case: bool, accented_text: bool) -> bool:
        if self.lists(word):
            return True
        bare = fold_word(word)
        if len(bare) == 1:
            return word[0].isupper() or not (is_accented(word) or bare in "ηο")
        if not has_greek(word) or word.isupper() or bare[-1] in "αεηιουω" or word[-1] == "ς":
            return False
        unaccented = accented_text and not is_accented(word)
        if bare[-1] in "νξψσ":
            return unaccented and syllables(word) > 1 and (before_lower_case or word[0].isupper())
        # No Greek word ends in another consonant, ρ apart, but accented foreign names do.
        return unaccented or before_lower_case
