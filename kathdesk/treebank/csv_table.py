"""Tables as CSV that a spreadsheet cannot mistake for formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Row = Sequence[str | int | float | None]

# With the full-width forms, which some spreadsheets accept, and after a character that they may split at.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")


def to_csv(rows: Iterable[Row]) -> str:
    """With a byte-order mark, without which Excel garbles Greek."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + text.getvalue()
