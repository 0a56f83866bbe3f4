import socket

import pytest

from ringtable.server.live_table import LiveTable
from ringtable.server.screen import MAX_UNSENT_BYTES

pytestmark = pytest.mark.anyio

ONE_STATE_BYTES = 8_000


@pytest.fixture
def screens(monkeypatch):
    """The server's end of each socket. The system would hold megabytes for each, and hide them."""
    screens, attach = [], LiveTable.attach

    def attach_narrowly(table, screen):
        line = screen.transport.get_extra_info("socket")
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        screens.append(screen)
        attach(table, screen)

    monkeypatch.setattr(LiveTable, "attach", attach_narrowly)
    return screens


async def test_a_stuck_phone_is_cut_off_and_catches_up_while_nobody_waits(site, clock, screens):
    code, (ada, bo) = await site.gather("fringers", "Ada Bo")
    for _ in range(8):
        await ada.do("add-bot", skill="novice")
    bo.stop_reading()
    unsent = []
    while ada.room["members"][1]["present"]:
        clock.advance(1000)
        await ada.do("set-locked", locked=not ada.room["locked"])
        unsent.append(screens[1].transport.get_write_buffer_size())
    assert MAX_UNSENT_BYTES < max(unsent) < MAX_UNSENT_BYTES + ONE_STATE_BYTES
    assert unsent[-1] == 0

    back = await site.connect(code, "Bo")
    assert (back.member, back.seq) == (bo.member, ada.seq)
    await ada.until(lambda: ada.room["members"][1]["present"])
