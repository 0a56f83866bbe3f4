"""The SQL of nodes and leases. Only the database's clock is read.

A lease lasts as long as its node's row. That row is deleted only by the node itself, or by another
once it has expired; and the deletion waits for every append that has checked one of its leases.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import Holder, Lease
from ringtable.store.postgres.connections import Connections
from ringtable.store.postgres.schema import newest_format

LEASE_MS = 3_000

_LEASE = "$1::integer * interval '1 ms'"
_JOIN = f"""
    WITH long_gone AS (DELETE FROM ringtable.nodes WHERE expires_at < now() - interval '1 hour')
    INSERT INTO ringtable.nodes (url, secret, expires_at) VALUES ($2, $3, now() + {_LEASE})
    RETURNING id
"""
# It does not wait for the disk: a slow one must not make every node look dead.
_RENEW = f"""
    UPDATE ringtable.nodes SET expires_at = now() + {_LEASE} WHERE id = $2
    RETURNING (SELECT number FROM ringtable.format),
        ARRAY(SELECT id FROM ringtable.nodes WHERE expires_at >= now()),
        set_config('synchronous_commit', 'off', true)
"""
_EXPEL = "DELETE FROM ringtable.nodes WHERE id = $1 AND expires_at < now()"
_LEAVE = """
    WITH marked AS (
        UPDATE ringtable.logs SET handed_over_at = now()
        WHERE code IN (SELECT code FROM ringtable.leases WHERE node = $1)
    )
    DELETE FROM ringtable.nodes WHERE id = $1
"""
_CLAIM = f"""
    WITH found AS (
        SELECT code, handed_over_at, node
        FROM ringtable.logs LEFT JOIN ringtable.leases USING (code) WHERE code = $3
    ), claimed AS (
        INSERT INTO ringtable.leases AS lease (code, node)
        SELECT code, $2 FROM found
        WHERE coalesce(node, $2) = $2 AND (SELECT number FROM ringtable.format) = $4
        ON CONFLICT (code) DO UPDATE SET epoch = DEFAULT WHERE lease.node = $2
        RETURNING epoch
    )
    SELECT (SELECT epoch FROM claimed), coalesce(handed_over_at > now() - {_LEASE}, false),
        expires_at < now(), id, url, secret
    FROM found LEFT JOIN ringtable.nodes ON id = node AND id <> $2
"""
_RELEASE = """
    DELETE FROM ringtable.leases
    WHERE (code, epoch) IN (SELECT * FROM unnest($1::text[], $2::bigint[]))
"""


class Renewal(NamedTuple):
    format: int
    alive: Sequence[int]


class Claim(NamedTuple):
    """With neither lease nor holder, another node came first, or the format is newer."""

    lease: Lease | None = None
    holder: Holder | None = None
    has_expired: bool = False


class LeaseStatements:
    """Its methods raise StoreError."""

    def __init__(self, url: DatabaseUrl) -> None:
        self._claims = Connections(url, 2, timeout_seconds=5)
        self._renewals = Connections(url, 1, timeout_seconds=2)  # They wait behind nothing else.

    async def join(self, url: str, secret: str) -> int:
        ((node,),) = await self._claims.fetch(_JOIN, LEASE_MS, url, secret)
        return int(node)

    async def renew(self, node: int) -> Renewal | None:
        """None if it has been expelled."""
        rows = await self._renewals.fetch(_RENEW, LEASE_MS, node)
        return Renewal(*rows[0][:2]) if rows else None

    async def expel(self, node: int) -> None:
        """Unless it has renewed in the meantime."""
        await self._claims.fetch(_EXPEL, node)

    async def leave(self, node: int) -> None:
        await self._renewals.fetch(_LEAVE, node)

    async def claim(self, node: int, code: str) -> Claim | None:
        """None if there is no such log. A node that holds it already gets a new epoch."""
        if not (rows := await self._claims.fetch(_CLAIM, LEASE_MS, node, code, newest_format())):
            return None
        epoch, was_handed_over, has_expired, *holder = rows[0]
        if epoch is not None:
            return Claim(Lease(code, epoch, was_handed_over))
        return Claim() if has_expired is None else Claim(None, Holder(*holder), has_expired)

    async def release(self, leases: Sequence[Lease]) -> None:
        codes, epochs, _ = zip(*leases, strict=True)
        await self._claims.fetch(_RELEASE, codes, epochs)

    def close(self) -> None:
        self._claims.close()
        self._renewals.close()
