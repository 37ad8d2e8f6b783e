"""Splitting, merging, inserting and deleting words."""

import unicodedata
from collections.abc import Mapping, Sequence

from kathdesk.errors import UserError
from kathdesk.treebank.attributes import column_of, entries_of, read_attributes, with_space_after
from kathdesk.treebank.conllu_format import MOST_WORDS
from kathdesk.treebank.edits import ROOT_RELATION, UNSPECIFIED_RELATION
from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence, Token
from kathdesk.treebank.structure.fields import set_form, typed_form
from kathdesk.treebank.structure.renumbering import NEW_WORD, Restructured, rebuilt, unchanged
from kathdesk.treebank.structure.running_text import is_punctuation, spaced
from kathdesk.treebank.tree import ancestors

_FUNCTION_RELATIONS = ("case", "mark", "cc", "aux", "cop", "det", "clf", "fixed", "goeswith", "punct")
_OPENING_MARKS = ("Ps", "Pi")
_INSIDE_A_TOKEN = "That would cut through the multiword token “{form}”. Undo the multiword token first."


def multiword_over(sentence: Sentence, word: int) -> Token | None:
    return next((token for token in sentence.tokens if token.is_multiword and word in token.span), None)


def written_token(sentence: Sentence, word: int) -> Token:
    return multiword_over(sentence, word) or sentence.word(word)


def check_gap(sentence: Sentence, after: int) -> None:
    """Refuse the gap after a word where a multiword token spans it."""
    if (token := multiword_over(sentence, after)) and after + 1 in token.span:
        raise UserError(_INSIDE_A_TOKEN.format(form=token.form))


def check_room(words: int) -> None:
    if words > MOST_WORDS:
        raise UserError(f"A sentence can have at most {MOST_WORDS:,} words.")


def split_word(sentence: Sentence, word: int, offset: int) -> Restructured:
    """Cut the form before a character. The longer part keeps the labels, and the text stays as it is."""
    check_room(len(sentence.words) + 1)
    sentence = spaced(sentence)
    whole = sentence.word(word)
    left, right = whole.form[:offset].rstrip(), whole.form[offset:].lstrip()
    if not left or not right or unicodedata.combining(right[0]):
        raise UserError("Split the word between two of its letters.")
    left_keeps = _weight(left) >= _weight(right)
    kept = whole._replace(form=left if left_keeps else right)
    new = _new_word(sentence, right if left_keeps else left, beside=word)
    first, second = (kept, new) if left_keeps else (new, kept)
    changes: dict[str, Sequence[Token]] = {whole.id: [first, second]}
    if token := multiword_over(sentence, word):
        start, _, end = token.id.partition("-")
        span = f"{first.id if start == whole.id else start}-{second.id if end == whole.id else end}"
        changes[token.id] = [token._replace(id=span)]
    else:
        had_space = len(left) + len(right) < len(whole.form)
        changes[whole.id] = [with_space_after(first, had_space), with_space_after(second, whole.space_after)]
    return rebuilt(sentence, _replaced(sentence, changes))


def split_into(sentence: Sentence, word: int, parts: Sequence[str], gap: str = "") -> Restructured:
    """Cut a word into parts, which may be spelled otherwise than it was. The text gets `gap` between them."""
    if len(parts) < 2 or not all(parts):
        raise UserError("Split the word between two of its letters.")
    forms = [typed_form(part) for part in parts]
    edit = unchanged(set_form(sentence, str(word), gap.join(forms)))
    for number, form in enumerate(forms[:-1], word):
        edit = edit.then(split_word(edit.sentence, number, len(form)))
    return edit


def merge_words(sentence: Sentence, word: int) -> Restructured:
    """Join the word and the next. The one higher in the tree, or else the longer, keeps its labels."""
    if word >= len(sentence.words):
        raise UserError("This is the last word, so there is none to merge it with.")
    sentence = spaced(sentence)
    token, next_token = multiword_over(sentence, word), multiword_over(sentence, word + 1)
    if token != next_token and (outer := token or next_token):
        raise UserError(_INSIDE_A_TOKEN.format(form=outer.form))
    first, second = sentence.word(word), sentence.word(word + 1)
    first_keeps = word in ancestors(sentence.heads, word + 1) or (
        word + 1 not in ancestors(sentence.heads, word) and _weight(first.form) >= _weight(second.form)
    )
    kept, gone = (first, second) if first_keeps else (second, first)
    merged = with_misc_of(kept, gone)._replace(form=first.form + second.form)
    changes = {first.id: [with_space_after(merged, second.space_after)], second.id: []}
    if token:
        changes |= _shrunk(token, gone, merged, first.id)
    return rebuilt(sentence, _replaced(sentence, changes), {gone.id: kept.id})


