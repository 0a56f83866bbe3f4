import pytest

from ringtable.server import heartbeat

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
