"""A seeded class and party at which everything goes wrong, through the real live gatherings."""

import json
import os
from random import Random

import pytest

from ringtable.live.gathering.registry import GatheringRegistry
from ringtable.live.registry import TableRegistry
from tests.live.simulation.days import calm_down, carry_on, judge, open_gatherings
from tests.live.simulation.disk import FlakyGatheringStore
from tests.support.clock import ManualClock
from tests.support.tables import services_for

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_long_searches")]

DAYS = int(os.environ.get("RINGTABLE_EVENINGS", "3"))
SERVER_LIVES = 5


async def day(seed):
    rng, clock, logs, members = Random(seed), ManualClock(), {}, []
    for lives_left in reversed(range(SERVER_LIVES)):
        store = FlakyGatheringStore(logs, rng)
        services = services_for(store, clock, rng.random(), network_clock=ManualClock())
        tables = TableRegistry(services)
        registry = GatheringRegistry(services, store, tables)
        risk, store.risk = store.risk, 0
        members = members or await open_gatherings(registry, logs, rng)
        store.risk = risk
        await carry_on(registry, clock, members, rng)
        if not lives_left:
            store.risk = 0
            await calm_down(registry, clock, members)
            for code in {member.code for member in members}:
                judge(code, logs, [member for member in members if member.code == code])
        store.is_killed = rng.random() < 0.7
        for member in members:
            member.drop()
        await registry.close()
        await tables.close()
        assert not clock.alarms
    return logs


@pytest.mark.parametrize("seed", range(1, DAYS + 1))
async def test_every_phone_and_table_ends_as_the_gatherings_log_says(seed):
    await day(seed)


async def test_a_day_is_eventful_and_repeats_exactly():
    logs = await day(0)
    assert await day(0) == logs
    kinds = {json.loads(entry)["event"]["type"] for log in logs.values() for entry in log}
    assert kinds >= {"answered", "table-finished", "erased", "teams-drawn", "card-reissued"}
