"""What a file holds, ready to be parsed or to go into a project."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from kathdesk.treebank.sentence import Sentence


class Split(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


@dataclass(frozen=True)
class Document:
    name: str
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True)
class Source:
    """The documents are in file order; a document that the file returns to appears again."""

    name: str
    documents: tuple[Document, ...]
    # The split of the whole file, where its name gives one.
    split: Split | None = None
    # Splits by sent_id, from split.json. They overrule the file's name.
    splits: Mapping[str, Split] = field(default_factory=dict)
    # Project settings that came with the file, such as its annotation scheme.
    settings: Mapping[str, object] = field(default_factory=dict)
    # True where kathdesk cut the text into sentences and words, and so made up their ids.
    tokenised: bool = False

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for document in self.documents for sentence in document.sentences]

    def split_of(self, sentence: Sentence) -> Split | None:
        return self.splits.get(sentence.sent_id, self.split) if self.splits else self.split
