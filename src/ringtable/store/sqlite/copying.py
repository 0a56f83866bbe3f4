"""Putting whole logs into a database that nothing else uses: a backup, or a folder being filled."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, IntegrityError

from ringtable.store.checksums import checksum
from ringtable.store.interface import CodeTakenError, DamagedLogError, StoredLog
from ringtable.store.sqlite.folder import connect, flush_to_disk, transaction
from ringtable.store.sqlite.schema import migrate


def add_log(database: Connection, log: StoredLog) -> None:
    code = log.code
    try:
        table_id = database.execute(
            "INSERT INTO tables (code, opened_at, length) VALUES (?, ?, ?)",
            (code, log.opened_at, len(log.entries)),
        ).lastrowid
    except IntegrityError as error:
        raise CodeTakenError(code) from error
    database.execute("INSERT INTO codes VALUES (?, ?)", (code, table_id))
    database.executemany(
        "INSERT INTO entries (table_id, seq, stored_at, entry, checksum) VALUES (?, ?, ?, ?, ?)",
        (
            (table_id, seq, stored_at, entry, checksum(code, seq, entry))
            for seq, (stored_at, entry) in enumerate(log.entries, 1)
        ),
    )


def write_backup(
    logs: Iterable[StoredLog | DamagedLogError], target: Path, scratch: Path
) -> list[DamagedLogError]:
    """The file appears whole or not at all. Returns the logs that it leaves out."""
    left_out = []
    with closing(connect(copy := scratch / "copy", "rwc")) as database:
        migrate(database)
        with transaction(database):
            for log in logs:
                if isinstance(log, DamagedLogError):
                    left_out.append(log)
                else:
                    add_log(database, log)
    flush_to_disk(copy)
    copy.rename(target)
    flush_to_disk(target)
    return left_out
