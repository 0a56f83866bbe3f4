"""Finding the logs that nobody has used for long. A log that shows damage is never among them."""

import time
from typing import Any

from ringtable.store.interface import IdleLog
from ringtable.store.sqlite.errors import ignore_damage
from ringtable.store.sqlite.logs import REMOVED, LogReader
from ringtable.store.sqlite.schema import format_of

_DAY_SECONDS = 86_400
_OWN_ENTRIES = "FROM entries WHERE table_id = id"
# No checksum covers the times. With the later of two, one damaged time cannot end a log.
USED_AT = f"""coalesce(
    (SELECT max(stored_at) FROM (SELECT stored_at {_OWN_ENTRIES} ORDER BY seq DESC LIMIT 2)),
    opened_at
)"""


def idle_logs(reader: LogReader, days: int, mark: bytes, *, unmarked_only: bool) -> list[IdleLog]:
    marked = f"{_OWN_ENTRIES} AND instr(entry, :mark)"
    rows = _select_idle(
        reader,
        f"code, {USED_AT}, (SELECT count(*) {marked})",
        f"code NOT GLOB '*[0-9]' AND NOT (:unmarked AND EXISTS (SELECT 1 {marked}))",
        days,
        mark=mark,
        unmarked=unmarked_only,
    )
    return sorted(map(IdleLog._make, rows), key=lambda log: (log.used_at, log.code))


def idle_codes(reader: LogReader, days: int, length: int) -> set[str]:
    rows = _select_idle(reader, "code", "length(code) = :letters", days, letters=length)
    return {code for (code,) in rows}


def _select_idle(
    reader: LogReader, columns: str, condition: str, days: int, **values: object
) -> list[Any]:
    database, length = reader.database, reader.length_column
    if not format_of(database):
        return []
    values["before"] = time.time() - days * _DAY_SECONDS
    query = f"""
        SELECT {columns} FROM tables
        WHERE code < '{REMOVED}' AND {condition} AND {USED_AT} <= :before
            AND ({length} IS NULL OR {length} = (SELECT coalesce(max(seq), 0) {_OWN_ENTRIES}))
    """
    with ignore_damage():
        return database.execute(query, values).fetchall()
    rows = []  # One by one, so that only the damaged logs are left out.
    for table_id in reader.codes_by_id():
        with ignore_damage():
            rows += database.execute(f"{query} AND id = :id", values | {"id": table_id})
    return rows
