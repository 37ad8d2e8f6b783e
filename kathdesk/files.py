"""Reading users' text files, and writing files and folders whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from kathdesk.errors import UserError

ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1253", "iso8859_7")


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_text(path: Path, encoding: str | None = None) -> Decoded:
    allowed = [encoding] if encoding else list(ENCODINGS)
    match = from_bytes(path.read_bytes(), cp_isolation=allowed, threshold=1.0).best()
    if match is None:
        raise UserError(
            f"{path.name}: this is not text in {encoding or 'UTF-8, UTF-16 or a Greek encoding'}."
        )
    return Decoded(str(match), match.encoding)


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step. Text is written as UTF-8, with its line ends unchanged."""
    partial = _partial_beside(path)
    try:
        with partial.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise UserError(f"{path}: cannot be written ({error.strerror}).") from error
    finally:
        if partial.exists():
            partial.unlink()


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `path` if the block ends well. It never replaces earlier work."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise UserError(f"{path} already exists. Choose a new folder.")
    partial = _partial_beside(path)
    partial.mkdir(parents=True)
    try:
        yield partial
        if path.exists():
            path.rmdir()
        partial.rename(path)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _partial_beside(path: Path) -> Path:
    return path.absolute().parent / f".{secrets.token_hex(6)}.partial"
