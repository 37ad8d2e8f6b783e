"""Which words of two versions of a sentence are the same word, when their boundaries or spelling differ."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from kathdesk.treebank.greek import letters


def align_words(ours: Sequence[str], theirs: Sequence[str]) -> dict[int, int]:
    """Map our word numbers to theirs, for the words that cover the same characters."""
    our_words, their_words = [letters(form) for form in ours], [letters(form) for form in theirs]
    aligned: dict[int, int] = {}
    if "".join(our_words) == "".join(their_words):
        their_spans = {span: number for number, span in enumerate(_spans(their_words), 1)}
        for number, span in enumerate(_spans(our_words), 1):
            if span in their_spans:
                aligned[number] = their_spans[span]
        return aligned
    matcher = SequenceMatcher(None, our_words, their_words, autojunk=False)
    for _, start, end, their_start, their_end in matcher.get_opcodes():
        # Runs of equal length are the same words, perhaps respelled.
        if end - start == their_end - their_start:
            aligned.update(zip(range(start + 1, end + 1), range(their_start + 1, their_end + 1), strict=True))
    return aligned


def _spans(words: list[str]) -> list[tuple[int, int]]:
    return list(pairwise(accumulate((len(word) or 1 for word in words), initial=0)))
