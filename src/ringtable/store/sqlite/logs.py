"""Reading logs from a database of any format, and noticing their damage."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ringtable.core.codes import without_number
from ringtable.store.checksums import checksum
from ringtable.store.interface import DamagedLogError, StoredLog
from ringtable.store.sqlite.errors import FAULTS, detail_of, ignore_damage, is_damage
from ringtable.store.sqlite.folder import reading, transaction
from ringtable.store.sqlite.schema import format_of, has_checks

REMOVED = "~"
"""It begins the code of a log that is removed, and whose entries are still being deleted."""
CHUNK = 250
"""Entries at a time. Between two chunks other threads have the GIL."""

# One row for a whole chunk, because after each row a thread waits its turn for the GIL.
_CHUNK_AS_JSON = """
    SELECT '[' || coalesce(group_concat(
        printf('[%d,%d,"%s",%s]', seq, stored_at, hex(entry), coalesce({checksum}, 'null'))
    ), '') || ']'
    FROM (SELECT * FROM entries WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT {chunk})
"""
_decode_chunk = msgspec.json.Decoder(list[tuple[int, int, str, int | None]]).decode


class Head(NamedTuple):
    id: int
    code: str
    opened_at: int
    length: int | None
    """None while some of its entries, which an older format stored, may have no checksum."""


class LogReader:
    """What must be of one moment needs a transaction around it."""

    def __init__(self, database: Connection) -> None:
        self.database = database
        self.has_checks = has_checks(database)
        self.length_column = "length" if self.has_checks else "NULL"
        self._chunk_query = _CHUNK_AS_JSON.format(
            checksum="checksum" if self.has_checks else "NULL", chunk=CHUNK
        )

    def has(self, code: str) -> bool:
        """A damaged log counts."""
        try:
            with transaction(self.database, "DEFERRED"):
                return self.find(code) is not None
        except DamagedLogError:
            return True

    def load(self, code: str) -> list[bytes]:
        with transaction(self.database, "DEFERRED"):
            return self._entries(self.find(code))

    def load_if_short(self, code: str, most: int) -> list[bytes] | None:
        with transaction(self.database, "DEFERRED"), _blaming(code):
            head = self.find(code)
            query = "SELECT 1 FROM entries WHERE table_id = ? AND seq > ? LIMIT 1"
            is_long = head and self.database.execute(query, (head.id, most)).fetchall()
            return None if is_long else self._entries(head)

    def parts_of(self, code: str) -> set[str]:
        found: set[str] = set()
        for index in ("tables", "codes") if self.has_checks else ("tables",):
            query = f"SELECT group_concat(code) FROM {index} WHERE code >= ? AND code < ?"
            with ignore_damage():
                ((codes,),) = self.database.execute(query, (f"{code}0", f"{code}:"))
                found.update((codes or "").split(","))
        return {part for part in found if without_number(part) == code}

    def unchecked_codes(self) -> list[str]:
        """Of the logs that an older format has left without checksums, the newest first."""
        query = f"SELECT code FROM tables WHERE length IS NULL AND +code < '{REMOVED}' ORDER BY -id"
        with ignore_damage():
            ((codes,),) = self.database.execute(f"SELECT group_concat(code) FROM ({query})")
            return str(codes).split(",") if codes else []
        return [code for codes in self.codes_by_id().values() for code in codes]

    def read_all(self) -> Iterator[StoredLog | DamagedLogError]:
        whole: set[str] = set()
        damaged: dict[str, DamagedLogError] = {}
        for table_id, codes in sorted(self.codes_by_id().items()):
            # Where the lists disagree on a log's code, its checksums tell which is right.
            failures = {}
            for code in codes:
                try:
                    head = self.head(table_id, code)
                    entries = [entry for chunk in self.chunks(head) for entry in chunk]
                except DamagedLogError as error:
                    failures[code] = error
                else:
                    whole.add(code)
                    yield StoredLog(code, head.opened_at, entries)
                    break
            else:
                damaged.update(failures)
        yield from (error for code, error in damaged.items() if code not in whole)

    def codes_by_id(self) -> dict[int, list[str]]:
        """From every list of the logs, since damage may cut one short."""
        if not format_of(self.database):
            return {}
        lists = ["id, code FROM tables NOT INDEXED", "id, code FROM tables ORDER BY code"]
        lists += ["table_id, code FROM codes"] * self.has_checks
        found: defaultdict[int, list[str]] = defaultdict(list)
        failures = []
        for query in lists:
            try:
                for table_id, code in self.database.execute(f"SELECT {query}"):
                    is_sound = isinstance(table_id, int) and isinstance(code, str)
                    if is_sound and not code.startswith(REMOVED) and code not in found[table_id]:
                        found[table_id].append(code)
            except FAULTS as error:
                failures.append(error)
                if not is_damage(error) or len(failures) == len(lists):
                    raise
        return found

    def head(self, table_id: int, code: str) -> Head:
        query = f"SELECT CAST(opened_at AS INTEGER), {self.length_column} FROM tables WHERE id = ?"
        with _blaming(code):
            row = self.database.execute(query, (table_id,)).fetchone()
        if row is None:
            raise DamagedLogError(code, "its record is missing")
        return Head(table_id, code, row[0] or 0, row[1])

    def chunks(self, head: Head) -> Iterator[list[tuple[int, bytes]]]:
        """Its entries, each with the time at which it was stored."""
        count = 0
        while chunk := self.chunk(head, count):
            count += len(chunk)
            yield chunk
            if len(chunk) < CHUNK:
                break
        if head.length not in (None, count):
            raise DamagedLogError(head.code, "entries are missing")

    def chunk(self, head: Head, after: int) -> list[tuple[int, bytes]]:
        code, entries = head.code, []
        with _blaming(code):
            ((text,),) = self.database.execute(self._chunk_query, (head.id, after))
            rows = _decode_chunk(text)
        for expected, (seq, stored_at, digits, stored_checksum) in enumerate(rows, after + 1):
            if seq != expected:
                raise DamagedLogError(code, "entries are missing")
            entry = bytes.fromhex(digits)
            is_older = stored_checksum is None and head.length is None
            if not is_older and stored_checksum != checksum(code, seq, entry):
                raise DamagedLogError(code, f"entry {seq} has changed")
            entries.append((stored_at, entry))
        return entries

    def find(self, code: str) -> Head | None:
        with _blaming(code):
            query = "SELECT id FROM tables WHERE code = ?"
            if row := self.database.execute(query, (code,)).fetchone():
                return self.head(row[0], code)
        with ignore_damage():
            query = "SELECT 1 FROM codes WHERE code = ?"
            if self.has_checks and self.database.execute(query, (code,)).fetchone():
                raise DamagedLogError(code, "the index of codes has lost it")
        return None

    def _entries(self, head: Head | None) -> list[bytes]:
        return [entry for chunk in self.chunks(head) for _, entry in chunk] if head else []


def load_from(folder: Path, code: str) -> list[bytes]:
    """For a process that does not hold the folder."""
    with reading(folder) as database:
        return LogReader(database).load(code)


@contextmanager
def _blaming(code: str) -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        raise DamagedLogError(code, "an entry is garbled") from error
    except FAULTS as error:
        if not is_damage(error):
            raise
        raise DamagedLogError(code, detail_of(error)) from error
