"""Edits to tags, heads and relations. None of them makes a cycle or a second root."""

from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence
from kathdesk.treebank.tree import ancestors, roots

ROOT_RELATION = "root"
UNSPECIFIED_RELATION = "dep"


def set_tag(sentence: Sentence, word: int, tag: str) -> Sentence:
    return sentence.with_tokens([sentence.word(word)._replace(upos=tag)])


def set_relation(sentence: Sentence, word: int, relation: str) -> Sentence:
    if relation == ROOT_RELATION:
        return set_root(sentence, word)
    return sentence.with_tokens([sentence.word(word)._replace(deprel=relation)])


def set_root(sentence: Sentence, word: int) -> Sentence:
    """Make the word the only root. What was root now depends on it."""
    freed = _relation_under_a_word(sentence, word)
    for former in roots(sentence.heads):
        if former != word:
            sentence = _link(sentence, former, word, freed)
    return _link(sentence, word, ROOT, ROOT_RELATION)


def attach(sentence: Sentence, word: int, head: int, relation: str | None = None) -> Sentence:
    """Hang the word under `head`. If `head` hung under the word, it takes the word's old place."""
    if head == ROOT:
        return set_root(sentence, word)
    if head == word:
        return sentence
    above_head = ancestors(sentence.heads, head)
    if word not in above_head:
        return _link(sentence, word, head, relation or _relation_under_a_word(sentence, word))
    relation = relation or _relation_under_a_word(sentence, head)
    old_head = sentence.heads[word - 1]
    if word in ancestors(sentence.heads, word):
        # The word's old place is on a cycle, so there is none to take.
        old_head = None if roots(sentence.heads) else ROOT
    old_relation = ROOT_RELATION if old_head == ROOT else sentence.word(word).deprel
    return _link(_link(sentence, head, old_head, old_relation), word, head, relation)


def _relation_under_a_word(sentence: Sentence, word: int) -> str:
    relation = sentence.word(word).deprel
    return UNSPECIFIED_RELATION if relation in (ROOT_RELATION, EMPTY) else relation


def _link(sentence: Sentence, word: int, head: int | None, relation: str) -> Sentence:
    linked = sentence.word(word)._replace(head=EMPTY if head is None else str(head), deprel=relation)
    return sentence.with_tokens([linked])
