"""Each limit at a real socket. Those that take thousands of steps to reach are lowered."""

import asyncio
import io
import json
import time
from functools import partial

import pytest

from ringtable.core import limits
from ringtable.core.limits import MESSAGES, Rate
from ringtable.games import GAMES
from ringtable.server.access.quotas import BucketsByAddress
from ringtable.server.workers.queue import SearchQueue
from tests.support.deals import stack_the_bag
from tests.support.sockets import open_site, token_of

pytestmark = pytest.mark.anyio

CLASS = [f"Pupil {number}." for number in range(35)]
HANDS = ["R/Y/T/P/KK", "R/Y/T/P/-", "R/Y/T/P/K"]
PUZZLE = {"played": {"level": "easy", "hands": HANDS, "cards": ["R/Y/T/P/K"]}}
DAY = {"date": "2026-03-01"}


@pytest.fixture
def serve(tmp_path, clock, monkeypatch):
    def serve(**changed):
        for name, value in {"MESSAGES": MESSAGES, **changed}.items():
            monkeypatch.setattr(limits, name, value)
        return open_site(tmp_path, clock, proxies=["127.0.0.1"])

    return serve


def at(address):
    return {"X-Forwarded-For": address}


def new_table(name="Ada", **more):
    return {"game": "fringers", "name": name, "token": token_of(name), **more}


async def outcome(request):
    async with request as response:
        return response.status, (await response.json()).get("reason")


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"extra": "x" * 8_000}, 201, None),
        ({"extra": "ü" * 4_100}, 413, "too-big"),
        ({"extra": nested(100)}, 201, None),
        ({"name": "x" * limits.MAX_NAME_LENGTH}, 201, None),
        ({"name": "x" * (limits.MAX_NAME_LENGTH + 1)}, 400, "bad-name"),
    ],
)
async def test_size_and_names(site, fields, status, reason):
    assert await outcome(site.http.post("/api/tables", json=new_table() | fields)) == (
        status,
        reason,
    )
    _, (ada,) = await site.gather("fringers", "Ada")
    assert (await ada.send("rename", **{"name": "Bo"} | fields)).get("reason") == reason
    await ada.do("set-locked", locked=True)


async def test_a_huge_message_is_not_even_read(site):
    _, (ada,) = await site.gather("fringers", "Ada")
    await ada.socket.send_str("x" * (limits.MAX_FRAME_BYTES + 1))
    with pytest.raises(ConnectionError, match="1009"):
        await ada.receive()
    huge = site.http.post("/api/studies/fringers/daily", data=b" " * 300_000)
    assert await outcome(huge) == (413, "too-big")


async def test_endless_nesting_is_refused_even_in_a_field_that_is_skipped(site):
    body = b'{"content": "", "x": ' + b"[" * 500_000 + b"]" * 500_000 + b"}"
    nested = site.http.post("/api/studies/fringers/replay", data=body)
    assert await outcome(nested) == (400, "malformed")


async def test_a_client_that_never_finishes_is_not_waited_for(serve):
    async def endless():
        yield b"{"
        await asyncio.Event().wait()

    async with serve(HELLO_SECONDS=0.01, UPLOAD_SECONDS=0.01) as site:
        socket = await site.http.ws_connect("/t/NONE/socket")
        assert (await socket.receive_json())["reason"] == "bad-hello"
        assert await outcome(site.http.post("/api/tables", data=endless())) == (400, "malformed")


