"""A workstation's file in the shared folder: gzipped JSON lines, whose checksum shows when it is whole."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.project.database import FORMAT_VERSION
from kathdesk.project.records import PARSER, Entry, Kind, Record
from kathdesk.project.store import Project

SUFFIX = ".kathshare"
LONGEST_LINE = 1 << 24
MOST_BYTES = 1 << 32


def write_share(project: Project, path: Path) -> None:
    """All that the project holds but the parser's layer, which each workstation makes with its own model."""
    packed = io.BytesIO()
    # One read transaction, so that no record is written without its sentence.
    with project.database.snapshot():
        entries = project.entries(replaced_too=True)
        records = project.database.stream(
            "SELECT * FROM records WHERE NOT (kind = ? AND layer = ?) ORDER BY subject",
            [Kind.REVISION, PARSER],
        )
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=4, mtime=0) as file:
            for row in chain([{"kathdesk": FORMAT_VERSION, "sentences": len(entries)}], entries, records):
                file.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")
    write_file(path, packed.getvalue())


def read_share(path: Path) -> tuple[list[Entry], Iterator[Record]]:
    """The file is known to be whole only once the records have been read to the end."""
    rows = _rows(path)
    count = next(rows)
    return list(islice(rows, count)), rows


def _rows(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path) as file:
            header = json.loads(file.readline(LONGEST_LINE))
            if header["kathdesk"] > FORMAT_VERSION:
                raise UserError(f"{path.name} was made by a newer kathdesk. Update kathdesk to read it.")
            count = len(range(header["sentences"]))
            yield count
            for index, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b"")):
                if file.tell() > MOST_BYTES:
                    raise UserError(f"{path.name} unpacks to over {MOST_BYTES >> 30} GB, which is the limit.")
                # Encoding refuses halves of surrogate pairs, which JSON allows and SQLite cannot store.
                row = json.loads(line)
                "".join(map(str, row)).encode()
                yield (Entry if index < count else Record)._make(row)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, TypeError, KeyError, RecursionError) as error:
        raise UserError(f"{path.name} is damaged, or has not finished syncing.") from error
