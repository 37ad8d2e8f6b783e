"""The cells of a workbook or a CSV file, as text."""

import csv
import datetime
import io
import re
import warnings
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from kathdesk.errors import UserError
from kathdesk.progress import Progress
from kathdesk.treebank.importers.limits import LONGEST_TEXT, MOST_CELLS, damage_reported

_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
# What a failed formula shows, in English and in Greek Excel. It is not text.
_FORMULA_ERROR = re.compile(r"#(?:N/A|Δ/Υ|(?:DIV|ΔΙΑΙΡ\.)/0!|[A-ZΑ-Ω]{3,11}!|NAME\?|ΟΝΟΜΑ[?;])")
_HEADING = re.compile(r"[^\W\d][\w /-]{0,40}\w")


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Sheet(NamedTuple):
    name: str
    # Only the rows that hold something, numbered as a spreadsheet shows them.
    rows: list[Row]


def read_workbook(path: Path, progress: Progress) -> list[Sheet]:
    import openpyxl
    from openpyxl.utils.escape import unescape

    sheets = []
    cells = 0
    with damage_reported(path), path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state != "visible":
                continue
            # The size that a sheet declares is often wrong, and would cut it short.
            sheet.reset_dimensions()
            rows = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                cells += len(values) or 1
                if cells > MOST_CELLS:
                    raise UserError(f"{path.name}: it has more than {MOST_CELLS:,} cells, the limit.")
                if number % 500 == 0:
                    progress(0, 1)
                rows.append(Row(number, tuple([_cell(unescape(_shown(value))) for value in values])))
            sheets.append(Sheet(sheet.title, [row for row in rows if row.filled]))
    return sheets


def _cell(text: str) -> str:
    text = text.strip()
    return "" if _FORMULA_ERROR.fullmatch(text) else text


def _shown(value: object) -> str:
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def read_csv(text: str, path: Path) -> Sheet:
    separator = max([_NO_SEPARATOR, *_SEPARATORS], key=lambda candidate: _fit(text, candidate))
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows = []
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            rows.append(Row(number, tuple([_cell(cell).lstrip("\ufeff") for cell in cells])))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path.name}, line {line}: a cell's quotation marks do not pair up.") from error
    return Sheet(path.stem, [row for row in rows if row.filled])


def is_saved_sheet(text: str) -> bool:
    """Excel's "Unicode text" is a table named .txt: every row has the same tabs, and one holds headings."""
    rows = _first_rows(text, "\t")[:100]
    return (
        len({len(row) for row in rows}) == 1
        and len(rows[0]) > 1
        and any(all(_HEADING.fullmatch(cell) for cell in row) for row in rows[:-1][:10])
    )


def _first_rows(text: str, separator: str) -> list[list[str]]:
    csv.field_size_limit(LONGEST_TEXT)
    reader = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=separator, skipinitialspace=True)
    return [row for row in islice(reader, 200) if any(map(str.strip, row))]


def _fit(text: str, separator: str) -> float:
    """How well a separator makes a table. csv.Sniffer is misled by prose, where `;` ends each question."""
    rows = _first_rows(text, separator)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    headed = any(
        sum(map(bool, row)) > 1 and all(len(cell.split()) <= 4 for cell in row) and widths[len(row)] > 1
        for row in rows[:10]
    )
    if not widths:
        return 0.0
    # With no row of headings, only a separator that cuts every row alike is believed.
    regular = max(widths.values()) / len(rows)
    return regular + 1 if headed else float(regular == 1 and all(row[-1].strip() for row in rows)) - 0.01
