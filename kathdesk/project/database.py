"""The project's SQLite file: its format, opening it, and transactions that fail in plain words."""

import os
import sqlite3
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from kathdesk.errors import UserError
from kathdesk.files import write_file

SUFFIX = ".kathdesk"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"kath")

_SCHEMA = f"""
PRAGMA page_size = 8192;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE sentences (
    key TEXT NOT NULL UNIQUE, position TEXT NOT NULL, document TEXT NOT NULL, split TEXT NOT NULL,
    name TEXT NOT NULL, text TEXT NOT NULL, origin TEXT NOT NULL
);
CREATE INDEX sentences_in_order ON sentences (position, key, origin);
CREATE TABLE records (
    kind TEXT NOT NULL, subject TEXT NOT NULL, layer TEXT NOT NULL, status TEXT NOT NULL, data TEXT NOT NULL,
    conllu TEXT NOT NULL, copy_of TEXT NOT NULL, id TEXT NOT NULL, parents TEXT NOT NULL,
    depth INTEGER NOT NULL, author TEXT NOT NULL, time TEXT NOT NULL,
    UNIQUE (subject, id)
);
-- The records that have no child. It follows from `records`, and is kept for speed.
CREATE TABLE tips (
    subject TEXT NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, layer TEXT NOT NULL, status TEXT NOT NULL,
    depth INTEGER NOT NULL,
    PRIMARY KEY (subject, id)
) WITHOUT ROWID;
CREATE INDEX tips_by_layer ON tips (kind, layer, status);
-- This copy's undo stack. It is not merged.
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, author TEXT NOT NULL, label TEXT NOT NULL, records TEXT NOT NULL,
    undone INTEGER NOT NULL
);
CREATE INDEX steps_by_author ON steps (author, undone, number);
-- The files on this computer that were imported, so that no export replaces one. It is not merged.
CREATE TABLE originals (path BLOB PRIMARY KEY);
"""

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only. Copy it to a folder of your own",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened. Check that its folder is not read-only",
    sqlite3.SQLITE_BUSY: "another program is writing to it. Try again in a moment",
    sqlite3.SQLITE_CORRUPT: "the file is damaged. Restore a backup from the File menu",
    sqlite3.SQLITE_NOTADB: "this is not a kathdesk project, or it is damaged",
    sqlite3.SQLITE_IOERR: "the disk reported an error, or is full",
}


def is_project_file(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def create_database(path: Path) -> None:
    with closing(sqlite3.connect(":memory:")) as template:
        template.executescript(_SCHEMA)
        write_file(path, template.serialize())


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path}: there is no such project.")
        self.path = path.absolute()
        self._identity = self.path.stat()
        with self._plain_errors():
            self._connection = sqlite3.connect(self.path, isolation_level=None, timeout=10)
        try:
            self._check_format()
            # Views and triggers in someone else's file must not reach functions with side effects.
            self.rows("PRAGMA trusted_schema = OFF")
            self.rows("PRAGMA journal_mode = WAL")
            self.rows("PRAGMA synchronous = FULL")
            self.rows("PRAGMA cache_size = -40000")
        except UserError:
            self.close()
            raise

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(sql, parameters).fetchall()

    def stream(self, sql: str, parameters: Sequence[object] = ()) -> Generator[Any, None, None]:
        with self._plain_errors():
            yield from self._connection.execute(sql, parameters)

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self._plain_errors():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the outermost block ends."""
        if self._connection.in_transaction:
            yield
            return
        self._check_still_there()
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            self.rows("COMMIT")
        finally:
            self._connection.rollback()

    def consolidate(self) -> None:
        """Move the log's commits into the file, so that a copy of the file alone is complete."""
        self.rows("PRAGMA wal_checkpoint(PASSIVE)")

    def copy_to(self, path: Path) -> None:
        with self._plain_errors(), closing(sqlite3.connect(path)) as copy:
            self._connection.backup(copy)

    def close(self) -> None:
        self._connection.close()

    def _check_format(self) -> None:
        if self.rows("PRAGMA application_id")[0][0] != _APPLICATION_ID:
            raise UserError(f"{self.path.name}: {_CAUSES[sqlite3.SQLITE_NOTADB]}.")
        if self.rows("PRAGMA user_version")[0][0] > FORMAT_VERSION:
            raise UserError(f"{self.path.name} was made by a newer kathdesk. Update kathdesk to open it.")

    def _check_still_there(self) -> None:
        # SQLite would go on writing to the old file, where nobody will look for the work.
        if not (self.path.exists() and os.path.samestat(self.path.stat(), self._identity)):
            raise UserError(f"{self.path.name} was moved, replaced or deleted while open. Open it again.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise UserError(f"{self.path.name}: {cause}.") from error
