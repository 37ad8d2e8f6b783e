"""Reading users' text files, and writing files and folders whole or not at all."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from kathdesk.errors import UserError

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1253", "iso8859_7")
LARGEST_FILE = 500 << 20

# Other scripts and control characters; Ά and ’ in each other's place, as the two Greek code pages have
# them; and UTF-8 read as a code page.
_UN_GREEK = re.compile(
    r"[^\t-\r -~\xa0-\xb5\xb7-\u03ff\u1f00-\u22ff\ufeff]"
    r"|(?<=[α-ω])Ά|(?<!\w)’(?=[α-ω]{2})|[ΞΟ][\xa1-\xba\xbc-\xbf\u201a-\u2122]"
)


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_text(path: Path, encoding: str | None = None) -> Decoded:
    if path.stat().st_size > LARGEST_FILE:
        raise UserError(f"{path.name}: it is larger than {LARGEST_FILE >> 20} MB, the limit. Divide it.")
    allowed = [encoding] if encoding else list(ENCODINGS)
    content = path.read_bytes()
    matches = from_bytes(content, cp_isolation=allowed, threshold=100, preemptive_behaviour=False)
    # The library's own favourite is often Windows-1253 for a text in ISO 8859-7.
    readings = (Decoded(str(match), match.encoding) for match in matches)
    best = min(readings, key=_un_greek, default=None)
    if best is None or (not encoding and not any(match.bom for match in matches) and _is_garbled(best)):
        expected = encoding or "UTF-8, UTF-16 or a Greek encoding"
        where = path.name + _where_utf8_breaks(content)
        raise UserError(f"{where}: this is not text in {expected}, or it is damaged or cut off.")
    return best


def _is_garbled(reading: Decoded) -> bool:
    """Other bytes seldom read as UTF-16 at all, so a short file in it may have one foreign word."""
    share = _un_greek(reading)
    one_word = reading.encoding.startswith("utf_16") and share < 0.2 and share * len(reading.text) < 12
    return share > 0.03 and not one_word


def _where_utf8_breaks(content: bytes) -> str:
    before, broken, _ = content.decode(errors="replace").partition("\ufffd")
    line = before.count("\n") + 1
    return f", line {line}" if broken and not before.isascii() else ""


def _un_greek(reading: Decoded) -> float:
    """The share of characters that a Greek text would not hold. Bytes are seldom valid UTF-8 by chance."""
    sample = reading.text[:200_000]
    odd = sample.count("\0") if reading.encoding == "utf_8" else len(_UN_GREEK.findall(sample))
    return odd / (len(sample) or 1)


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step. Text is written as UTF-8, with its line ends unchanged."""
    content = content.encode() if isinstance(content, str) else content
    if path.is_char_device() or path.is_fifo():
        path.write_bytes(content)
        return
    with new_file(path) as partial, partial.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Yield a scratch name for a file that replaces `path` if the block ends well."""
    partial = _partial_beside(path)
    try:
        with _failure_named(path):
            yield partial
            _put_in_place(partial, path)
    finally:
        if partial.exists():
            partial.unlink()


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `path` if the block ends well. It never replaces earlier work."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise UserError(f"{path} already exists. Choose a new folder.")
    place = path.resolve()
    partial = _partial_beside(place)
    with _failure_named(path):
        partial.mkdir(parents=True)
    try:
        yield partial
        with _failure_named(path):
            if place.exists():
                place.rmdir()
            _put_in_place(partial, place)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def _failure_named(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}).") from error


def _put_in_place(partial: Path, path: Path) -> None:
    """Windows refuses for a moment while a sync service or a virus scanner reads what was just written."""
    for pause in (0.02, 0.1, 0.4, 1.5, None):
        try:
            partial.replace(path)
            return
        except PermissionError as error:
            if pause is None or not hasattr(error, "winerror"):
                raise
            time.sleep(pause)


def _partial_beside(path: Path) -> Path:
    return path.absolute().parent / f".{secrets.token_hex(6)}.partial"
