"""What a model sees of a word. Polytonic, simplified and monotonic spellings look nearly alike to it."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from kathdesk.treebank.greek import LOOK_ALIKES, canonical, fold_word, has_greek

ACUTE, ROUGH, CIRCUMFLEX, SUBSCRIPT = "\u0301", "\u0314", "\u0342", "\u0345"

_TO_GREEK = str.maketrans(LOOK_ALIKES)
_TO_MONOTONIC = str.maketrans(f"\u0300{CIRCUMFLEX}", ACUTE * 2, f"\u0313{ROUGH}{SUBSCRIPT}\u0304\u0306")
_NUCLEUS = re.compile(f"(?:[αεου]ι|[αεηο]υ)(?!\u0308){ACUTE}?|[αεηιουω]\u0308?{ACUTE}?")


@lru_cache(maxsize=1 << 16)
def monotonic(word: str) -> str:
    """The modern spelling, which is what pretrained encoders have read."""
    word = canonical(word)
    if not has_greek(word):
        return word
    marked = unicodedata.normalize("NFD", word.translate(_TO_GREEK)).translate(_TO_MONOTONIC)
    lower = marked.lower()
    if len(_NUCLEUS.findall(lower)) == 1 and lower != f"η{ACUTE}":
        marked = marked.replace(ACUTE, "")
    return unicodedata.normalize("NFC", marked)


def without_subscript(word: str) -> str:
    """As typists of the 1970s wrote it."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).replace(SUBSCRIPT, ""))


def misread(word: str, chance: random.Random) -> str:
    """As OCR might have it: without its marks, or with one letter lost or mistaken."""
    bare = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    if len(word) < 4 or not has_greek(word) or chance.random() < 0.5:
        return bare or word
    place = chance.randrange(len(word))
    return word[:place] + chance.choice(["", *"αεηιλνοπρστυ"]) + word[place + 1 :]


def traits(word: str) -> list[str]:
    """The word's beginnings, endings, shape and marks: in Greek they carry most of the grammar."""
    bare = re.sub(r"\d", "0", fold_word(word))[-24:]
    modern = unicodedata.normalize("NFD", monotonic(word).lower())
    marked = unicodedata.normalize("NFD", canonical(word))
    stress = next((n for n, vowel in enumerate(_NUCLEUS.findall(modern)[::-1], 1) if ACUTE in vowel), 0)
    found = [f"word {bare}", f"shape {_shape(word)}", f"stress {stress} {bare[-2:]}"]
    found += [f"end {bare[-size:]}" for size in range(1, min(len(bare), 7))]
    found += [f"start {bare[:size]}" for size in (1, 2, 3, 5, 7) if size < len(bare)]
    if len(bare) > 4:
        found += [f"stress {stress} {bare[-4:]}", f"start and end {bare[0]} {bare[-2:]}"]
    if len(bare) <= 3 and ROUGH in marked:
        found.append(f"rough {bare}")
    if SUBSCRIPT in marked[-3:]:
        found.append(f"subscript {bare[-1:]}")
    if CIRCUMFLEX in marked[-3:]:
        found.append(f"circumflex {bare[-2:]}")
    return found


def common_traits(forms: Iterable[str], most: int) -> list[str]:
    counts: Counter[str] = Counter()
    for form, count in Counter(forms).items():
        counts.update(dict.fromkeys(traits(form), count))
    return [trait for trait, count in counts.most_common(most) if count > 1]


def _shape(word: str) -> str:
    return "".join("".join(run)[:2] for _, run in groupby(map(_kind, canonical(word))))[:6]


@lru_cache(maxsize=1 << 10)
def _kind(letter: str) -> str:
    if letter.isalpha():
        return ("Αα" if has_greek(letter) else "Zz")[letter.islower()]
    return "0" if letter.isdigit() else letter
