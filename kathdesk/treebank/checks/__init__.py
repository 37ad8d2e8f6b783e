"""What is wrong with a sentence, and the mends that need no judgement. Safe to call from any thread."""

from kathdesk.treebank.checks.mends import Mend, mend, mends_needed, normalised
from kathdesk.treebank.checks.problems import check_sentence, check_treebank, official_errors

__all__ = [
    "Mend",
    "check_sentence",
    "check_treebank",
    "mend",
    "mends_needed",
    "normalised",
    "official_errors",
]
