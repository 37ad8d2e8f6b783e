"""Agreement as tables, and tables as CSV that a spreadsheet cannot mistake for formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from kathdesk.treebank.agreement import Confusion

Row = Sequence[str | int | float | None]

# With the full-width forms, which some spreadsheets accept, and after a character that they may split at.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def confusion_rows(confusion: Confusion) -> list[tuple[str, str, int]]:
    """The disagreements, commonest first."""
    rows = [(first, second, count) for (first, second), count in confusion.items() if first != second]
    return sorted(rows, key=lambda row: (-row[2], row))


def to_csv(rows: Iterable[Row]) -> str:
    """With a byte-order mark, without which Excel garbles Greek."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()
