"""Models small enough to train in a test, and trees to train them on."""

from pathlib import Path

from kathdesk.treebank.conllu_format import read_conllu

# A model as the first release wrote it. Every later version must open it: never write it again.
FORMAT_1 = Path(__file__).parent / "parser" / "format-1"


def questions(count):
    return read_conllu(Path(__file__).parents[1] / "packaging" / "questions.conllu")[:count]


def relabelled(sentences, **relations):
    """As by a team with other conventions."""
    return [
        s.with_tokens(word._replace(deprel=relations.get(word.deprel, word.deprel)) for word in s.words)
        for s in sentences
    ]
