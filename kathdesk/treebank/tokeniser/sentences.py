"""Where sentences end, in text that has been cut into words."""

import re
from collections.abc import Iterator

from kathdesk.treebank.greek import fold_word
from kathdesk.treebank.tokeniser.abbreviations import closes_sentences, word_set
from kathdesk.treebank.tokeniser.words import Piece

_STOPS = frozenset(".;\u037e!?…")
_PAUSES = frozenset(",:\u00b7\u0387\u02d9\u2219")
_CLOSERS = frozenset("»”’)]")
_OPENERS = frozenset("«“‘„\"'([-–—―−•*#")
_HEADINGS = word_set("αρθρον αρθρο κεφαλαιον κεφαλαιο μεροσ τμημα")
# No sentence or heading ends in one of these.
_LEADING = word_set(
    """ο η το οι αι τα τον την τασ τω τη τοισ ταισ και εισ εν εκ εξ προσ δια υπο απο επι περι παρα μετα κατα
    ανευ υπερ προ συν ωσ να θα δεν μη οτι ινα οπωσ εαν αν σε στο στη στην στον για με"""
)
_POSSESSIVES = word_set("του τησ των τουσ")
# With a capital, these open a sentence; they are not names.
_OPENING = (
    _LEADING
    | _POSSESSIVES
    | word_set(
        """αλλα ομωσ οθεν ουτω ουτωσ ωστε επειδη επισησ διοτι διατι οταν οτε αφου εφοσον ηδη τοτε ενω κατοπιν
        ωσαυτωσ ειναι ητο τι τισ ποια ποιον ποιοι ποιαι πωσ ποτε που αυτη αυτο αυτοσ αυτα ουτοσ τουτο ταυτα
        πασα πασ παν εκαστοσ εκαστη εκαστον ουδεισ ουδεμια ουδεν δεον πρεπει μεχρι εντοσ εκτοσ αρθρον αρθρο
        ειδικωτερον ειδικοτερον ομοιωσ τελοσ συνεπωσ επομενωσ λογω"""
    )
)
_VERB_OR_ADVERB = re.compile(r"..(?:ει|ται|ουν|ουσιν?|ομεν|ουμεν|θη|θησαν|[^ε]ωσ)$")
_ITEM = re.compile(r"\d{1,3}[α-ω]?|[ικλ]?(?:[αβγδεζηθ]|στ)|ι|([α-ι])\1|[ivx]{1,4}|ι{2,3}")
# Past this many words the text is a table or noise, and any line end or pause will do.
_RUNAWAY = 400
_KERAIA = "'\u02b9\u00b4"


def cut_sentences(text: str, words: list[Piece]) -> Iterator[list[Piece]]:
    return _Splitter(text, words).sentences()


