"""Setting a token's fields and the sentence's comments from what a person typed."""

import re
from dataclasses import replace

from kathdesk.errors import UserError
from kathdesk.treebank.attributes import column_of, ordered_features
from kathdesk.treebank.draft import Draft
from kathdesk.treebank.sentence import EMPTY, Sentence, Token
from kathdesk.treebank.structure.enhanced import read_arcs, write_arcs
from kathdesk.treebank.structure.running_text import keeping_text, spaced, text_spans

_FEATURE = re.compile(r"[A-Z][A-Za-z0-9]*(\[[a-z0-9]+\])?=[A-Z0-9][A-Za-z0-9]*(,[A-Z0-9][A-Za-z0-9]*)*")
_NOT_IN_A_CELL = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ufeff]+")
# They are kept in step by the editor, and identify the sentence.
_KEPT_COMMENTS = ("sent_id", "text")


def token_with_id(sentence: Sentence, token_id: str) -> Token:
    for token in sentence.tokens:
        if token.id == token_id:
            return token
    raise UserError("That word is no longer in the sentence.")


def one_line(typed: str) -> str:
    """A pasted tab or line break would end the cell."""
    return _NOT_IN_A_CELL.sub(" ", typed).strip()


def typed_form(typed: str) -> str:
    if form := one_line(typed):
        return form
    raise UserError("A word cannot be empty.")


def set_form(sentence: Sentence, token_id: str, typed: str) -> Sentence:
    form = typed_form(typed)
    token = token_with_id(sentence, token_id)
    if token.is_multiword and " " in form:
        raise UserError("A multiword token cannot hold a space.")
    changed = sentence.with_tokens([token._replace(form=form)])
    spans = text_spans(sentence)
    if spans is None or token not in sentence.surface or sentence.comment("text") is None:
        return changed
    span, text = spans[sentence.surface.index(token)], sentence.text
    return changed.with_comment("text", text[: span.start] + form + text[span.stop :])


def set_field(sentence: Sentence, token_id: str, field: str, typed: str) -> Sentence:
    """For any field but the id, the head and the relation. Typing what is there changes nothing."""
    token = token_with_id(sentence, token_id)
    value = one_line(typed) or EMPTY
    if value == getattr(token, field):
        return sentence
    if field == "form":
        return set_form(sentence, token_id, typed)
    if token.is_multiword and field != "misc":
        raise UserError("A multiword token has a form and MISC only. Its words carry the labels.")
    if field == "feats":
        value = _features(value)
    elif field == "deps":
        value = _arcs(sentence, token, value)
    elif field in ("upos", "xpos") and " " in value:
        raise UserError("A tag cannot hold a space.")
    changed = token._replace(**{field: value})
    if changed.space_after == token.space_after:
        return sentence.with_tokens([changed])
    sentence = spaced(sentence)
    return keeping_text(sentence, sentence.with_tokens([changed]))


def decided_in_place(draft: Draft, sentence: Sentence) -> Draft:
    """After an edit that left every word where it was, however it was respelled."""
    cells = {
        (number, field)
        for number, (was, now) in enumerate(zip(draft.sentence.words, sentence.words, strict=True), 1)
        for field in Token._fields
        if getattr(was, field) != getattr(now, field)
    }
    return Draft(sentence, draft.decided | cells, draft.guessed - cells)


def free_comments(sentence: Sentence) -> list[str]:
    """The comments that a person may edit, without their `#`."""
    return [line[1:].strip() for line in sentence.comments if not is_kept_comment(line)]


def set_comments(sentence: Sentence, typed: str) -> Sentence:
    """Replace the free comments, one a line. Those that stay keep their bytes and their places."""
    as_read = {line[1:].strip(): line for line in sentence.comments}
    wanted = [line for line in (one_line(line).lstrip("# ") for line in typed.split("\n")) if line]
    lines = [as_read.get(line, f"# {line}") for line in wanted]
    if any(map(is_kept_comment, lines)):
        raise UserError("The sent_id is fixed, and the text follows the words. Neither is typed here.")
    comments = []
    for index, line in enumerate(sentence.comments):
        if is_kept_comment(line):
            # What stood before this line, such as newdoc, stays before it.
            while lines and lines[0] in sentence.comments[:index]:
                comments.append(lines.pop(0))
            comments.append(line)
    return replace(sentence, comments=(*comments, *lines))


def is_kept_comment(line: str) -> bool:
    return line[1:].partition("=")[0].strip() in _KEPT_COMMENTS


def _entries(value: str) -> list[str]:
    return [entry for entry in re.split(r"[| ]+", re.sub(r" ?([=:,]) ?", r"\1", value)) if entry.strip(EMPTY)]


def _features(value: str) -> str:
    entries = _entries(value)
    for entry in entries:
        if not _FEATURE.fullmatch(entry):
            raise UserError(f"“{entry}” is not a feature. Write it like Case=Gen.")
    if len({entry.partition("=")[0] for entry in entries}) < len(set(entries)):
        raise UserError("A feature is given twice. Write two values like Case=Acc,Nom.")
    return ordered_features(column_of(entries))


def _arcs(sentence: Sentence, token: Token, value: str) -> str:
    arcs = read_arcs(column_of(_entries(value)))
    heads = {"0", *(other.id for other in sentence.tokens if not other.is_multiword)} - {token.id}
    for head, relation in arcs:
        if head not in heads or not relation:
            raise UserError("Write each enhanced arc as another word's number and a relation, like 3:obj.")
    return write_arcs(arcs)
