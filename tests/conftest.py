import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.cluster.postgres import postgres as start_postgres
from ringtable.core import limits
from tests.support.clock import ManualClock
from tests.support.sockets import open_site

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture
def clock(monkeypatch):
    clock = ManualClock()
    clock.watch_searches(monkeypatch)
    # While the clock stands still, a socket that only waits for a search would be too fast.
    monkeypatch.setattr(limits, "MESSAGES", limits.MESSAGES._replace(burst=10**9))
    return clock


@pytest.fixture
async def site(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        yield site


@pytest.fixture(scope="session")
def postgres():
    with start_postgres() as running:
        yield running


@pytest.fixture
def database(postgres):
    """The URL of an empty one."""
    with ThreadPoolExecutor() as aside:  # A test may have an event loop running.
        return aside.submit(asyncio.run, postgres.new_database()).result()


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def searches_get_their_share(monkeypatch):
    """At their low priority, they would starve while other tests keep every core busy."""
    monkeypatch.setattr("ringtable.server.workers.process.NICENESS", 0)
