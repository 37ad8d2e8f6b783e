"""Grouping sentences into documents."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.sentence import Sentence
from kathdesk.treebank.source import Document
from kathdesk.treebank.tokeniser import tokenise


def one_line(text: str) -> str:
    """A name or a cell, fit for a comment. Composed, because macOS spells file names decomposed."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    return unicodedata.normalize("NFC", " ".join(printable.split()))


def group_documents(sentences: Iterable[Sentence], file_name: str) -> tuple[Document, ...]:
    groups: list[tuple[str, list[Sentence]]] = []
    opened: str | None = None
    for sentence in sentences:
        named = sentence.comment("newdoc id")
        if opens := named is not None or sentence.comment("newdoc") is not None:
            opened = named or f"{file_name}-{len(groups) + 1}"
        sheet, row = sentence.comment("source_sheet"), sentence.comment("source_row")
        from_row = f"{sheet}-{row}" if sheet and row and not named else None
        name = from_row or opened or sentence.comment("source") or file_name
        if opens or not groups or groups[-1][0] != name:
            groups.append((name, []))
        groups[-1][1].append(sentence)
    return tuple([Document(name, tuple(members)) for name, members in groups])


def in_page_order(documents: list[Document]) -> tuple[Document, ...]:
    """kathnlp deals a row's sentences out to train and test. Only their ids still say which follows which."""
    rows: dict[str, list[Sentence]] = {}
    others = []
    for document in documents:
        if document.sentences[0].comment("source_row"):
            rows.setdefault(document.name, []).extend(document.sentences)
        else:
            others.append(document)
    gathered = [
        Document(name, tuple(sorted(rows[name], key=lambda sentence: _by_numbers(sentence.sent_id))))
        for name in sorted(rows, key=_by_numbers)
    ]
    return (*gathered, *others)


def _by_numbers(name: str) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name)


def text_document(
    text: str,
    name: str,
    abbreviations: Collection[str],
    progress: Progress = unwatched,
    *,
    on_first: Mapping[str, str] | None = None,
    on_each: Mapping[str, str] | None = None,
) -> Document:
    """Tokenise one document. `on_first` and `on_each` are comments for its sentences."""
    shared = _comments(on_each or {})
    sentences = [
        replace(sentence, comments=sentence.comments + shared)
        for sentence in tokenise(text, name, abbreviations, progress)
    ]
    if sentences:
        comments = (f"# newdoc id = {name}", *sentences[0].comments, *_comments(on_first or {}))
        sentences[0] = replace(sentences[0], comments=comments)
    return Document(name, tuple(sentences))


def _comments(values: Mapping[str, str]) -> tuple[str, ...]:
    return tuple([f"# {key} = {value}" for key, value in values.items()])
