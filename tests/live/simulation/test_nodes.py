"""The seeded evenings and days, at three nodes that share a database."""

import asyncio
import os
from collections import Counter
from random import Random

import pytest

from tests.live.simulation import days, evenings
from tests.live.simulation.cluster import Cluster

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("no_long_searches")]

SEEDS = range(1, int(os.environ.get("RINGTABLE_EVENINGS", "3")) + 1)
SPELLS = 5


async def evening(seed):
    async with asyncio.TaskGroup() as tasks:
        cluster = Cluster(rng := Random(seed), tasks, "tables")
        await cluster.start()
        players = await evenings.open_tables(cluster, rng)
        for spell in range(SPELLS):
            await evenings.carry_on(cluster, cluster, players, players[spell], rng)
        await cluster.calm_down()
        for player in players:
            player.read()
        await evenings.calm_down(cluster, cluster, players)
        for code, log in cluster.database.logs.items():
            evenings.judge(code, log, players)
        await cluster.stop()
    return cluster.database


async def day(seed):
    async with asyncio.TaskGroup() as tasks:
        cluster = Cluster(rng := Random(seed), tasks, "gatherings")
        await cluster.start()
        logs = cluster.database.logs
        members = await days.open_gatherings(cluster, logs, rng)
        for _ in range(SPELLS):
            await days.carry_on(cluster, cluster, members, rng)
        await cluster.calm_down()
        for member in members:
            member.read()
        await days.calm_down(cluster, cluster, members)
        for code in {member.code for member in members}:
            days.judge(code, logs, [member for member in members if member.code == code])
        await cluster.stop()
    return cluster.database


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("simulate", [evening, day])
async def test_every_phone_ends_as_the_log_says_whichever_node_confirmed_its_moves(simulate, seed):
    await simulate(seed)


async def test_it_is_eventful_and_repeats_exactly():
    first, again, other = await evening(0), await evening(0), await day(0)
    assert first.logs == again.logs
    happenings = Counter(first.happenings) + other.happenings
    assert happenings.keys() == {"expelled", "fenced", "found stored", "handed over", "relayed"}
