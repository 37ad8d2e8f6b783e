"""The corrections that keys, clicks and menus all come down to."""

from kathdesk.parser.suggestions import Alternative, rehang, take
from kathdesk.treebank.draft import SYNTAX
from kathdesk.treebank.edits import ROOT_RELATION, set_relation, set_tag
from kathdesk.treebank.sentence import EMPTY, ROOT
from kathdesk.ui.desk import Desk
from kathdesk.ui.language import tr


def alternatives(desk: Desk, word: int) -> list[Alternative]:
    return desk.advice.alternatives(word) if desk.advice and word else []


def take_alternative(desk: Desk, word: int, rank: int) -> None:
    found = alternatives(desk, word)
    if desk.work and rank < len(found):
        label = tr("analysis of {word}").format(word=desk.work.sentence.word(word).form)
        desk.revise(take(desk.work.draft, desk.scores, word, found[rank]), label)


def choose_head(desk: Desk, word: int, head: int) -> None:
    if desk.work and word != head:
        label = tr("head of {word}").format(word=desk.work.sentence.word(word).form)
        desk.revise(rehang(desk.work.draft, desk.scores, word, head), label)


def choose_relation(desk: Desk, word: int, relation: str) -> None:
    if desk.work is None:
        return
    sentence = desk.work.sentence
    head = sentence.heads[word - 1]
    if relation == ROOT_RELATION:
        choose_head(desk, word, ROOT)
    elif head == ROOT:
        desk.say(tr("This word is the root. Give it a head first, and then a relation."))
    else:
        # Naming the relation of an arc accepts the arc.
        vouched = [(word, "deprel"), *([(word, "head")] if head else [])]
        label = tr("relation of {word}").format(word=sentence.word(word).form)
        desk.edit(set_relation(sentence, word, relation), label, vouched)


def choose_tag(desk: Desk, word: int, tag: str) -> None:
    if desk.work:
        label = tr("tag of {word}").format(word=desk.work.sentence.word(word).form)
        desk.edit(set_tag(desk.work.sentence, word, tag), label, [(word, "upos")])


def accept_word(desk: Desk, word: int) -> None:
    if desk.work:
        token = desk.work.sentence.word(word)
        vouched = [(word, field) for field in SYNTAX if getattr(token, field) != EMPTY]
        desk.edit(desk.work.sentence, tr("acceptance of {word}").format(word=token.form), vouched)
