"""Seeded evenings at which everything goes wrong, through the real registry and live tables."""

import json
import os
from random import Random

import pytest

from tests.live.simulation.disk import FlakyStore
from tests.live.simulation.evenings import calm_down, carry_on, judge, open_tables
from tests.support.clock import ManualClock
from tests.support.tables import open_registry

pytestmark = pytest.mark.anyio

EVENINGS = int(os.environ.get("RINGTABLE_EVENINGS", "4"))
SERVER_LIVES = 6


async def evening(seed):
    rng, clock, logs, players = Random(seed), ManualClock(), {}, []
    for lives_left in reversed(range(SERVER_LIVES)):
        store = FlakyStore(logs, rng)
        async with open_registry(
            store, clock, rng.random(), network_clock=ManualClock()
        ) as registry:
            players = players or await open_tables(registry, rng)
            await carry_on(registry, clock, players, players[lives_left], rng)
            if not lives_left:
                store.risk = 0
                await calm_down(registry, clock, players)
                for code, log in logs.items():
                    judge(code, log, players)
            store.is_killed = rng.random() < 0.7
            for player in players:
                player.drop()
        assert not clock.alarms
    return logs


@pytest.mark.parametrize("seed", range(1, EVENINGS + 1))
async def test_every_phone_ends_with_the_servers_state_which_is_the_logs(seed):
    await evening(seed)


async def test_an_evening_is_eventful_and_repeats_exactly():
    logs = await evening(0)
    assert await evening(0) == logs
    both = [*logs.values(), *(await evening(1)).values()]
    kinds = {json.loads(entry)["event"]["type"] for log in both for entry in log}
    assert kinds >= {"ring-passed", "hourglass-turned", "sand-ran-out", "rider-moved"}
    assert kinds >= {"sand-given-back", "seat-handed-over", "host-handed-over", "renamed-by-host"}