class _Splitter:
    def __init__(self, text: str, words: list[Piece]) -> None:
        self._text = text
        self._words = words
        self._first = 0

    def sentences(self) -> Iterator[list[Piece]]:
        for index in range(len(self._words)):
            if index + 1 == len(self._words) or self._ends_after(index):
                yield [piece for at in range(self._first, index + 1) for piece in self._pieces(at)]
                self._first = index + 1

    def _form(self, index: int) -> str:
        return self._words[index].form if 0 <= index < len(self._words) else ""

    def _gap(self, index: int) -> str:
        """The blank stretch before a word."""
        if not 0 < index < len(self._words):
            return "\n\n"
        return self._text[self._words[index - 1].end : self._words[index].start]

    def _pieces(self, index: int) -> list[Piece]:
        """A list's letter is a word, and its stop another."""
        form, start, end = word = self._words[index]
        if len(form) > 1 and form[-1] == "." and end - start == len(form) and self._labels_item(index):
            return [Piece(form[:-1], start, end - 1), Piece(".", end - 1, end)]
        return [word]

    def _labels_item(self, index: int) -> bool:
        """Whether the word is the `α.`, `3.` or `γ)` that opens an item of a list."""
        if not self._is_item_label(index):
            return False
        if all(self._form(at)[0] in _OPENERS for at in range(max(self._first, index - 3), index)):
            return True
        before = self._form(index - 1)
        if before in _PAUSES:
            # A numeral may be a value that ends the sentence: τά ἄρθρα 4, 5.
            return not self._form(index)[0].isdigit() or before == ":"
        return before in _STOPS or "\n" in self._gap(index)

    def _is_item_label(self, index: int) -> bool:
        form = self._form(index)
        if len(form) > 6 or not _ITEM.fullmatch(fold_word(form).rstrip("." + _KERAIA)):
            return False
        if not form.endswith("."):
            return self._form(index + 1) in (".", ")") and not self._gap(index + 1)
        # A capital may be an initial: Γ. Παπαδόπουλος.
        return form.islower() or self._opens_sentence(index + 1)

    def _opens_sentence(self, index: int) -> bool:
        """Whether the word's capital can only be that of a sentence."""
        form = self._form(index)
        if not _is_capitalised(form) or form.endswith("."):
            return False
        bare = fold_word(form)
        if bare.endswith("'"):
            return len(bare) > 2 and not form.isupper()
        if form.isupper() and len(bare) > 1:
            return False
        # After a lone initial, what looks like a verb is a dative: τῇ Ἱ. Συνάξει.
        before = self._form(index - 1)
        is_initial = before.count(".") == 1 and before[0].isupper()
        return bare in _OPENING or (not is_initial and _VERB_OR_ADVERB.search(bare) is not None)

    def _ends_after(self, index: int) -> bool:
        gap = self._gap(index + 1)
        # Most words are in the middle of a line and of a sentence.
        if 3 < index - self._first <= _RUNAWAY and "\n" not in gap and self._words[index].form.isalpha():
            return False
        following = self._form(index + 1)
        if not gap and (following in _CLOSERS or following in _STOPS or following == '"'):
            return False
        if index - self._first > _RUNAWAY and (
            "\n" in gap or (gap and self._form(index) in _PAUSES | _STOPS)
        ):
            return True
        last = index
        while last > max(self._first, index - 4) and (
            self._form(last) in _CLOSERS or self._form(last) == '"'
        ):
            last -= 1
        form = self._form(last)
        may_stop = form in _STOPS or form[-1] == "."
        if not may_stop and "\n" not in gap and index - self._first > 3:
            return False
        if self._only_label_so_far(index):
            return False
        ahead = index + 1
        while ahead < index + 5 and self._form(ahead)[:1] in _OPENERS and not self._form(ahead)[-1].isalpha():
            ahead += 1
        if may_stop and self._stop_ends(last, index + 1, ahead):
            return True
        if "\n" in gap:
            return self._line_ends(index, ahead, gap.count("\n") > 1)
        return self._ends_heading(index) and (
            _is_capitalised(self._form(ahead)) or self._is_item_label(ahead)
        )

    def _only_label_so_far(self, index: int) -> bool:
        label = index if len(self._form(index)) > 1 or self._form(index) not in ".)" else index - 1
        return (
            self._first <= label <= self._first + 2
            and all(self._form(at)[0] in _OPENERS for at in range(self._first, label))
            and self._is_item_label(label)
        )

    def _stop_ends(self, stop: int, following: int, ahead: int) -> bool:
        form, word = self._form(stop), self._form(ahead)
        if self._form(following) in _CLOSERS | _STOPS | _PAUSES or self._form(following).startswith(".."):
            return False
        if form not in _STOPS and form.strip("."):
            if self._labels_item(stop):
                return False
            if closes_sentences(form) and _is_capitalised(word) and self._form(following) != "(":
                return True
            is_title = form == "κ." or form == "κ.κ." or self._form(following) in "(«"
            next_item = form.count(".") > 1 and self._is_item_label(ahead) and self._opens_sentence(ahead + 2)
            return not is_title and (self._opens_sentence(ahead) or next_item)
        if form == "." and stop > self._first and self._labels_item(stop - 1):
            return False
        if _is_capitalised(word) or self._is_item_label(ahead):
            return True
        if form != "." or not self._gap(following):
            return False
        before = self._form(stop - 1)
        return word[:1].isdigit() or (stop + 1 == following and before.isalpha() and len(before) > 3)

    def _line_ends(self, index: int, ahead: int, blank_line: bool) -> bool:
        form, word = self._form(index), self._form(ahead)
        if self._is_item_label(ahead):
            # A wrapped line may open with the number that ends its sentence: τοῦ ἄρθρου / 5.
            is_number = word[0].isdigit() or word.isupper()
            if blank_line or form in _PAUSES or not is_number:
                return blank_line or (form != "," and fold_word(form) not in _LEADING)
        if self._ends_heading(index):
            return not word[:1].islower()
        if word[:1].islower() or word in _PAUSES or word in _STOPS:
            return blank_line and (form in _STOPS or ahead > index + 1)
        if form.islower() and (fold_word(form) in _LEADING or fold_word(form) in _POSSESSIVES):
            return False
        if blank_line:
            return True
        return form != "," and form[-1] != "." and _is_capitalised(word) and self._is_short_line(index)

    def _is_short_line(self, index: int) -> bool:
        """Whether the line was ended on purpose: the next word would have fitted with room to spare."""
        end = self._words[index].end
        before = self._text[max(0, end - 400) : end].split("\n")
        after = self._text[end : end + 400].lstrip().split("\n")
        width = max(map(len, before + after))
        opens_line = "\n" in self._gap(self._first) and self._words[self._first].start >= end - len(
            before[-1]
        )
        used = len(before[-1]) + len(self._form(index + 1))
        return (opens_line and used < 0.6 * width) or (
            len(before[-1]) > 200 and self._opens_sentence(index + 1)
        )

    def _ends_heading(self, index: int) -> bool:
        number = self._form(index)
        return (
            self._first < index <= self._first + 2
            and all(self._form(at)[0] in _OPENERS for at in range(self._first, index - 1))
            and _is_capitalised(self._form(index - 1))
            and fold_word(self._form(index - 1)) in _HEADINGS
            and (number[0].isdigit() or (number.isupper() and fold_word(number)[-1] in _KERAIA))
        )


def _is_capitalised(form: str) -> bool:
    """A breathing may be typed before the capital, and ∆ stands for Δ."""
    first = next((char for char in form[:2] if char.isalnum() or char == "\u2206"), "")
    return first.isupper() or first.istitle() or first == "\u2206"
