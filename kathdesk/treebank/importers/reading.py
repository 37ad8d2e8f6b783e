"""Choosing the reader for a file, by what it holds."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.files import read_text
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.importers.documents import group_documents, one_line, text_document
from kathdesk.treebank.importers.limits import check_length, office_kind
from kathdesk.treebank.importers.sheets import Sheet, is_saved_sheet, read_csv, read_workbook
from kathdesk.treebank.importers.splits import split_from_name
from kathdesk.treebank.importers.tables import check_rows_fit, choose_tables, table_documents
from kathdesk.treebank.importers.treebank_files import (
    files_in,
    is_annotated,
    parse_annotated,
    treebank_file,
    treebank_files_in,
    treebank_folder,
)
from kathdesk.treebank.importers.word import read_word
from kathdesk.treebank.source import Document, Source

# The project setting that lists its own abbreviations.
ABBREVIATIONS_SETTING = "abbreviations"
_TEXT_SUFFIXES = (".txt", ".docx")
_OTHER_SUFFIXES = (".xlsx", ".csv", ".tsv", ".doc", ".xls", ".odt", ".rtf", ".pdf")


@dataclass(frozen=True)
class Opened:
    """A file that has been decoded, before any choice is made of what to take from it."""

    path: Path
    text: str = ""
    # None for Word and Excel files, whose encoding is not in doubt.
    encoding: str | None = None
    sheets: list[Sheet] = field(default_factory=list)


def read_source(
    path: Path,
    *,
    column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    abbreviations: Collection[str] = (),
    progress: Progress = unwatched,
) -> Source:
    """A file or a folder. With no `sheet`, every sheet that has the column is read."""
    if path.is_dir():
        return _read_folder(path, encoding, abbreviations, progress)
    opened = open_file(path, encoding, progress)
    return source_from_opened(
        opened, column=column, sheet=sheet, abbreviations=abbreviations, progress=progress
    )


def open_file(path: Path, encoding: str | None = None, progress: Progress = unwatched) -> Opened:
    kind = office_kind(path)
    if kind == "xlsx":
        return Opened(path, sheets=read_workbook(path, progress))
    if kind == "docx":
        return Opened(path, read_word(path))
    text, encoding = read_text(path, encoding)
    if not is_annotated(text, path.suffix) and (
        path.suffix.lower() in (".csv", ".tsv") or is_saved_sheet(text)
    ):
        return Opened(path, encoding=encoding, sheets=[read_csv(text, path)])
    return Opened(path, text, encoding)


def source_from_opened(
    opened: Opened,
    *,
    column: str | None = None,
    sheet: str | None = None,
    abbreviations: Collection[str] = (),
    progress: Progress = unwatched,
) -> Source:
    path = opened.path
    if opened.sheets:
        is_csv = opened.encoding is not None
        if is_csv:
            check_rows_fit(opened.sheets[0], column, path.name)
        tables, column = choose_tables(opened.sheets, None if is_csv else sheet, column, path.name)
        documents = table_documents(tables, column, path.name, abbreviations, progress)
    elif is_annotated(opened.text, path.suffix):
        return treebank_file(path, opened.text, progress)
    else:
        check_length(len(opened.text), path.name)
        documents = [text_document(opened.text, one_line(path.stem), abbreviations, progress)]
    return replace(_tokenised(path.name, documents), split=split_from_name(path))


def source_from_text(
    text: str, name: str, *, abbreviations: Collection[str] = (), progress: Progress = unwatched
) -> Source:
    """Pasted text, CoNLL-U or JSONL. Made-up sentence ids start with `name`."""
    name = one_line(name)
    if is_annotated(text):
        return Source(name, group_documents(parse_annotated(text, name, progress), name))
    check_length(len(text), name)
    return _tokenised(name, [text_document(text, name, abbreviations, progress)])


def unread_files_in(folder: Path) -> list[str]:
    """The files that may hold text, and that an import of the whole folder passes over."""
    passed_over = _OTHER_SUFFIXES + (_TEXT_SUFFIXES if treebank_files_in(folder) else ())
    return [path.name for path in files_in(folder, *passed_over) if path.stem not in ("LICENSE", "README")]


def _read_folder(
    folder: Path, encoding: str | None, abbreviations: Collection[str], progress: Progress
) -> Source:
    if annotated := treebank_files_in(folder):
        return treebank_folder(folder, annotated, encoding, progress)
    paths = files_in(folder, *_TEXT_SUFFIXES)
    if not paths:
        raise UserError(f"{folder}: this folder holds no CoNLL-U, JSONL, TXT or DOCX files.")
    sources = []
    for done, path in enumerate(paths):
        progress(done, len(paths))
        sources.append(read_source(path, encoding=encoding, abbreviations=abbreviations))
    return Source(
        folder.resolve().name,
        tuple([document for source in sources for document in source.documents]),
        splits={
            s.sent_id: split for source in sources for s in source.sentences if (split := source.split_of(s))
        },
        tokenised=all(source.tokenised for source in sources),
    )


def _tokenised(name: str, documents: list[Document]) -> Source:
    if not any(document.sentences for document in documents):
        raise UserError(f"{name}: there is no text in it.")
    return Source(name, tuple(documents), tokenised=True)
