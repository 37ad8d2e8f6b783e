"""The mended sentence, for the faults that can be mended in one way only."""

import re

from kathdesk.treebank.checks.mends import in_order, normalised
from kathdesk.treebank.edits import ROOT_RELATION, attach
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.running_text import is_punctuation, spaced_as_text
from kathdesk.treebank.tree import ancestors

_ORDER = re.compile("unsorted-|repeated-(feature|deps)")
_SPACING = re.compile("(missing-|no)?spaceafter(?!-newdoc)|(missing|empty)-text|text-")


def fix_for(rule: str, sentence: Sentence, token: Token | None) -> Sentence | None:
    if rule == "unicode-normalization":
        fixed = normalised(sentence)
    elif _ORDER.match(rule):
        fixed = in_order(sentence)
    elif _SPACING.match(rule):
        fixed = spaced_as_text(sentence)
        if fixed == sentence:
            fixed = _text_from_words(sentence)
    elif token is None:
        return None
    elif rule == "punct-is-nonproj":
        fixed = _uncrossed(sentence, int(token.id))
    elif rule.startswith("right-to-left") and token.is_word:
        fixed = attach(sentence, int(token.head), int(token.id), token.deprel)
    else:
        fixed = sentence.with_tokens([_fixed_token(rule, token)])
    return None if fixed == sentence else fixed


def _text_from_words(sentence: Sentence) -> Sentence:
    composed = normalised(sentence)
    if composed != sentence and spaced_as_text(composed).spelled_text == composed.text:
        return spaced_as_text(composed)
    return sentence.with_comment("text", sentence.spelled_text)


def _fixed_token(rule: str, token: Token) -> Token:
    match rule:
        case "0-is-not-root":
            return token._replace(deprel=ROOT_RELATION)
        case "obl-should-be-nmod":
            return token._replace(deprel="nmod")
        case "rel-upos-punct" if is_punctuation(token.form):
            return token._replace(upos="PUNCT")
        case "upos-rel-punct" if is_punctuation(token.form):
            return token._replace(deprel="punct")
        case "unknown-udeprel" if token.deprel == "preconj":
            return token._replace(deprel="cc:preconj")
        case "invalid-deprel" | "unknown-udeprel" if token.deprel.isascii():
            return token._replace(deprel=token.deprel.lower())
        case "unknown-upos" if token.upos.isascii():
            return token._replace(upos=token.upos.upper())
        case "goeswith-lemma" | "goeswith-upos" | "goeswith-feats":
            return token._replace(lemma=EMPTY, upos="X", feats=EMPTY)
        case "mwt-nonempty-field":
            return Token(token.id, token.form, misc=token.misc)
        case "empty-node-nonempty-field":
            return token._replace(head=EMPTY, deprel=EMPTY)
        case "leading-whitespace" | "trailing-whitespace" | "repeated-whitespace":
            return Token._make(" ".join(cell.split()) or EMPTY for cell in token)
    return token


def _uncrossed(sentence: Sentence, mark: int) -> Sentence:
    """A mark hangs on the highest phrase that starts just after it, or else that ends just before it."""
    heads = sentence.heads
    for step in (1, -1):
        neighbour = mark + step
        if not 1 <= neighbour <= len(heads):
            continue
        reachable = [
            head
            for head in (neighbour, *ancestors(heads, neighbour))
            if (head - mark) * step > 0
            and sentence.word(head).deprel != "punct"
            and all(head in ancestors(heads, word) for word in range(neighbour, head, step))
        ]
        if reachable and mark not in ancestors(heads, reachable[-1]):
            return attach(sentence, mark, reachable[-1])
    return sentence
