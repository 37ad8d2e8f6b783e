"""Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

# An underscore inside a word is not emphasis.
_MARKUP = re.compile(r"[\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_])")


def escaped(text: object) -> str:
    plain = " ".join(str(text).split()).replace("&", "&amp;").replace("<", "&lt;")
    return _MARKUP.sub(r"\\\g<0>", plain)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Whole numbers get separators, and shares three decimals."""
    lines = [headings, ["---"] * len(headings), *([_cell(value) for value in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) if len(lines) > 2 else "None."


def document(*blocks: str) -> str:
    return "\n\n".join(block.strip() for block in blocks if block) + "\n"


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else escaped(value)
