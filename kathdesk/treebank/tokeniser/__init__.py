"""Cutting Katharevousa into words and sentences."""

from kathdesk.treebank.tokeniser.running_text import has_look_alike, id_from, original_of, tokenise

__all__ = ["has_look_alike", "id_from", "original_of", "tokenise"]
