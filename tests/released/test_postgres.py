"""A dump of each format on PostgreSQL, which every later version has to open. Never rewrite one."""

import asyncpg
import pytest

from ringtable.store.database_url import DatabaseUrl
from ringtable.store.opening import open_upkeep
from ringtable.store.postgres.schema import MIGRATIONS
from tests.support.data import copy_sample, stored_logs
from tests.support.paths import SAMPLES
from tests.support.sockets import open_site

pytestmark = [pytest.mark.anyio, pytest.mark.postgres]


@pytest.mark.parametrize("number", MIGRATIONS)
async def test_it_opens_whole_and_play_goes_on(database, tmp_path, clock, monkeypatch, number):
    monkeypatch.setattr("ringtable.core.limits.GATHERING_DAYS", 36_500)
    connection = await asyncpg.connect(database)
    await connection.execute((SAMPLES / f"postgres-{number}.sql").read_text(encoding="utf-8"))
    await connection.close()
    copy_sample(tmp_path, 3)
    async with open_site(url := DatabaseUrl.parse(database), clock) as site:
        async with open_upkeep(url) as upkeep:
            logs = {log.code: [e for _, e in log.entries] async for log in upkeep.read_all()}
        assert logs.items() >= stored_logs(tmp_path).items()
        await (await site.connect("TLHF", "Kim")).do("rename", name="Kimi")
        assert await site.knock(await site.open_table("carousel", "Ada"), "Ada") == "welcome"
