"""What an import would bring, and the choices that could change it."""

from dataclasses import dataclass, replace
from pathlib import Path

from kathdesk.errors import UserError, explain
from kathdesk.progress import Progress, unwatched
from kathdesk.treebank.importers.reading import (
    Opened,
    open_file,
    read_source,
    source_from_opened,
    source_from_text,
    unread_files_in,
)
from kathdesk.treebank.importers.tables import choose_tables, table_in
from kathdesk.treebank.importers.treebank_files import parts_of_one_treebank, treebank_folder
from kathdesk.treebank.source import Source

# In the kathnlp team's workbooks, the cleaned text stands beside the raw OCR.
_CLEANED = "Reconstructed"


@dataclass(frozen=True)
class Request:
    """Files or folders, or else pasted text. A choice left as None is made by kathdesk."""

    name: str
    paths: tuple[Path, ...] = ()
    text: str = ""
    encoding: str | None = None
    sheet: str | None = None
    column: str | None = None
    abbreviations: tuple[str, ...] = ()


@dataclass(frozen=True)
class Preview:
    # Empty where there is a failure: an import is all or nothing.
    sources: tuple[Source, ...] = ()
    failure: str = ""
    # What the first file of each kind was read with, and what else it offers.
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    column: str | None = None
    # What is passed over: rows with nothing in the column, and a folder's other kinds of file.
    empty_rows: tuple[str, ...] = ()
    unread_files: tuple[str, ...] = ()

    @property
    def tokenised(self) -> bool:
        return any(source.tokenised for source in self.sources)


def make_preview(request: Request, progress: Progress = unwatched) -> Preview:
    """A failure is part of the result, since another choice of encoding or column may mend it."""
    preview, sources = Preview(), []
    added = request.abbreviations
    try:
        if not request.paths:
            sources.append(
                source_from_text(request.text, request.name, abbreviations=added, progress=progress)
            )
        if parts := parts_of_one_treebank(request.paths):
            return Preview((treebank_folder(parts[0].parent, parts, request.encoding, progress),))
        for path in request.paths:
            if path.is_dir():
                preview = replace(preview, unread_files=(*preview.unread_files, *unread_files_in(path)))
                sources.append(
                    read_source(path, encoding=request.encoding, abbreviations=added, progress=progress)
                )
                continue
            opened = open_file(path, request.encoding, progress)
            preview = _with_choices(preview, opened, request)
            sources.append(
                source_from_opened(
                    opened, column=preview.column, sheet=request.sheet, abbreviations=added, progress=progress
                )
            )
            preview = replace(preview, empty_rows=preview.empty_rows + _empty_rows(opened, preview, request))
    except (UserError, OSError) as error:
        return replace(preview, failure=explain(error))
    return replace(preview, sources=tuple(sources))


def _empty_rows(opened: Opened, preview: Preview, request: Request) -> tuple[str, ...]:
    if not opened.sheets:
        return ()
    sheet = None if opened.encoding else request.sheet
    tables, column = choose_tables(opened.sheets, sheet, preview.column, opened.path.name)
    return tuple([name for table in tables for name in table.rows_without(column)])


def _with_choices(preview: Preview, opened: Opened, request: Request) -> Preview:
    preview = replace(preview, encoding=preview.encoding or opened.encoding)
    if preview.columns or not opened.sheets:
        return preview
    tables = [table_in(sheet) for sheet in opened.sheets if request.sheet in (None, sheet.name)]
    columns = tuple(dict.fromkeys(name for table in tables for name in table.columns))
    likely = [name for table in tables for name in table.text_columns]
    likely.sort(key=lambda name: _CLEANED not in name)
    column = request.column if request.column in columns else next(iter([*likely, *columns]), None)
    sheets = tuple([sheet.name for sheet in opened.sheets if sheet.rows])
    return replace(preview, sheets=sheets, columns=columns, column=column)
