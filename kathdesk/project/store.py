"""A project: reading its sentences and current records, and adding to them."""

import json
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from kathdesk.project.database import Database, create_database
from kathdesk.project.records import VOID, Change, Entry, Kind, Record, Status, digest, to_data

_TIP_RECORDS = "SELECT records.* FROM tips CROSS JOIN records USING (subject, id)"


class Project:
    """Use it from one thread. Another thread opens `Project(path)` for itself."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        if create and not path.exists():
            create_database(path)
        self.database = Database(path)
        self.path = self.database.path
        self._reshape_tips: list[Any] = []
        self._reshapes: tuple[set[str], set[str]] = (set(), {""})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    # Sentences

    def sentence_keys(self) -> list[str]:
        """The sentences in document order, without those that a split or a join has replaced."""
        replaced, origins = self._reshaped()
        rows = self.database.rows("SELECT key, origin FROM sentences ORDER BY position, key")
        return [key for key, origin in rows if origin in origins and key not in replaced]

    def entries(self, *, replaced_too: bool = False) -> list[Entry]:
        replaced, origins = self._reshaped()
        entries = map(Entry._make, self.database.rows("SELECT * FROM sentences ORDER BY position, key"))
        return [e for e in entries if replaced_too or (e.origin in origins and e.key not in replaced)]

    def entry(self, key: str) -> Entry:
        return Entry._make(self.database.rows("SELECT * FROM sentences WHERE key = ?", [key])[0])

    def in_order(self, keys: Iterable[str]) -> list[str]:
        """Those of the sentences that no split or join has replaced, in document order."""
        replaced, origins = self._reshaped()
        entries = sorted(map(self.entry, keys), key=lambda entry: (entry.position, entry.key))
        return [e.key for e in entries if e.origin in origins and e.key not in replaced]

    def around(self, entry: Entry) -> tuple[Entry | None, Entry | None]:
        """The sentences just before and after this one."""
        replaced, origins = self._reshaped()

        def nearest(side: str, direction: str) -> Entry | None:
            sql = f"SELECT * FROM sentences WHERE position {side} ? ORDER BY position {direction}"
            with closing(self.database.stream(sql, [entry.position])) as rows:
                entries = map(Entry._make, rows)
                return next((e for e in entries if e.origin in origins and e.key not in replaced), None)

        return nearest("<", "DESC"), nearest(">", "ASC")

    def add_entries(self, entries: Sequence[Entry]) -> None:
        self.database.write_many("INSERT OR IGNORE INTO sentences VALUES (?, ?, ?, ?, ?, ?, ?)", entries)

    def _reshaped(self) -> tuple[set[str], set[str]]:
        tips = self.database.rows("SELECT id FROM tips WHERE kind = ?", [Kind.RESHAPE])
        if tips != self._reshape_tips:
            reshapes = self.all_current(Kind.RESHAPE)
            replaced = {key for reshape in reshapes.values() for key in reshape.details["parents"]}
            self._reshape_tips, self._reshapes = tips, (replaced, {"", *reshapes})
        return self._reshapes

    # Current records. Of rival ones, the deepest is current, so every copy picks the same.

    def tips(self, subject: str) -> list[Record]:
        """Every childless record about the subject, rival and void ones included, the deepest last."""
        rows = self.database.rows(f"{_TIP_RECORDS} WHERE subject = ? ORDER BY tips.depth, id", [subject])
        return list(map(Record._make, rows))

    def current(self, kind: Kind, subject: str) -> dict[str, Record]:
        """The subject's current records of one kind, by layer."""
        latest = {record.layer: record for record in self.tips(subject) if record.kind == kind}
        return {layer: record for layer, record in sorted(latest.items()) if record.status != VOID}

    def revisions(self, key: str) -> dict[str, Record]:
        return self.current(Kind.REVISION, key)

    def all_current(self, kind: Kind, layer: str = "") -> dict[str, Record]:
        """One layer's current records of one kind, by subject."""
        rows = self.database.stream(f"{_TIP_RECORDS} WHERE tips.kind = ? AND tips.layer = ?", [kind, layer])
        ordered = sorted(map(Record._make, rows), key=_seniority)
        latest = {record.subject: record for record in ordered}
        return {subject: record for subject, record in latest.items() if record.status != VOID}

    def statuses(self, layer: str) -> dict[str, Status]:
        """The status of each sentence that the layer holds, without reading the sentences."""
        rows = self.database.rows(
            "SELECT subject, status FROM tips WHERE kind = ? AND layer = ? ORDER BY depth, id",
            [Kind.REVISION, layer],
        )
        return {key: Status(status) for key, status in dict(rows).items() if status != VOID}

    def layers(self) -> dict[str, bool]:
        """Each layer's name, and whether it is a person's."""
        rows = self.database.rows(
            "SELECT DISTINCT layer, status FROM tips WHERE kind = ? AND status != ?", [Kind.REVISION, VOID]
        )
        people = {layer for layer, status in rows if status != Status.UNTOUCHED}
        return {layer: layer in people for layer, _ in sorted(rows)}

    def setting(self, name: str, default: Any = None) -> Any:
        record = self.current(Kind.SETTING, name).get("")
        return record.details.get("value", default) if record else default

    # All records

    def record(self, subject: str, record_id: str) -> Record:
        rows = self.database.rows("SELECT * FROM records WHERE subject = ? AND id = ?", [subject, record_id])
        return Record._make(rows[0])

    def history(self, subject: str) -> list[Record]:
        """Every record about the subject, each after its parents."""
        rows = self.database.rows("SELECT * FROM records WHERE subject = ?", [subject])
        return sorted(map(Record._make, rows), key=_seniority)

    def all_records(self) -> Iterator[Record]:
        """Every record, each after its parents."""
        with closing(self.database.stream("SELECT * FROM records ORDER BY rowid")) as rows:
            yield from map(Record._make, rows)

    # Adding

    def commit(self, changes: Iterable[Change], author: str, label: str) -> list[Record]:
        """Add a person's changes as one undo step."""
        with self.database.transaction():
            records = self.append(changes, author)
            if records:
                named = json.dumps([(record.subject, record.id) for record in records])
                self.database.rows("DELETE FROM steps WHERE author = ? AND undone = 1", [author])
                self.database.rows("INSERT INTO steps VALUES (NULL, ?, ?, ?, 0)", [author, label, named])
        return records

    def append(self, changes: Iterable[Change], author: str = "") -> list[Record]:
        """Add changes outside the undo stack. Without an author they are a machine's or a file's."""
        records = []
        with self.database.transaction():
            for change in changes:
                history = (change.kind, change.layer)
                parents = [tip for tip in self.tips(change.subject) if (tip.kind, tip.layer) == history]
                records.append(new_record(change, parents, author))
                self.add_records(records[-1:])
        return records

    def add_records(self, records: Sequence[Record]) -> None:
        """Store records that the project lacks. Each one's parents are stored already, or come with it."""
        with self.database.transaction():
            self.database.write_many(f"INSERT INTO records VALUES ({', '.join('?' * 12)})", records)
            self.database.write_many(
                "INSERT INTO tips VALUES (?, ?, ?, ?, ?, ?)",
                [(r.subject, r.id, r.kind, r.layer, r.status, r.depth) for r in records],
            )
            self.database.write_many(
                "DELETE FROM tips WHERE subject = ? AND id = ?",
                [(record.subject, parent) for record in records for parent in record.parents.split()],
            )


def new_record(change: Change, parents: Sequence[Record], author: str = "") -> Record:
    parent_ids = " ".join([parent.id for parent in parents])
    depth = max([parent.depth + 1 for parent in parents], default=0)
    if not author:
        return Record(*change, digest(*change, parent_ids), parent_ids, depth, "", "")
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return Record(*change, secrets.token_hex(12), parent_ids, depth, author, now)


def setting_change(name: str, value: object) -> Change:
    return Change(Kind.SETTING, name, data=to_data(value=value))


def _seniority(record: Record) -> tuple[int, str]:
    return record.depth, record.id
