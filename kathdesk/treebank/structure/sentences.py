"""Cutting a sentence in two, and joining two into one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

from kathdesk.errors import UserError
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.edits import ROOT_RELATION, UNSPECIFIED_RELATION
from kathdesk.treebank.greek import letters
from kathdesk.treebank.sentence import EMPTY, ROOT, Sentence, Token
from kathdesk.treebank.structure.enhanced import has_enhanced_graph, reconnected
from kathdesk.treebank.structure.fields import is_kept_comment
from kathdesk.treebank.structure.renumbering import Restructured, renumbered
from kathdesk.treebank.structure.running_text import spaced
from kathdesk.treebank.structure.words import best_root, check_gap, check_room, split_word
from kathdesk.treebank.tree import ancestors, roots

# These say where something starts, so they stay with the first words.
_OPENING_COMMENTS = ("newdoc", "newpar", "parallel_id")
_JOINING_RELATION = "parataxis"


def split_sentence(draft: Draft, after: int) -> tuple[Draft, Draft]:
    """In each half, a word whose head is beyond reach becomes the root, and holds the other such words."""
    check_cut(draft.sentence, after)
    sentence = spaced(draft.sentence)
    cut = next(i for i, t in enumerate(sentence.tokens) if not t.is_empty_node and t.span.start > after)
    later = tuple(line for line in sentence.comments if not _opens(line))
    first = _half(sentence, sentence.tokens[:cut], sentence.comments)
    return first.draft_from(draft), _half(sentence, sentence.tokens[cut:], later).draft_from(draft)


def check_cut(sentence: Sentence, after: int) -> None:
    if not 0 < after < len(sentence.words):
        raise UserError("Select the word that should begin the new sentence. It cannot be the first word.")
    check_gap(sentence, after)


def split_like(draft: Draft, left: str, right: str) -> tuple[Draft | None, Draft | None]:
    """Split another version of a sentence where `left` meets `right`. A half that it lacks is None."""
    sentence = draft.sentence
    spelled = [letters(token.form) for token in sentence.surface]
    offset = corresponding_offset(left, right, "".join(spelled))
    ends = list(accumulate(map(len, spelled), initial=0))
    for token, start, end in zip(sentence.surface, ends, ends[1:], strict=False):
        if start < offset < end and token.is_word and left + right == "".join(spelled):
            inside = max(n for n in range(len(token.form)) if len(letters(token.form[:n])) <= offset - start)
            if inside:
                number = int(token.id)
                return split_sentence(split_word(sentence, number, inside).draft_from(draft), number)
    count = min(range(len(ends)), key=lambda index: abs(ends[index] - offset))
    if count in (0, len(spelled)):
        return (draft, None) if count else (None, draft)
    return split_sentence(draft, sentence.surface[count - 1].span[-1])


def corresponding_offset(left: str, right: str, other: str) -> int:
    """Where the seam of `left` and `right` falls in another spelling of them."""
    if other.startswith(left):
        return len(left)
    if other.endswith(right):
        return len(other) - len(right)
    for _, start, end, their_start, their_end in SequenceMatcher(
        None, left + right, other, False
    ).get_opcodes():
        if start <= len(left) <= end:
            return min(their_start + len(left) - start, their_end)
    return len(other)


def join_sentences(first: Draft, second: Draft) -> Draft:
    """The second root hangs under the first, as a guess."""
    left, right = spaced(first.sentence), spaced(second.sentence)
    count = len(left.words)
    check_room(count + len(right.words))
    top = next(iter(roots(left.heads)), None)
    own, _ = renumbered(left.tokens, {})
    moved, _ = renumbered(right.tokens, {}, follows=own[-1].id)
    lowered = [_hung_under(word, top) for word in moved if word.head == str(ROOT)] if top else []
    new = [line for line in right.comments if line not in left.comments and not _identifies(line)]
    joined = Sentence((*left.comments, *new), (*own, *moved)).with_tokens(lowered)
    joined = _spelled_out(joined, has_enhanced_graph(left) or has_enhanced_graph(right))
    shifted = {number: number + count for number in range(1, len(right.words) + 1)}
    later = Restructured(joined, shifted).draft_from(second)
    return Draft(
        joined,
        first.decided | later.decided,
        first.guessed | {cell for cell in later.guessed if cell[0] > count},
    )


def _half(sentence: Sentence, tokens: Sequence[Token], comments: tuple[str, ...]) -> Restructured:
    words = [token for token in tokens if token.is_word]
    inside = {word.id for word in words}
    loose = [w for w in words if w.head not in inside and sentence.heads[int(w.id) - 1] is not None]
    changed = {}
    if loose:
        depths = {word: len(ancestors(sentence.heads, int(word.id))) for word in loose}
        top = next((word for word in loose if word.head == str(ROOT)), None)
        top = top or best_root(sorted(loose, key=depths.__getitem__))
        for word in loose:
            relation = UNSPECIFIED_RELATION if word.deprel == ROOT_RELATION else word.deprel
            changed[word.id] = word._replace(head=top.id, deprel=relation)
        changed[top.id] = top._replace(head=str(ROOT), deprel=ROOT_RELATION)
    numbered, ids = renumbered([changed.get(token.id, token) for token in tokens], {})
    half = _spelled_out(Sentence(comments, numbered), has_enhanced_graph(sentence))
    return Restructured(half, {int(word.id): int(ids[word.id]) for word in words})


def _hung_under(root: Token, top: int) -> Token:
    relation = "punct" if root.upos == "PUNCT" else _JOINING_RELATION
    return root._replace(head=str(top), deprel=relation, deps=EMPTY)


def _spelled_out(sentence: Sentence, enhanced: bool) -> Sentence:
    sentence = sentence.with_comment("text", sentence.spelled_text)
    return reconnected(sentence) if enhanced else sentence


def _opens(line: str) -> bool:
    return line[1:].lstrip().startswith(_OPENING_COMMENTS)


def _identifies(line: str) -> bool:
    return _opens(line) or is_kept_comment(line)
