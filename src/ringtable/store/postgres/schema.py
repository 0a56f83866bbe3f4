"""The database's format, and the steps that lead to it. All of it is in the schema `ringtable`."""

from collections.abc import Mapping

from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import StoreError
from ringtable.store.postgres.connections import Connection

_MIGRATION_LOCK = int.from_bytes(b"ringtabl")

MIGRATIONS: Mapping[int, str] = {
    5: """
        CREATE TABLE ringtable.format (number integer NOT NULL);
        INSERT INTO ringtable.format VALUES (0);
        CREATE TABLE ringtable.logs (
            code text COLLATE "C" PRIMARY KEY,
            number bigint GENERATED ALWAYS AS IDENTITY,
            opened_at timestamptz NOT NULL DEFAULT now(),
            handed_over_at timestamptz
        );
        CREATE TABLE ringtable.entries (
            code text COLLATE "C",
            seq integer,
            checksum integer NOT NULL,
            stored_at timestamptz NOT NULL DEFAULT now(),
            entry bytea NOT NULL,
            PRIMARY KEY (code, seq)
        );
        CREATE TABLE ringtable.nodes (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            url text NOT NULL,
            secret text NOT NULL,
            expires_at timestamptz NOT NULL
        );
        CREATE TABLE ringtable.leases (
            code text COLLATE "C" PRIMARY KEY REFERENCES ringtable.logs ON DELETE CASCADE,
            node bigint NOT NULL REFERENCES ringtable.nodes ON DELETE CASCADE,
            epoch bigint GENERATED ALWAYS AS IDENTITY
        );
    """,
}
"""By the format that each makes. The numbers are SQLite's, since they cover the entries' JSON too.

Nodes of the format before keep running during an upgrade, so a step may only add.
"""


def newest_format() -> int:
    return max(MIGRATIONS)


def too_new(url: DatabaseUrl, found: int) -> str:
    return (
        f"{url} has format {found}, and this Ringtable knows only up to {newest_format()}. "
        "Upgrade Ringtable."
    )


async def known_format(connection: Connection, url: DatabaseUrl) -> int:
    """0 if Ringtable has never been there. Raises StoreError if it is a newer one."""
    query = "SELECT true FROM pg_tables WHERE schemaname = 'ringtable' AND tablename = 'format'"
    if not await connection.fetchval(query):
        return 0
    found: int = await connection.fetchval("SELECT number FROM ringtable.format")
    if found > newest_format():
        raise StoreError(too_new(url, found))
    return found


async def migrate(connection: Connection, url: DatabaseUrl) -> None:
    """All the steps or none. Nodes that start together take turns, and only the first has work."""
    async with connection.transaction(isolation="read_committed"):
        # A node that freezes in here must not keep the others from starting.
        await connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
        await connection.execute(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        found = await known_format(connection, url)
        # IF NOT EXISTS would need the right to create a schema even where one was provided.
        query = "SELECT true FROM pg_namespace WHERE nspname = 'ringtable'"
        if not await connection.fetchval(query):
            await connection.execute("CREATE SCHEMA ringtable")
        for number, step in MIGRATIONS.items():
            if number > found:
                await connection.execute(f"{step}; UPDATE ringtable.format SET number = {number}")