async def test_fingers_are_never_too_fast_but_a_flood_is_refused_and_then_closed(serve, clock):
    async with serve() as site:
        _, (ada, bo) = await site.gather("fringers", "Ada Bo")
        for _ in range(2 * MESSAGES.burst):
            clock.advance(1000 // 40)
            assert (await ada.send("cheer", cheer="go"))["reason"] == "not-in-play"
        clock.advance(1000)
        reasons = [(await ada.send("ask-hint"))["reason"] for _ in range(MESSAGES.burst + 1)]
        assert reasons.index("too-fast") == MESSAGES.burst
        await bo.do("set-ready", ready=False)
        clock.advance(MESSAGES.every_ms)
        await ada.do("set-ready", ready=False)
        for _ in range(limits.MESSAGES_TOO_FAST.burst):
            await ada.socket.send_json({"type": "ping"})
        await ada.until(lambda: ada.received[-1]["type"] == "goodbye")
        assert ada.received[-1]["reason"] == "too-fast"


async def test_a_crowd_fills_a_table_but_never_keeps_a_member_out(serve):
    async with serve() as site:
        code, (ada,) = await site.gather("carousel", "Ada")
        people = [await site.connect(code, f"{n}.") for n in range(limits.MAX_MEMBERS)]
        answers = [await person.send("join", name="Guest") for person in people]
        assert [answer.get("reason") for answer in answers[-2:]] == [None, "table-full"]
        assert (await people[1].send("set-seated", seated=True))["reason"] == "seats-full"
        for number in range(limits.MAX_ONLOOKERS - 1):
            assert await site.knock(code, f"Screen {number}.") == "welcome"
        assert await site.knock(code, "One more") == "table-full"
        tabs = [await site.knock(code, "Ada") for _ in range(limits.MAX_SOCKETS_A_MEMBER)]
        assert tabs[-2:] == ["welcome", "too-many-sockets"]
        await ada.do("set-locked", locked=True)


async def test_sockets_of_an_address(serve):
    async with serve(MAX_SOCKETS_AN_ADDRESS=2) as site:
        code, (ada, bo) = await site.gather("fringers", "Ada Bo")
        assert await site.knock(code, "Cy") == "too-many-sockets"
        assert await site.knock(code, "Cy", at("192.0.2.1")) == "welcome"
        await bo.socket.close()
        await ada.until(lambda: not ada.room["members"][-1]["present"] and ada.room["seats"][1:])
        assert await site.knock(code, "Cy") == "welcome"


@pytest.mark.parametrize(
    ("limit", "reason"), [("NEW_TABLES", "too-many-tables"), ("REQUESTS", "too-fast")]
)
async def test_tables_and_requests_of_an_address(serve, clock, limit, reason):
    async with serve(**{limit: Rate(2, 1000)}) as site:
        post = partial(site.http.post, "/api/tables", json=new_table())
        assert [await outcome(post()) for _ in range(3)][1:] == [(201, None), (429, reason)]
        assert await outcome(post(headers=at("192.0.2.1"))) == (201, None)
        clock.advance(1000)
        assert [await outcome(post()) for _ in range(2)] == [(201, None), (429, reason)]


async def test_after_many_wrong_codes_no_route_tells_right_from_wrong(serve, clock):
    async with serve() as site:
        code = await site.open_table("fringers", "Ada")
        for number in range(limits.WRONG_CODES.burst // 2):
            one_home = at(f"2001:db8:0:1::{number}")
            assert await site.knock("NONE", "Eve", one_home) == "no-such-table"
            replay = site.http.get("/t/NONE/replay/1.json", headers=one_home)
            assert await outcome(replay) == (404, "no-such-game")
        for tried in code, "NONE":
            assert await site.knock(tried, "Eve", one_home) == "too-many-guesses"
            replay = site.http.get(f"/t/{tried}/replay/1.json", headers=one_home)
            assert await outcome(replay) == (429, "too-many-guesses")
            for blind in "", "/screen", "/qr.svg", "/replay/1":
                assert (await site.http.head(f"/t/{tried}{blind}", headers=one_home)).status == 200
        assert await site.knock(code, "Ada", one_home) == "welcome"
        assert await site.knock(code, "Next door", at("2001:db8:0:2::1")) == "welcome"
        clock.advance(limits.WRONG_CODES.every_ms)
        assert await site.knock(code, "Eve", one_home) == "welcome"


def test_a_rate_remembers_only_so_many_addresses(clock):
    allowances = BucketsByAddress(Rate(1, 1000), clock)
    for address in range(limits.MAX_ADDRESSES + 1):
        allowances.take(str(address))
    assert [allowances.is_spent(address) for address in "01"] == [False, True]


def think_for_ever(question):
    time.sleep(3600)


async def test_a_full_queue_says_busy_and_an_endless_search_is_ended(serve, clock, monkeypatch):
    endless = GAMES.studies["fringers/daily"]._replace(run=think_for_ever)
    monkeypatch.setitem(GAMES.studies, "fringers/endless", endless)
    async with serve(MAX_SEARCHES_AN_ADDRESS=1, MAX_WAITING_SEARCHES=2) as site:
        code = await site.open_table("fringers", "Ada")

        def ask(study, address):
            path = f"/api/studies/fringers/{study}"
            own_question = DAY | {"asker": address}
            return outcome(site.http.post(path, json=own_question, headers=at(address)))

        async def start_endless(address):
            task, before = asyncio.create_task(ask("endless", address)), clock.searches
            while clock.searches == before:
                await site.http.get("/healthz")
            return task

        first = await start_endless("192.0.2.1")
        assert await ask("daily", "192.0.2.1") == (503, "busy")
        both = asyncio.gather(first, await start_endless("192.0.2.2"))
        assert await ask("daily", "192.0.2.3") == (503, "busy")
        assert await outcome(site.http.get("/paper/carousel/kit.html")) == (503, "busy")
        assert await outcome(site.http.get(f"/t/{code}/replay/1.json")) == (404, "no-such-game")
        began = clock.now()
        while not both.done():
            clock.advance(10_000)
            await site.http.get("/healthz")
        assert await both == [(503, "took-too-long")] * 2
        assert clock.now() - began >= limits.SEARCH_MS
        assert await ask("daily", "192.0.2.1") == (200, None)


@pytest.mark.parametrize("size", [10, 20_000_000])
async def test_a_file_or_a_replay_without_a_place_hears_busy(serve, size):
    async with serve(MAX_WAITING_SEARCHES=0) as site:
        upload = site.http.post("/api/studies/browser/progress", data=io.BytesIO(b" " * size))
        assert await outcome(upload) == (503, "busy")
        code = await site.open_table("fringers", "Ada")
        assert await outcome(site.http.get(f"/t/{code}/replay/1.json")) == (503, "busy")


async def test_a_hint_says_busy_and_comes_once_there_is_room(serve, clock, monkeypatch, caplog):
    async with serve(MAX_WAITING_SEARCHES=0) as site:
        _, (ada,) = await site.gather("carousel", "Ada")
        await ada.do("set-options", options={"game": "carousel", "places": [1, 3]})
        await ada.do("start")
        assert (await ada.send("ask-hint"))["reason"] == "busy"
        monkeypatch.setattr(limits, "MAX_WAITING_SEARCHES", 1)
        clock.advance(1000)
        assert (await ada.send("ask-hint"))["type"] == "hinted"
    assert caplog.text == ""


async def test_a_round_cannot_outgrow_its_replay(serve, clock, monkeypatch):
    stack_the_bag(monkeypatch, "RR/YY/T/P/K -/-/T/P/K R/Y/T/P/K")
    async with serve(MAX_MOVES=1) as site:
        code, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
        await ada.do("start")
        clock.advance(3000)
        await ada.do("pass-ring", finger=1, ring="R", receiver=2, target=1)
        second = await ada.send("pass-ring", finger=2, ring="Y", receiver=2, target=2)
        assert second["reason"] == (await ada.send("ask-hint"))["reason"] == "round-too-long"
        await ada.do("return-to-lobby")
        assert len((await (await site.http.get(f"/t/{code}/replay/1.json")).json())["moves"]) == 1


async def test_a_tables_log_has_an_end(serve, monkeypatch):
    monkeypatch.setattr(SearchQueue, "is_busy", True)  # No par, so that the entries can be counted.
    async with serve(MAX_ENTRIES_TO_START=20, MAX_ENTRIES=30) as site:
        code, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
        await ada.do("start")
        while ada.play:
            await ada.do("set-ready", ready=True)
        assert ada.seq == 31
        assert (await ada.send("set-ready", ready=True))["reason"] == "table-worn-out"
        assert await site.knock(code, "Ada") == "table-worn-out"
        assert (await site.http.get(f"/t/{code}/replay/1.json")).status == 200

        _, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
        while ada.seq < 20:
            await ada.do("set-ready", ready=True)
        assert (await ada.send("start"))["reason"] == "table-worn-out"


async def test_a_class_of_35_behind_one_address_meets_no_limit(serve):
    """The clock stands still, so the whole lesson counts as one instant."""

    async def lesson(site, shared, pupil):
        for _ in range(5):
            assert await site.knock("NONE", pupil) == "no-such-table"
        await (await site.connect(shared, pupil)).do("join", name=pupil)
        for _ in range(12):
            async with site.http.post(
                "/api/tables", json=new_table(pupil, play_now=True)
            ) as response:
                assert response.status == 201
                code = (await response.json())["code"]
        own = await site.connect(code, pupil)
        for _ in range(10):
            await own.do("set-ready", ready=True)
        # Six requests at once are the most that a browser makes.
        puzzles = (site.http.post("/api/studies/fringers/way", json=PUZZLE) for _ in range(6))
        assert set(await asyncio.gather(*map(outcome, puzzles))) == {(200, None)}
        return code

    async with serve() as site:
        shared = await site.open_table("fringers", "Teacher")
        codes = await asyncio.gather(*(lesson(site, shared, pupil) for pupil in CLASS))
    async with serve() as site:
        seats = [*zip(codes, CLASS, strict=True), *((shared, pupil) for pupil in CLASS)]
        back = await asyncio.gather(*(site.connect(*seat) for seat in seats))
        assert all(client.member for client in back)
