import socket

import pytest

from ringtable.live.live_table import LiveTable
from ringtable.server.sockets.connection import MAX_UNSENT_BYTES

pytestmark = pytest.mark.anyio

ONE_STATE_BYTES = 8_000


@pytest.fixture
def connections(monkeypatch):
    """The server's end of each socket. The system would hold megabytes for each, and hide them."""
    connections, attach = [], LiveTable.attach

    def attach_narrowly(table, connection):
        line = connection.transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        connections.append(connection)
        attach(table, connection)

    monkeypatch.setattr(LiveTable, "attach", attach_narrowly)
    return connections


async def test_a_stuck_phone_is_cut_off_and_catches_up_while_nobody_waits(site, clock, connections):
    code, (ada, bo) = await site.gather("fringers", "Ada Bo")
    for _ in range(8):
        await ada.do("add-bot", skill="novice")
    bo.stop_reading()
    unsent = []
    while ada.room["members"][1]["present"]:
        clock.advance(1000)
        await ada.do("set-locked", locked=not ada.room["locked"])
        unsent.append(connections[1].transport.get_write_buffer_size())
    assert MAX_UNSENT_BYTES < max(unsent) < MAX_UNSENT_BYTES + ONE_STATE_BYTES
    assert unsent[-1] == 0

    back = await site.connect(code, "Bo")
    assert (back.member, back.seq) == (bo.member, ada.seq)
    await ada.until(lambda: ada.room["members"][1]["present"])
