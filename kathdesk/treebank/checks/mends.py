"""Mends that change no analysis: Unicode form, the order of features and enhanced arcs, and SpaceAfter."""

import unicodedata
from collections.abc import Callable
from enum import StrEnum

from kathdesk.treebank.attributes import ordered_features
from kathdesk.treebank.conllu_format import format_sentence, restore_sentence
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.structure.enhanced import read_arcs, write_arcs
from kathdesk.treebank.structure.running_text import spaced_as_text


class Mend(StrEnum):
    UNICODE = "Unicode form (NFC)"
    ORDER = "order of features"
    SPACING = "SpaceAfter"


def mend(sentence: Sentence) -> Sentence:
    """Every mechanical mend. A sentence that needs none comes back equal."""
    for _, apply in _MENDS:
        sentence = apply(sentence)
    return sentence


def mends_needed(sentence: Sentence) -> list[Mend]:
    needed = []
    for kind, apply in _MENDS:
        if (mended := apply(sentence)) != sentence:
            needed.append(kind)
        sentence = mended
    return needed


def normalised(sentence: Sentence) -> Sentence:
    """NFC in the comments too, so `# text` keeps in step when the ano teleia or question mark changes."""
    block = format_sentence(sentence)
    composed = unicodedata.normalize("NFC", block)
    return sentence if composed == block else restore_sentence(composed)


def in_order(sentence: Sentence) -> Sentence:
    changed = []
    for token in sentence.tokens:
        feats, deps = ordered_features(token.feats), write_arcs(read_arcs(token.deps))
        if (feats, deps) != (token.feats, token.deps):
            changed.append(token._replace(feats=feats, deps=deps))
    return sentence.with_tokens(changed) if changed else sentence


_MENDS: tuple[tuple[Mend, Callable[[Sentence], Sentence]], ...] = (
    (Mend.UNICODE, normalised),
    (Mend.ORDER, in_order),
    (Mend.SPACING, spaced_as_text),
)