def insert_word(sentence: Sentence, after: int, typed: str) -> Restructured:
    """`after` is 0 for the start of the sentence."""
    check_room(len(sentence.words) + 1)
    check_gap(sentence, after)
    sentence = spaced(sentence)
    form = typed_form(typed)
    opens = unicodedata.category(form[0]) in _OPENING_MARKS and is_punctuation(form)
    new = _new_word(sentence, form, beside=min(max(after + opens, 1), len(sentence.words)))
    if after == 0:
        return rebuilt(sentence, [with_space_after(new, not opens), *sentence.tokens])
    before = written_token(sentence, after)
    if opens or (is_punctuation(before.form) and not before.space_after):
        new = with_space_after(new, not opens)
    else:
        new = with_space_after(new, before.space_after)
        before = with_space_after(before, not is_punctuation(form))
    changes = {before.id: [before]}
    changes[str(after)] = [*changes.get(str(after), [sentence.word(after)]), new]
    return rebuilt(sentence, _replaced(sentence, changes))


def delete_word(sentence: Sentence, word: int) -> Restructured:
    """Its dependents move up to its head. Inside a multiword token, the written form stays."""
    if len(sentence.words) == 1:
        raise UserError("This is the only word. To drop the sentence, exclude it.")
    sentence = spaced(sentence)
    gone, heir = sentence.word(word), sentence.word(word).head
    dependents = [other for other in sentence.words if other.head == gone.id and other != gone]
    if sentence.heads[word - 1] == ROOT and dependents:
        successor = best_root(dependents)
        sentence = sentence.with_tokens([successor._replace(head=gone.head, deprel=ROOT_RELATION)])
        heir = successor.id
    changes: dict[str, list[Token]] = {gone.id: []}
    if token := multiword_over(sentence, word):
        other = sentence.word(word + 1 if word + 1 in token.span else word - 1)
        changes |= _shrunk(token, gone, other, other.id)
    elif word > 1:
        before = written_token(sentence, word - 1)
        spaces = (before.space_after, gone.space_after)
        changes[before.id] = [
            with_space_after(before, any(spaces) if is_punctuation(gone.form) else all(spaces))
        ]
    return rebuilt(sentence, _replaced(sentence, changes), {gone.id: heir})


def best_root(candidates: Sequence[Token]) -> Token:
    return min(candidates, key=lambda w: (w.deprel == "punct", _is_function_word(w), w.upos != "VERB"))


def _is_function_word(word: Token) -> bool:
    return word.deprel.partition(":")[0] in _FUNCTION_RELATIONS


def _new_word(sentence: Sentence, form: str, beside: int) -> Token:
    """Labelled only as far as it takes to keep the sentence a tree."""
    if sentence.word(beside).head == EMPTY:
        return Token(NEW_WORD, form)
    if is_punctuation(form):
        return Token(NEW_WORD, form, upos="PUNCT", head=str(beside), deprel="punct")
    above = (beside, *ancestors(sentence.heads, beside))
    head = next((word for word in above if not _is_function_word(sentence.word(word))), beside)
    return Token(NEW_WORD, form, upos="X", head=str(head), deprel=UNSPECIFIED_RELATION)


def _shrunk(token: Token, gone: Token, neighbour: Token, place: str) -> dict[str, list[Token]]:
    """A multiword token without one of its words. If one word is left, it takes the written form."""
    if len(token.span) == 2:
        return {token.id: [], place: [with_misc_of(neighbour, token)._replace(form=token.form)]}
    ends = (neighbour.id if end == gone.id else end for end in token.id.split("-"))
    return {token.id: [token._replace(id="-".join(ends))]}


def with_misc_of(word: Token, other: Token) -> Token:
    taken = read_attributes(word.misc)
    extra = [entry for entry in entries_of(other.misc) if entry.partition("=")[0] not in taken]
    return word._replace(misc=column_of([*entries_of(word.misc), *extra]))


def _weight(form: str) -> int:
    return sum(character.isalnum() for character in form)


def _replaced(sentence: Sentence, changes: Mapping[str, Sequence[Token]]) -> list[Token]:
    return [new for token in sentence.tokens for new in changes.get(token.id, [token])]
