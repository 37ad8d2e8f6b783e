"""The project's SQLite file: its format, opening it, and transactions that fail in plain words."""

import os
import sqlite3
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from kathdesk.errors import UserError
from kathdesk.files import write_file
from kathdesk.progress import Progress, unwatched

SUFFIX = ".kathdesk"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"kath")
# How many milliseconds to wait for another writer.
_PATIENCE = 10_000
_BATCH = 2000

_SCHEMA = f"""
PRAGMA page_size = 8192;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE sentences (
    key TEXT NOT NULL UNIQUE, position TEXT NOT NULL, document TEXT NOT NULL, split TEXT NOT NULL,
    name TEXT NOT NULL, text TEXT NOT NULL, origin TEXT NOT NULL
);
CREATE INDEX sentences_in_order ON sentences (position, key, origin);
CREATE INDEX sentences_by_document ON sentences (document);
CREATE INDEX sentences_by_name ON sentences (name);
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
        # SQLite would play the log of an earlier file with this name into the new one.
        if (log := Path(f"{path}-wal")).exists():
            log.replace(f"{path}-orphaned-wal")
        write_file(path, template.serialize())


class Database:
    """One connection, for one thread."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path}: there is no such project.")
        self.path = path.absolute()
        self._identity = self.path.stat()
        with self._plain_errors():
            self._connection = sqlite3.connect(self.path, isolation_level=None, timeout=_PATIENCE / 1000)
        try:
            self._check_format()
            # Views and triggers in someone else's file must not reach functions with side effects.
            self.rows("PRAGMA trusted_schema = OFF")
            self.rows("PRAGMA journal_mode = WAL")
            # On macOS a plain sync stops at the disk's cache, and a power cut could then damage the file.
            self.rows("PRAGMA checkpoint_fullfsync = ON")
            self.rows("PRAGMA cache_size = -40000")
            self._last_seen = self.last_record()
        except UserError:
            self._connection.close()
            raise

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(sql, parameters).fetchall()

    def stream(self, sql: str, parameters: Sequence[object] = ()) -> Generator[Any, None, None]:
        with self._plain_errors():
            yield from self._connection.execute(sql, parameters)

    def batches(self, sql: str, parameters: Sequence[object] = ()) -> Iterator[list[Any]]:
        with self._plain_errors():
            cursor = self._connection.execute(sql, parameters)
            yield from iter(lambda: cursor.fetchmany(_BATCH), [])

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self._plain_errors():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[None]:
        """All or nothing, and on disk when the outermost block ends.

        What can be computed again need not be durable: a power cut may then lose it, and does no other harm.
        """
        if self._connection.in_transaction:
            yield
            return
        self.check_still_there()
        self.rows(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self.rows("BEGIN IMMEDIATE")
        try:
            yield
            last = self.last_record()
            self.rows("COMMIT")
            self._last_seen = last
        finally:
            self._connection.rollback()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Every read in the block sees one state, whatever others write meanwhile."""
        self.rows("BEGIN")
        try:
            self.last_record()
            yield
        finally:
            self._connection.rollback()

    def last_record(self) -> tuple[int, str]:
        """Its row number and id. Every later state of this file holds it, and no other file does."""
        [(row, record_id)] = self.rows("SELECT rowid, id FROM records ORDER BY rowid DESC LIMIT 1") or [
            (0, "")
        ]
        return row, record_id

    def holds(self, record: tuple[int, str]) -> bool:
        return not record[0] or bool(self.rows("SELECT 1 FROM records WHERE rowid = ? AND id = ?", record))

    def consolidate(self) -> None:
        """Empty the log into the file, so that the file is whole when copied and safe to replace."""
        self.rows("PRAGMA busy_timeout = 0")
        try:
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.rows(f"PRAGMA busy_timeout = {_PATIENCE}")

    def copy_to(self, path: Path, progress: Progress = unwatched) -> None:
        with self._plain_errors(), closing(sqlite3.connect(path)) as copy, self.snapshot():
            self._connection.backup(
                copy, pages=_BATCH, progress=lambda _, left, total: progress(total - left, total)
            )

    def check_sound(self) -> None:
        if self.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise UserError(f"{self.path.name}: {_CAUSES[sqlite3.SQLITE_CORRUPT]}.")

    def check_still_there(self) -> None:
        """SQLite would go on writing to a moved file, where nobody will look, and would damage a new one."""
        if self.path.exists() and os.path.samestat(now := self.path.stat(), self._identity):
            if now.st_mtime_ns == self._identity.st_mtime_ns:
                return
            # A file that was copied over this one keeps its identity, so read afresh what is in it.
            self.rows("PRAGMA shrink_memory")
            with suppress(UserError):
                if self.holds(self._last_seen):
                    self._identity = now
                    return
        else:
            self.consolidate()
        raise UserError(
            f"{self.path.name} was moved, replaced or deleted while open."
            " Open it again, or restore a backup from the File menu."
        )

    def close(self) -> None:
        with suppress(UserError, sqlite3.ProgrammingError):
            self.check_still_there()
        self._connection.close()

    def _check_format(self) -> None:
        if self.rows("PRAGMA application_id")[0][0] != _APPLICATION_ID:
            raise UserError(f"{self.path.name}: {_CAUSES[sqlite3.SQLITE_NOTADB]}.")
        if self.rows("PRAGMA user_version")[0][0] > FORMAT_VERSION:
            raise UserError(f"{self.path.name} was made by a newer kathdesk. Update kathdesk to open it.")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise UserError(f"{self.path.name}: {cause}.") from error
