"""Something wrong with a sentence, in words for the person who will mend it."""

from typing import NamedTuple

from kathdesk.treebank.sentence import Sentence


class Problem(NamedTuple):
    # 0 where it concerns the whole sentence.
    word: int
    message: str
    # False for a warning.
    is_error: bool = True
    # The mended sentence, where there is only one way to mend it.
    fix: Sentence | None = None
