"""The SQL of leases, on a real PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

import asyncpg
import pytest

from benchmarks.cluster.postgres import query
from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import (
    ConflictError,
    HeldElsewhereError,
    NotStoredError,
    StoreAwayError,
    StoreError,
)
from ringtable.store.opening import open_database
from ringtable.store.postgres import membership, schema
from ringtable.store.sqlite.schema import newest_format
from tests.support.line import line_to

pytestmark = [pytest.mark.anyio, pytest.mark.postgres]


@pytest.fixture
async def node(database, long_leases, monkeypatch):
    """Starts one that never renews, and so never hears what has become of it: as if frozen."""
    monkeypatch.setattr(membership, "RENEW_MS", 600_000)
    async with AsyncExitStack() as stack:

        async def start(name, url=None):
            store = await open_database(url or DatabaseUrl.parse(database))
            stack.push_async_callback(store.close)
            await store.join(name, lambda _: None)
            return store

        yield start


async def held(store, code="KWRT"):
    await store.create(code, [b"1"])
    return await store.acquire(code)


async def expire(database, name):
    await query(database, "UPDATE ringtable.nodes SET expires_at = now() WHERE url = $1", name)


async def until_blocked(database, statements):
    waiting = """SELECT FROM pg_stat_activity
        WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    while len(await query(database, waiting)) < statements:
        pass


async def test_of_nodes_that_ask_together_one_gets_the_log_and_the_others_its_address(node):
    nodes = [await node(f"node {number}") for number in range(4)]
    await nodes[0].create("KWRT", [b"1"])
    outcomes = await asyncio.gather(*(n.acquire("KWRT") for n in nodes), return_exceptions=True)
    (winner,) = (n for n, each in enumerate(outcomes) if not isinstance(each, HeldElsewhereError))
    holders = {each.holder[1:] for each in outcomes if isinstance(each, HeldElsewhereError)}
    assert holders == {(f"node {winner}", nodes[winner].secret)}


async def test_a_node_that_was_taken_for_dead_can_write_nothing(node, database):
    old, new = await node("old"), await node("new")
    stale = await held(old, "WKFMXJ")
    await old.create("WKFMXJ1", [b"1"], stale)
    await expire(database, "old")
    lease = await new.acquire("WKFMXJ")
    assert (lease.epoch > stale.epoch, lease.was_handed_over) == (True, False)
    for write in (
        old.append(stale, "WKFMXJ", 2, [b"stale"]),
        old.append(stale, "WKFMXJ1", 2, [b"stale"]),
        old.create("WKFMXJ2", [b"stale"], stale),
        old.overwrite(stale, "WKFMXJ", {1: b"stale"}),
        old.erase(stale, ["WKFMXJ1"]),
    ):
        with pytest.raises(ConflictError):
            await write
    old.release(stale)
    await new.append(lease, "WKFMXJ", 2, [b"2"])
    logs = [await new.load(code) for code in ("WKFMXJ", "WKFMXJ1", "WKFMXJ2")]
    assert logs == [[b"1", b"2"], [b"1"], []]


async def test_a_takeover_waits_for_the_append_that_has_checked_its_lease(node, database):
    old, new = await node("old"), await node("new")
    lease, obstacle = await held(old), await asyncpg.connect(database)
    await obstacle.execute("BEGIN; INSERT INTO ringtable.entries VALUES ('KWRT', 2, 0, now(), '')")
    writing = old.append(lease, "KWRT", 2, [b"2"])
    await until_blocked(database, 1)
    await expire(database, "old")
    taking = asyncio.create_task(new.acquire("KWRT"))
    await until_blocked(database, 2)
    await obstacle.close()
    await taking
    assert await new.load("KWRT") == [b"1", b"2"]
    await writing


async def test_a_node_that_leaves_hands_its_logs_over_at_once(node):
    old, new = await node("old"), await node("new")
    await held(old)
    await old.leave()
    assert (await new.acquire("KWRT")).was_handed_over
    with pytest.raises(StoreAwayError):
        await old.acquire("KWRT")


async def test_a_write_whose_answer_is_lost_is_confirmed_and_stored_once(node, database):
    async with line_to(database) as line:
        lease = await held(store := await node("one", line.url))
        line.loses_answer_to = b"unheard"
        await store.append(lease, "KWRT", 2, [b"unheard", b"3"])
        assert (line.loses_answer_to, await store.load("KWRT")) == (None, [b"1", b"unheard", b"3"])


async def test_what_the_database_refuses_is_not_stored_and_spares_the_others(node, database):
    store = await node("one")
    one, other = await held(store), await held(store, "BFHJ")
    await query(database, "CREATE INDEX ON ringtable.entries ((1 / (length(entry) - 4)))")
    refused, fine = await asyncio.gather(
        store.append(one, "KWRT", 2, [b"four"]),
        store.append(other, "BFHJ", 2, [b"2"]),
        return_exceptions=True,
    )
    assert (type(refused), fine) == (NotStoredError, None)
    await store.append(one, "KWRT", 2, [b"2"])


async def test_a_move_waits_for_the_disk_even_where_the_database_would_not(node, database):
    await query(
        database,
        "ALTER ROLE ringtable IN DATABASE {} SET synchronous_commit = off".format(
            database.rpartition("/")[2]
        ),
    )
    lease = await held(store := await node("one"))
    for statement in (
        """CREATE FUNCTION demand() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN ASSERT current_setting('synchronous_commit') = 'on'; RETURN NULL; END $$""",
        """CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON ringtable.entries
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION demand()""",
    ):
        await query(database, statement)
    with pytest.raises(asyncpg.AssertError):
        await query(database, "INSERT INTO ringtable.entries VALUES ('BFHJ', 1, 0, now(), '')")
    await store.append(lease, "KWRT", 2, [b"2"])
    await store.create("BFHJ", [b"1"])


def add_a_format(monkeypatch):
    step = "ALTER TABLE ringtable.logs ADD COLUMN title text"
    monkeypatch.setattr(schema, "MIGRATIONS", {**schema.MIGRATIONS, newest_format() + 1: step})


async def test_nodes_that_start_together_migrate_once(node, database, monkeypatch):
    await asyncio.gather(*(node(str(number)) for number in range(5)))
    assert await query(database, "SELECT * FROM ringtable.format") == [(newest_format(),)]
    add_a_format(monkeypatch)
    await asyncio.gather(*(node(str(number)) for number in range(5)))
    assert await query(database, "SELECT * FROM ringtable.format") == [(newest_format() + 1,)]


async def test_after_an_upgrade_an_old_node_finishes_its_tables_and_takes_no_more(
    node, monkeypatch
):
    lease = await held(old := await node("old"))
    await old.create("BFHJ", [b"1"])
    with monkeypatch.context() as newer:
        add_a_format(newer)
        await node("new")
    await old.append(lease, "KWRT", 2, [b"2"])
    with pytest.raises(StoreAwayError):
        await old.acquire("BFHJ")
    with pytest.raises(StoreError, match=f"has format {newest_format() + 1}.*Upgrade"):
        await node("another old one")
