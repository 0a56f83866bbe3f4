import gc
import weakref
from unittest.mock import Mock

import pytest

from ringtable.live.live_table import LiveTable
from ringtable.server import garbage

pytestmark = pytest.mark.anyio


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def usual_collector_afterwards():
    yield
    gc.unfreeze()
    gc.enable()


@pytest.fixture
def after(monkeypatch):
    """Starts the collections, and runs the one that is due after so many seconds."""
    timers = {}
    loop = Mock(call_later=lambda seconds, *call: timers.update({seconds: call}))
    monkeypatch.setattr(garbage, "asyncio", Mock(get_running_loop=lambda: loop))
    monkeypatch.setattr(garbage, "sys", Mock(**{"getallocatedblocks.return_value": 100}))
    garbage.collect_garbage_rarely()

    def run(seconds, blocks=100):
        garbage.sys.getallocatedblocks.return_value = blocks
        callback, *arguments = timers.pop(seconds)
        callback(*arguments)

    return run


def test_young_cycles_are_collected_without_a_rest_while_there_are_many(after):
    for _ in range(2):
        for _ in range(3):
            cycles = [weakref.ref(Cycle()) for _ in range(1000)]
            after(garbage.YOUNG_SECONDS)
            assert not any(cycle() for cycle in cycles)
        after(garbage.YOUNG_SECONDS)
        after(garbage.REST_SECONDS)


def test_old_cycles_are_collected_only_when_memory_has_grown(after):
    for blocks, grown in (110, 200), (210, 300):
        after(garbage.YOUNG_SECONDS)
        cycle = weakref.ref(Cycle())
        after(garbage.REST_SECONDS)
        after(garbage.FULL_SECONDS, blocks)
        assert cycle()
        after(garbage.FULL_SECONDS, grown)
        assert not cycle()


async def test_a_socket_that_is_cut_off_is_freed_without_a_collection(site, monkeypatch):
    sockets, attach = weakref.WeakSet(), LiveTable.attach

    def attach_watched(table, connection):
        sockets.add(connection.socket)
        attach(table, connection)

    monkeypatch.setattr(LiveTable, "attach", attach_watched)
    gc.disable()
    _, (ada, bo) = await site.gather("fringers", "Ada Bo")
    assert len(sockets) == 2

    bo.socket._response.connection.transport.close()
    await ada.until(lambda: [m["present"] for m in ada.room["members"]] == [True, False])
    assert len(sockets) == 1
