"""The SQL of logs. Each write checks its lease's epoch, and locks the lease until it commits."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ringtable.core.codes import without_number
from ringtable.store.checksums import checksum
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import CodeTakenError, ConflictError, DamagedLogError, Lease
from ringtable.store.postgres.connections import Connections

LAST_USE = """coalesce((
    SELECT stored_at FROM ringtable.entries WHERE code = logs.code ORDER BY seq DESC LIMIT 1
), opened_at)"""
_ENTRIES_A_READ = 1_000
"""So that a long log does not hold the event loop up."""

# Even where the database has been told not to wait for its disk.
_DURABLY = """CASE current_setting('synchronous_commit')
    WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END"""
_IS_HELD = "EXISTS (SELECT FROM ringtable.leases WHERE code = $1 AND epoch = $2 FOR SHARE)"
_CREATE = f"""
    WITH allowed AS (SELECT $1::text IS NULL OR {_IS_HELD} AS is_allowed), log AS (
        INSERT INTO ringtable.logs (code) SELECT $3 FROM allowed WHERE is_allowed
        ON CONFLICT DO NOTHING RETURNING code
    ), added AS (
        INSERT INTO ringtable.entries (code, seq, checksum, entry)
        SELECT code, new.* FROM log, unnest($4::integer[], $5::integer[], $6::bytea[]) AS new
    )
    SELECT is_allowed, EXISTS (SELECT FROM log), {_DURABLY} FROM allowed
"""
_APPEND = f"""
    WITH added AS (
        INSERT INTO ringtable.entries (code, seq, checksum, entry)
        SELECT code, seq, checksum, entry FROM unnest(
            $1::text[], $2::bigint[],
            $3::text[], $4::integer[], $5::integer[], $6::integer[], $7::bytea[]
        ) AS new (leased, epoch, code, first_seq, seq, checksum, entry)
        WHERE EXISTS (
            SELECT FROM ringtable.leases WHERE code = new.leased AND epoch = new.epoch FOR SHARE
        ) AND first_seq - 1 = (
            SELECT seq FROM ringtable.entries WHERE code = new.code ORDER BY seq DESC LIMIT 1
        )
        RETURNING code || ' ' || seq AS place
    )
    SELECT ARRAY(SELECT place FROM added), {_DURABLY}
"""
_HELD_TAIL = f"""
    SELECT entry FROM ringtable.entries WHERE {_IS_HELD} AND code = $3 AND seq >= $4 ORDER BY seq
"""
_READ = f"""
    SELECT seq, checksum, entry FROM ringtable.entries WHERE code = $1 AND seq > $2
    ORDER BY seq LIMIT {_ENTRIES_A_READ}
"""
_PARTS = "SELECT code FROM ringtable.logs WHERE code > $1 AND code < $1 || ':'"
_IDLE = f"""
    SELECT code FROM ringtable.logs
    WHERE length(code) = $2 AND {LAST_USE} <= now() - make_interval(days => $1)
"""
_ERASE = f"""
    WITH held AS (SELECT {_IS_HELD} AS is_held), entries AS (
        DELETE FROM ringtable.entries USING held WHERE is_held AND code = ANY($3)
    ), logs AS (DELETE FROM ringtable.logs USING held WHERE is_held AND code = ANY($3))
    SELECT is_held, {_DURABLY} FROM held
"""
_OVERWRITE = f"""
    WITH held AS (SELECT {_IS_HELD} AS is_held), changed AS (
        UPDATE ringtable.entries SET checksum = new.checksum, entry = new.entry
        FROM held, unnest($4::integer[], $5::integer[], $6::bytea[]) AS new (seq, checksum, entry)
        WHERE is_held AND code = $3 AND entries.seq = new.seq
    )
    SELECT is_held, {_DURABLY} FROM held
"""


class Append(NamedTuple):
    lease: Lease
    code: str
    first_seq: int
    entries: Sequence[bytes]


class LogStatements:
    """Its methods raise StoreError."""

    def __init__(self, url: DatabaseUrl) -> None:
        self._appends = Connections(url, 1, timeout_seconds=5)
        self._others = Connections(url, 3, timeout_seconds=10)

    async def create(self, code: str, entries: Sequence[bytes], lease: Lease | None) -> None:
        held = lease[:2] if lease else (None, None)
        columns = _columns(code, dict(enumerate(entries, 1)))
        ((is_held, is_new, _),) = await self._others.fetch(_CREATE, *held, code, *columns)
        _require_held(is_held, code)
        if not is_new:
            raise CodeTakenError(code)

    async def append(self, batch: Sequence[Append]) -> list[bool]:
        """For each, whether it was added: under its lease, and at the end of its log."""
        rows = [
            (
                without_number(code),
                lease.epoch,
                code,
                first_seq,
                seq,
                checksum(code, seq, entry),
                entry,
            )
            for lease, code, first_seq, entries in batch
            for seq, entry in enumerate(entries, first_seq)
        ]
        ((places, _),) = await self._appends.fetch(_APPEND, *zip(*rows, strict=True))
        added = set(places)
        return [f"{each.code} {each.first_seq}" in added for each in batch]

    async def has_added(self, append: Append) -> bool:
        """Whether its lease still holds, and the log ends with these very entries."""
        lease, code, first_seq, entries = append
        rows = await self._appends.fetch(_HELD_TAIL, *lease[:2], code, first_seq)
        return [entry for (entry,) in rows] == list(entries)

    async def load(self, code: str) -> list[bytes]:
        log: list[bytes] = []
        while True:
            rows = await self._others.fetch(_READ, code, len(log))
            for seq, stored_checksum, entry in rows:
                log.append(entry)
                require_whole(code, len(log), seq, stored_checksum, entry)
            if len(rows) < _ENTRIES_A_READ:
                return log

    async def has(self, code: str) -> bool:
        return bool(await self._others.fetch("SELECT FROM ringtable.logs WHERE code = $1", code))

    async def parts_of(self, code: str) -> set[str]:
        return {part for (part,) in await self._others.fetch(_PARTS, code)}

    async def idle_codes(self, days: int, length: int) -> set[str]:
        return {code for (code,) in await self._others.fetch(_IDLE, days, length)}

    async def erase(self, lease: Lease, codes: Collection[str]) -> None:
        ((is_held, _),) = await self._others.fetch(_ERASE, *lease[:2], list(codes))
        _require_held(is_held, lease.code)

    async def overwrite(self, lease: Lease, code: str, entries: Mapping[int, bytes]) -> None:
        columns = _columns(code, entries)
        ((is_held, _),) = await self._others.fetch(_OVERWRITE, *lease[:2], code, *columns)
        _require_held(is_held, code)

    def close(self) -> None:
        self._appends.close()
        self._others.close()


def require_whole(code: str, due_seq: int, seq: int, stored_checksum: int, entry: bytes) -> None:
    if seq != due_seq:
        raise DamagedLogError(code, "entries are missing")
    if stored_checksum != checksum(code, seq, entry):
        raise DamagedLogError(code, f"entry {seq} has changed")


def _columns(code: str, entries: Mapping[int, bytes]) -> tuple[list[int], list[int], list[bytes]]:
    checksums = [checksum(code, seq, entry) for seq, entry in entries.items()]
    return list(entries), checksums, list(entries.values())


def _require_held(is_held: bool, code: str) -> None:
    if not is_held:
        raise ConflictError(f"This node no longer holds {code}.")
