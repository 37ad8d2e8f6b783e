"""Finding the headings and the text in a sheet. Each row becomes a document."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.treebank.greek import fold, has_greek
from kathdesk.treebank.importers.documents import one_line, text_document
from kathdesk.treebank.importers.limits import check_length
from kathdesk.treebank.importers.sheets import Row, Sheet
from kathdesk.treebank.source import Document

_TITLE_ROWS = 50


@dataclass(frozen=True)
class Table:
    sheet: str
    # A column without a heading goes by its letter.
    columns: tuple[str, ...]
    rows: tuple[Row, ...]

    def place_of(self, column: str) -> int | None:
        """By heading, however it is accented or capitalised; else by letter."""
        if column in self.columns:
            return self.columns.index(column)
        for names in (self.columns, map(_letter, range(len(self.columns)))):
            folded = [fold(name) for name in names]
            if fold(column) in folded:
                return folded.index(fold(column))
        return None

    def name_of(self, row: Row) -> str:
        return f"{self.sheet}-{row.number}"

    def rows_without(self, column: str) -> list[str]:
        place = self.place_of(column) or 0
        return [self.name_of(row) for row in self.rows if not row.cell(place)]

    @property
    def text_columns(self) -> list[str]:
        """The columns that hold Greek prose, the fullest first."""
        amounts = [
            sum(
                len(cell) for row in self.rows[:500] if _is_prose(cell := row.cell(place)) and has_greek(cell)
            )
            for place in range(len(self.columns))
        ]
        ranked = sorted(zip(amounts, self.columns, strict=True), key=lambda pair: -pair[0])
        return [name for amount, name in ranked if amount and amount >= ranked[0][0] / 4]


def table_in(sheet: Sheet, column: str | None = None) -> Table:
    top = sheet.rows[:_TITLE_ROWS]
    named = [row for row in top if column and fold(column) in map(fold, row.cells)]
    heading = max(named, key=lambda row: row.filled) if named else _heading_row(top)
    rows = [row for row in sheet.rows if not heading or row.number > heading.number]
    # Joined files repeat their headings.
    rows = [row for row in rows if not heading or row.cells != heading.cells]
    width = max((place + 1 for row in sheet.rows for place, cell in enumerate(row.cells) if cell), default=0)
    names: dict[str, None] = {}
    for place in range(width):
        name = one_line(heading.cell(place) if heading else "") or _letter(place)
        names[f"{name} ({_letter(place)})" if name in names else name] = None
    return Table(one_line(sheet.name), tuple(names), tuple(rows))


def choose_tables(
    sheets: list[Sheet], sheet: str | None, column: str | None, file: str
) -> tuple[list[Table], str]:
    """The tables that have the column, and its name. If none is given, only one may hold prose."""
    if sheet is not None:
        names = _listed([each.name for each in sheets])
        sheets = [each for each in sheets if fold(each.name) == fold(sheet)]
        if not sheets:
            raise UserError(f"{file}: there is no sheet “{sheet}”. It has {names}.")
    tables = [table_in(each, column) for each in sheets if each.rows]
    if not tables:
        raise UserError(f"{file}: there is no text in it.")
    columns = _listed([name for table in tables for name in table.columns])
    if column is None:
        likely = list(dict.fromkeys(name for table in tables for name in table.text_columns))
        if not likely:
            raise UserError(f"{file}: no column holds Greek sentences. Name one (--column) of {columns}.")
        if len(likely) > 1:
            raise UserError(f"{file}: say which column holds the text (--column): {_listed(likely)}.")
        column = likely[0]
    tables = [table for table in tables if table.place_of(column) is not None]
    if not tables:
        raise UserError(f"{file}: there is no column “{column}”. It has {columns}.")
    return tables, column


def check_rows_fit(sheet: Sheet, column: str | None, file: str) -> None:
    """In a CSV file, a row longer than the headings is a text that was cut at its own commas."""
    table = table_in(sheet, column)
    above = [row for row in sheet.rows if table.rows and row.number < table.rows[0].number]
    width = len(above[-1].cells) if above else len(table.columns)
    for row in table.rows:
        if any(row.cells[width:]):
            raise UserError(
                f"{file}, row {row.number}: it has {len(row.cells)} cells under {width} headings. "
                "Put quotation marks round a text that holds the separator."
            )


def table_documents(
    tables: list[Table], column: str, file: str, abbreviations: Collection[str], progress: Progress
) -> list[Document]:
    cells = [(table, row, table.place_of(column) or 0) for table in tables for row in table.rows]
    check_length(sum(len(row.cell(place)) for _, row, place in cells), file)
    documents = []
    for done, (table, row, place) in enumerate(cells):
        progress(done, len(cells))
        others = {
            "meta::" + re.sub(r"[\s=]+", "_", name): one_line(row.cell(other))
            for other, name in enumerate(table.columns)
            if other != place and one_line(row.cell(other))
        }
        origin = {"source_sheet": table.sheet, "source_row": str(row.number)}
        name = table.name_of(row)
        documents.append(text_document(row.cell(place), name, abbreviations, on_first=others, on_each=origin))
    return [document for document in documents if document.sentences]


def _heading_row(rows: list[Row]) -> Row | None:
    """The fullest row of short cells above the first row of text. A title fills fewer cells."""
    least = min(2, max((row.filled for row in rows), default=0))
    above: list[Row] = []
    for row in rows:
        if row.filled >= least and any(map(_is_prose, row.cells)):
            break
        above.append(row)
    else:
        return max(rows, key=lambda row: row.filled, default=None)
    return max(reversed(above), key=_words_filled, default=None)


def _words_filled(row: Row) -> int:
    return sum(any(map(str.isalpha, cell)) for cell in row.cells)


def _is_prose(cell: str) -> bool:
    words = cell.split(maxsplit=6)
    if not has_greek(cell):
        return len(words) > 6
    return len(words) > 5 or (len(words) > 1 and len(words[-1]) > 5 and cell[-1] in ".;\u037e!")


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _listed(names: list[str]) -> str:
    return ", ".join(f"“{name[:40]}”" for name in list(dict.fromkeys(names))[:20])
