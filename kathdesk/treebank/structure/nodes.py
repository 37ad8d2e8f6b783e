"""Multiword tokens and empty nodes."""

from collections.abc import Sequence

from kathdesk.errors import UserError
from kathdesk.treebank.attributes import with_space_after
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.enhanced import reconnected
from kathdesk.treebank.structure.fields import one_line, token_with_id
from kathdesk.treebank.structure.renumbering import NEW_NODE, Restructured, rebuilt
from kathdesk.treebank.structure.running_text import is_punctuation, spaced
from kathdesk.treebank.structure.words import multiword_over, split_into, with_misc_of


def make_multiword(sentence: Sentence, first: int, last: int, typed: str = "") -> Restructured:
    """Write the words as one token: as typed, or else run together."""
    if not 1 <= first < last <= len(sentence.words):
        raise UserError("A multiword token needs two words or more.")
    if any(multiword_over(sentence, word) for word in range(first, last + 1)):
        raise UserError("One of these words is in a multiword token already.")
    sentence = spaced(sentence)
    words = sentence.words[first - 1 : last]
    form = one_line(typed) or "".join(word.form for word in words)
    if " " in form:
        raise UserError("A multiword token cannot hold a space.")
    token = with_space_after(Token(f"{first}-{last}", form), words[-1].space_after)
    inside = sentence.with_tokens(with_space_after(word, True) for word in words)
    return rebuilt(sentence, [token, *inside.tokens])


def expand_word(sentence: Sentence, word: int, parts: Sequence[str]) -> Restructured:
    """Turn a word into a multiword token of the same form, as στὸν into σ and τὸν."""
    if len(parts) < 2:
        raise UserError("Type two words or more, with spaces between them.")
    if multiword_over(sentence, word):
        raise UserError("This word is in a multiword token already.")
    sentence = spaced(sentence)
    whole = sentence.word(word)
    # Without its text, which stays as it is, the sentence can pass through other spellings.
    edit = split_into(Sentence((), sentence.tokens), word, parts)
    edit = edit.then(make_multiword(edit.sentence, word, word + len(parts) - 1, whole.form))
    return edit._replace(sentence=Sentence(sentence.comments, edit.sentence.tokens))


def end_of_run(sentence: Sentence, word: int) -> int:
    """The last of the words that are written together with this one, or else the next word."""
    last = word + 1
    while (
        last < len(sentence.words)
        and not (sentence.word(last - 1).space_after or sentence.word(last).space_after)
        and not is_punctuation(sentence.word(last + 1).form)
    ):
        last += 1
    return last


def dissolve_multiword(sentence: Sentence, word: int) -> Restructured:
    """The words stay. The text changes only where they do not spell the token."""
    sentence = spaced(sentence)
    token = multiword_over(sentence, word)
    if token is None:
        raise UserError("This word is not in a multiword token.")
    *leading, last = [sentence.word(number) for number in token.span]
    apart = "".join(word.form for word in (*leading, last)) != token.form
    freed = sentence.with_tokens([*(with_space_after(w, apart) for w in leading), with_misc_of(last, token)])
    return rebuilt(sentence, [other for other in freed.tokens if other != token])


def add_empty_node(sentence: Sentence, after: int, typed: str = "") -> Restructured:
    """An empty node lives in the enhanced graph, so a sentence that has none gets a copy of its tree."""
    tokens = list(sentence.tokens)
    place = max(i for i, token in enumerate(tokens) if token.id.partition(".")[0] == str(after))
    tokens.insert(place + 1, Token(NEW_NODE, one_line(typed) or EMPTY, deps=f"{after}:dep"))
    edit = rebuilt(sentence, tokens)
    return edit._replace(sentence=reconnected(edit.sentence))


def remove_empty_node(sentence: Sentence, node_id: str) -> Restructured:
    """What hung under it alone goes back to its basic arc."""
    node = token_with_id(sentence, node_id)
    return rebuilt(sentence, [token for token in sentence.tokens if token != node])
