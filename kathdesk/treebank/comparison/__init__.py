"""Comparing versions of a sentence: their disputes, and what they make when they agree."""

from kathdesk.treebank.comparison.disputes import (
    Dispute,
    Option,
    Sides,
    Topic,
    find_disputes,
    first_draft,
    keep,
    take_side,
    take_whole,
)

__all__ = [
    "Dispute",
    "Option",
    "Sides",
    "Topic",
    "find_disputes",
    "first_draft",
    "keep",
    "take_side",
    "take_whole",
]
