"""What is too large, or not readable at all, is refused before any work is done."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kathdesk.errors import UserError
from kathdesk.progress import Cancelled

MEGABYTE = 1 << 20
LARGEST_UNPACKED = 200 * MEGABYTE
LONGEST_TEXT = 20_000_000
MOST_CELLS = 5_000_000

_ZIP = b"PK\x03\x04"
_UNREADABLE = {
    b"%PDF-": "a PDF. Save its text as TXT or DOCX",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as plain DOCX or XLSX",
    b"{\\rtf": "an RTF file. Save it as DOCX or TXT",
    b"SQLite format 3": "a project or another database, not a text. To bring in a project's work, merge it",
    b"\x1f\x8b": "a compressed file. Unpack it first",
    b"\x89PNG": "a picture. Run OCR on it first",
    b"\xff\xd8\xff": "a picture. Run OCR on it first",
    b"II*\x00": "a picture. Run OCR on it first",
}


def office_kind(path: Path) -> str | None:
    """`docx` or `xlsx`, by content and whatever the name; None for what may be text."""
    if path.exists() and not path.is_file():
        return None
    with path.open("rb") as file:
        start = file.read(16)
    for signature, what in _UNREADABLE.items():
        if start.startswith(signature):
            raise UserError(f"{path.name}: this is {what}.")
    if not start.startswith(_ZIP):
        if path.suffix.lower() in (".docx", ".xlsx"):
            raise UserError(f"{path.name}: this is not a Word or Excel file, or it is damaged.")
        return None
    with damage_reported(path), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise UserError(f"{path.name}: it unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB, the limit.")
    folders = {member.filename.partition("/")[0] for member in members}
    if folders & {"word", "xl"}:
        return "docx" if "word" in folders else "xlsx"
    advice = "Save it as DOCX or XLSX" if "mimetype" in folders else "Unpack it, and import the folder"
    raise UserError(f"{path.name}: this archive is not a Word or Excel file. {advice}.")


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    """The zip, XML and Office libraries raise almost any exception at a damaged file."""
    try:
        yield
    except (UserError, Cancelled):
        raise
    except Exception as error:
        raise UserError(f"{path.name}: the file is damaged or cut off. Open it and save it again.") from error


def check_length(characters: int, name: str) -> None:
    if characters > LONGEST_TEXT:
        raise UserError(f"{name}: it holds more than {LONGEST_TEXT:,} characters, the limit. Divide it.")
