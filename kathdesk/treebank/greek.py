"""Folding Greek for search and comparison. Stored text is never folded."""

import re
import unicodedata
from functools import lru_cache

APOSTROPHES = "'\u2019\u1fbd\u1fbf\u0384\u02bc\u0313"
LOOK_ALIKES = dict(zip("ABEZHIKMNOPTYXov\u2206\u00b5", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧονΔμ", strict=True))

_GREEK_LETTER = re.compile(
    "[\u0386\u0388-\u03ce\u1f00-\u1fbc\u1fc2-\u1fcc\u1fd0-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ffc]"
)
_TO_GREEK = str.maketrans(LOOK_ALIKES)
# U+0313 is an apostrophe only after a consonant: on a vowel or rho it is the smooth breathing.
_APOSTROPHE = re.compile(f"[{APOSTROPHES[:-1]}]|(?<=[βγδζθκλμνξπσςτφχψΒΓΔΖΘΚΛΜΝΞΠΣΤΦΧΨ])\u0313")
_MARKS = re.compile("[\u0300-\u036f]")


def has_greek(text: str) -> bool:
    return _GREEK_LETTER.search(text) is not None


@lru_cache(maxsize=1 << 17)
def canonical(word: str) -> str:
    """The word without differences that cannot be seen: composition, oxia or tonos, kind of apostrophe."""
    return _APOSTROPHE.sub("'", unicodedata.normalize("NFC", word))


@lru_cache(maxsize=1 << 17)
def fold_word(word: str) -> str:
    """The bare letters: no accents, breathings, case or Latin look-alikes."""
    word = canonical(word)
    if has_greek(word):
        word = word.translate(_TO_GREEK)
    return _MARKS.sub("", unicodedata.normalize("NFD", word)).casefold()


def fold(text: str) -> str:
    return " ".join(map(fold_word, text.split()))


def letters(text: str) -> str:
    """Folded text without spaces, by which two sentences count as the same text."""
    return "".join(map(fold_word, text.split()))
