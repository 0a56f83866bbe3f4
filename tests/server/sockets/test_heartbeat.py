from unittest.mock import Mock

import pytest

from ringtable.server.sockets import heartbeat

pytestmark = pytest.mark.anyio


async def test_a_socket_that_answers_no_ping_is_given_up_and_the_others_stay(site, monkeypatch):
    code, (ada,) = await site.gather("fringers", "Ada")
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.25)
    quiet, dead = await site.connect(code, "Bo"), await site.connect(code, "Cy")
    await quiet.do("join", name="Bo")
    await dead.do("join", name="Cy")
    dead.stop_reading()

    await ada.until(lambda: [m["present"] for m in ada.room["members"]] == [True, True, False])
    await quiet.do("set-ready", ready=True)


def test_a_player_in_a_round_is_pinged_only_when_quiet_and_missed_a_beat_later(monkeypatch):
    loop, connection, table = Mock(), Mock(pinged_at=None), Mock()
    monkeypatch.setattr(heartbeat, "asyncio", Mock(get_running_loop=lambda: loop))
    connection.ping.side_effect = lambda: setattr(connection, "pinged_at", 1.0)
    pulse = heartbeat.Heartbeat(connection, table)

    def after_a_beat():
        _, beat = loop.call_later.call_args.args
        beat()
        return connection.ping.call_count, table.note_silence.call_count

    for _ in range(5):
        assert after_a_beat() == (0, 0)
        pulse.hear()
    assert [after_a_beat() for _ in range(3)] == [(0, 0), (1, 0), (1, 1)]
