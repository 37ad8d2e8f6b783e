"""What a parser says of a sentence's words."""

from dataclasses import dataclass
from typing import NamedTuple

from kathdesk.treebank.sentence import Sentence


class Confidence(NamedTuple):
    """The probability of each decision about a word; the relation's is given the head."""

    upos: float
    head: float
    deprel: float

    @property
    def overall(self) -> float:
        return self.upos * self.head * self.deprel


@dataclass(frozen=True)
class Analysis:
    """One entry for each word. The heads make a tree, and only its root has the relation `root`."""

    tags: tuple[str, ...]
    heads: tuple[int, ...]
    relations: tuple[str, ...]
    confidence: tuple[Confidence, ...]

    def applied_to(self, sentence: Sentence) -> Sentence:
        return sentence.with_tokens(
            word._replace(upos=tag, head=str(head), deprel=relation)
            for word, tag, head, relation in zip(
                sentence.words, self.tags, self.heads, self.relations, strict=True
            )
        )
