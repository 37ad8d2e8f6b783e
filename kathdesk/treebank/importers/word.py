"""The text of a Word document, as it reads with tracked changes accepted."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kathdesk.treebank.importers.limits import damage_reported

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad"}
# Fallback repeats a text box for old versions of Word.
_SKIPPED = ("del", "moveFrom", "Fallback", "pPr", "rPr")


def read_word(path: Path) -> str:
    import docx

    with damage_reported(path), path.open("rb") as file:
        # Paragraph.text leaves out tracked insertions, content controls, tables and text boxes.
        return "".join(_text_in(docx.Document(file).element.body))


def _text_in(element: Any) -> Iterator[str]:
    for child in element:
        tag = str(child.tag).rpartition("}")[2]
        if tag == "t":
            yield child.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag not in _SKIPPED:
            gap = "\n\n" if tag in ("p", "txbxContent") else ""
            yield gap if tag == "txbxContent" else ""
            yield from _text_in(child)
            yield gap
