"""Cutting running text into words. Every visible character ends up in a form or in its original."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from kathdesk.treebank.greek import fold_word, has_greek
from kathdesk.treebank.tokeniser.abbreviations import Abbreviations, is_accented, word_set


class Piece(NamedTuple):
    form: str
    # Where it stands in the text. That stretch differs from the form if a broken word was joined.
    start: int
    end: int


LONGEST_WORD = 2000

_APOSTROPHES = "'\u2019\u1fbd\u1fbf\u0384\u02bc\u0313\u0374\u02b9\u00b4\u1ffd\u2032"
_BREATHINGS = "\u1fbd\u1fbf\u1ffe\u0384\u00b4\u1ffd\u1fcd-\u1fcf\u1fdd-\u1fdf\u1fef`"
_HYPHENS = "\\-\u2010\u2011\u2212\u00ac\u00ad"
_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufeff"
_BLANK = f"\\s\x00-\x1f\x7f-\x9f{_INVISIBLE}\u202a-\u202e"
_LETTER = r"(?:[^\W\d_\u02bc\u0374\u02b9]|\u2206)"
# U+0313 is an apostrophe after a consonant, and a breathing elsewhere.
_MARK = r"(?:[\u0300-\u0312\u0314-\u036f]|(?<![βγδζθκλμνξπστφχψΒΓΔΖΘΚΛΜΝΞΠΣΤΦΧΨ])\u0313)"
_LETTERS = f"(?:{_LETTER}{_MARK}*+)++"
_SHORT = f"(?:{_LETTER}{_MARK}*+){{1,4}}+"
# A question mark between Greek letters is a character that a conversion lost.
_WORD = rf"{_LETTERS}(?:(?:[{_INVISIBLE}]++|\?(?=[ά-ώἀ-ῷ])|\d++){_LETTERS})*+"

_NEXT = re.compile(
    rf"""[{_BLANK}]*+(?:
      (?P<whole>
          (?:https?://|www\.)[^{_BLANK}<>«»"()]*[\w/]
        | [A-Za-z0-9][A-Za-z0-9._-]{{0,63}}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+
        | [οΟόΌὅὍὃὋὁὉ\u1f79\u1ff9]{_MARK}*,τι(?!{_LETTER}|{_MARK})
        | (?:[A-ZΑ-Ω]{{1,3}}+|['\u2019](?=\d\d(?![\w'\u2019])))?
          \d++(?:[.,/:\-\u2212]\d++|/{_SHORT}[{_APOSTROPHES}]?(?=/\d))*+
          (?:{_LETTERS}[{_APOSTROPHES}]?|[\u0384\u0374\u02b9\u2032](?!{_LETTER}))?
        | \.(?:\ ?\.){{2,}}+ | \(cid:\d++\) | -{{2,}}+ | \*++ | \#++ | _++ )
    | (?P<word>{_WORD})
    | (?P<other>[^{_BLANK}]{_MARK}*+) )""",
    re.VERBOSE,
)
_A_WORD = re.compile(_WORD)
_DOTTED = re.compile(rf"(?:{_SHORT}\.){{1,12}}{_SHORT}(?:\.|(?!{_LETTER}|[\d{_APOSTROPHES}]))")
_CONTRACTED = re.compile(rf"/({_LETTERS})")
_BROKEN = re.compile(rf"[{_HYPHENS}]([{_BLANK}]{{1,80}}+)({_WORD})")
_STRAY_APOSTROPHE = re.compile(rf"[ \u00a0]([{_APOSTROPHES}])")
_CLOSING_QUOTE = re.compile(rf"[^'\u2019\n]{{0,200}}[ςνάέήίόύώαεηουω.;!]['\u2019](?!{_LETTER})")
_AFTER_STOP = re.compile(rf"\.(?:[{_BLANK}]*+(.))?")
_IS_BREATHING = re.compile(f"[{_BREATHINGS}]")
_HIDDEN = re.compile(f"[{_INVISIBLE}]")

_ELIDED = word_set("αλλ αμφ αν ανθ αντ απ αφ δ δι επ εφ θ κ καθ κατ μ μεθ μετ μηδ ν ουδ ουτ παρ σ τ υπ υφ")
_ENCLITICS = word_set("μου σου του τησ μασ σασ των τουσ τισ τι τινα τινοσ τε")


def cut_words(text: str, abbreviations: Abbreviations) -> Iterator[Piece]:
    accented_text = is_accented(text[:2000])
    position = 0
    while match := _NEXT.match(text, position):
        kind = match.lastgroup or ""
        start, position = match.span(kind)
        form = match[kind]
        if kind == "other" and (word := _word_after_sign(text, start)):
            form, position, kind = form + word[0], word.end(), "word"
        if kind == "word":
            form, position = _finish_word(text, form, position, abbreviations, accented_text)
        elif form[0] == ".":
            form = form.replace(" ", "")
        yield Piece(form, start, position)


def _word_after_sign(text: str, start: int) -> re.Match[str] | None:
    """The rest of a word that opens with a breathing (᾿Αθήναις) or has lost its first vowel ('ς)."""
    sign = text[start]
    if sign not in _APOSTROPHES and not _IS_BREATHING.match(sign):
        return None
    word = _A_WORD.match(text, start + 1)
    if not word or not has_greek(word[0]):
        return None
    is_quote = sign in "'\u2019" and word[0] != "ς" and _CLOSING_QUOTE.match(text, start + 1)
    return None if is_quote else word


def _finish_word(
    text: str, form: str, end: int, abbreviations: Abbreviations, accented_text: bool
) -> tuple[str, int]:
    start = end - len(form)
    while (
        len(form) <= LONGEST_WORD
        and (broken := _BROKEN.match(text, end))
        and _is_one_word(form, broken, text)
    ):
        form, end = form + broken[2], broken.end()
    form = _HIDDEN.sub("", form)
    following = text[end : end + 1]
    if following == ".":
        if (dotted := _DOTTED.match(text, start)) and _is_acronym(dotted[0], abbreviations):
            return dotted[0], dotted.end()
        after = _AFTER_STOP.match(text, end)
        before_lower_case = bool(after and after[1] and (after[1].islower() or after[1] == ","))
        if not text.startswith("...", end) and abbreviations.covers(form, before_lower_case, accented_text):
            return form + ".", end + 1
    elif following == "/":
        if (rest := _CONTRACTED.match(text, end)) and _is_contraction(form, rest[1]):
            return form + rest[0], rest.end()
    elif following and following in _APOSTROPHES:
        if not (following in "'\u2019" and _ends_quotation(text, form, start)):
            return form + following, end + 1
    elif (stray := _STRAY_APOSTROPHE.match(text, end)) and _lost_its_apostrophe(form, text, stray.end()):
        return form + stray[1], stray.end()
    return form, end


def _is_one_word(first: str, broken: re.Match[str], text: str) -> bool:
    """Whether a hyphen and a gap break one word (τρυ- φερὰ), and do not stand between two."""
    gap, second = broken[1], broken[2]
    at_line_end = "\n" in gap
    if first.isupper() and second.isupper():
        return gap.count("\n") == 1 and len(first) > 1
    if not second[0].islower() or first[-1] == "ς" or has_greek(first) != has_greek(second):
        return False
    if not at_line_end and (not has_greek(first) or fold_word(second) in ("και", "η", "να")):
        return False
    if re.match(".{1,2}[\u0313\u0314]", unicodedata.normalize("NFD", second)):
        return False
    if is_accented(first) and is_accented(second):
        # One word has two accents only before an enclitic: δημοσί-ευσίν του.
        after = _A_WORD.search(text, broken.end(), broken.end() + 12)
        return (
            at_line_end
            and after is not None
            and fold_word(after[0]) in _ENCLITICS
            and not is_accented(after[0])
        )
    return True


def _is_acronym(dotted: str, abbreviations: Abbreviations) -> bool:
    parts = dotted.rstrip(".").split(".")
    if abbreviations.lists(dotted.rstrip(".")) or all(len(fold_word(part)) == 1 for part in parts):
        return True
    if dotted.isupper():
        return dotted.endswith(".") or len(fold_word(parts[-1])) <= 2
    is_short = all(len(fold_word(part)) <= 2 for part in parts)
    return (
        dotted.endswith(".")
        and (is_short or all(part.istitle() for part in parts))
        and not is_accented(dotted)
    )


def _is_contraction(first: str, second: str) -> bool:
    """Δ/νσεως, Θεσ/νίκης, ὑπ/λος and Η/Υ, but not ή/και."""
    if is_accented(first) or len(first) > 5 or fold_word(second) == "και":
        return False
    is_cut = has_greek(first) and first[-1] in "βγδζθκλμξπτφχψ"
    return len(first) == 1 or ((first[0].isupper() or is_cut) and second.islower())


def _ends_quotation(text: str, word: str, start: int) -> bool:
    if not has_greek(word):
        return len(word) > 1 and not text[start + len(word) + 1 : start + len(word) + 2].isalpha()
    bare = fold_word(word)
    if bare in _ELIDED or (len(bare) <= 3 and not is_accented(word)):
        return False
    return (
        word[-1] == "ς"
        or re.search(r"(?:\u2018|(?<!\S)')\w[^'\u2019]*$", text[max(0, start - 200) : start + 1]) is not None
    )


def _lost_its_apostrophe(word: str, text: str, after: int) -> bool:
    bare = fold_word(word)
    # ἄν is a word of its own, so an apostrophe after it opens the next one.
    return bare in _ELIDED and bare != "αν" and not text.startswith("ς", after)
