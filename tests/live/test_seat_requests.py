import pytest

from ringtable.core import limits
from tests.support.data import stored_logs
from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio


def latest(client, kind="seat-requests"):
    return next((message for message in client.received[::-1] if message["type"] == kind), None)


async def ask(site, code, name, member):
    asker = await site.connect(code, name)
    await asker.do("ask-for-seat", member=member)
    return asker, latest(asker)["yours"]


async def test_a_seat_moves_from_a_phone_that_looks_connected_which_learns_why(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        code, (ada, bo, cy) = await site.gather("fringers", "Ada Bo Cy")
        await ada.do(
            "set-options", options={"game": "fringers", "level": "medium", "hide_cards": True}
        )
        await ada.do("start")
        clock.advance(3000)
        new, request = await ask(site, code, "Bo's tablet", bo.member)
        await cy.until(lambda: latest(cy))
        assert latest(cy)["to_answer"] == [request]
        await cy.do("answer-seat-request", number=request["number"], agree=True)
        await new.until(lambda: latest(new)["yours"] is None)
        await bo.until(lambda: bo.seq == new.seq)
        assert (new.member, bo.member, new.room["paused"]) == (2, None, False)
        assert [bool(phone.play["hands"][1]["card"]) for phone in (new, bo)] == [True, False]
        assert latest(bo, "identity")["handed_over"]
    async with open_site(tmp_path, clock) as site:
        assert (await site.connect(code, "Bo's tablet")).member == 2
        assert latest(await site.connect(code, "Bo"), "identity")["handed_over"]


async def test_a_refused_request_is_over_and_a_stranger_can_neither_agree_nor_refuse(site):
    code, (ada, bo, eve) = await site.gather("fringers", "Ada Bo Eve")
    asker, request = await ask(site, code, "Eve's second", ada.member)
    assert request["deciders"] == [ada.member]
    for agree in (True, False):
        answer = {"number": request["number"], "agree": agree}
        assert (await eve.send("answer-seat-request", **answer))["reason"] == "not-yours-to-answer"
        assert (await asker.send("answer-seat-request", **answer))["reason"] == "not-a-member"
    await ada.do("answer-seat-request", number=request["number"], agree=False)
    await asker.until(lambda: latest(asker)["refused"])
    late = await ada.send("answer-seat-request", number=request["number"], agree=True)
    assert (late["reason"], asker.member, latest(bo)) == ("no-such-request", None, None)


async def test_the_tabs_of_one_browser_share_a_request_and_its_answer(site):
    code, (ada, bo) = await site.gather("fringers", "Ada Bo")
    first, request = await ask(site, code, "Bo's tablet", bo.member)
    second, again = await ask(site, code, "Bo's tablet", bo.member)
    eve, other = await ask(site, code, "Eve", bo.member)
    assert again == request != other
    await ada.until(lambda: latest(ada) and other in latest(ada)["to_answer"])
    assert latest(ada)["to_answer"] == [request, other]
    await ada.do("answer-seat-request", number=request["number"], agree=False)
    await first.until(lambda: latest(first)["refused"])
    await second.until(lambda: latest(second)["refused"])
    await ada.until(lambda: latest(ada)["to_answer"] == [other])
    assert not latest(eve)["refused"]


async def test_a_request_outlives_a_lost_socket_if_its_browser_has_asked_again(site):
    code, (ada, bo) = await site.gather("fringers", "Ada Bo")
    lost, request = await ask(site, code, "Bo's tablet", bo.member)
    new, _ = await ask(site, code, "Bo's tablet", bo.member)
    await lost.do("ask-for-seat", member=None)
    await lost.socket.close()
    await ada.do("answer-seat-request", number=request["number"], agree=True)
    await new.until(lambda: new.member == 2)


async def test_a_request_says_when_nobody_can_answer_and_ends_with_its_socket(site):
    code = await site.open_table("carousel", "Ada")
    await (await site.connect(code, "Ada")).socket.close()
    asker, _ = await ask(site, code, "Ada's tablet", 1)
    await asker.until(lambda: latest(asker)["yours"]["deciders"] == [])
    ada = await site.connect(code, "Ada")
    await asker.until(lambda: latest(asker)["yours"]["deciders"] == [1])
    await asker.socket.close()
    await ada.until(lambda: latest(ada) and latest(ada)["to_answer"] == [])


async def test_the_table_speaks_for_a_host_whose_old_browser_is_out_of_sight(site, clock):
    code, (ada, bo) = await site.gather("fringers", "Ada Bo")
    await ada.socket.send_json({"type": "attention", "looking": False})
    await ada.do("set-ready", ready=True)
    clock.advance(1000)
    eve = await site.connect(code, "Eve")
    await eve.do("join", name="Eve")
    _, request = await ask(site, code, "Ada's real browser", ada.member)
    assert request["deciders"] == [bo.member]


async def test_requests_are_limited_and_leave_no_trace_in_a_running_round(site, tmp_path):
    code, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
    await ada.do("start")
    for number in range(limits.MAX_SEAT_REQUESTS):
        await ask(site, code, f"Eve {number}-", 2)
    one_more = await site.connect(code, "Mal")
    assert (await one_more.send("ask-for-seat", member=2))["reason"] == "too-fast"
    assert not [entry for entry in stored_logs(tmp_path)[code][ada.seq :] if b"par-" not in entry]
