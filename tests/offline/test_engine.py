"""The engine on this Python, with a page that keeps its logs in a dictionary."""

import asyncio
import json
from collections import defaultdict
from random import Random

import pytest

from ringtable.carousel.curriculum.stages import curriculum
from ringtable.core import precomputed
from ringtable.fringers.table.play import COUNTDOWN_MS
from ringtable.offline.engine import Engine
from ringtable.offline.searches import run_search
from ringtable.tables.codes import ALPHABET, DEVICE_ALPHABET
from tests.support.questions import PLAYED
from tests.support.sockets import token_of
from tests.support.tables import settle

pytestmark = pytest.mark.anyio

HELLO = json.dumps({"type": "hello", "protocol": 1, "token": token_of("Ada")})


class Tab:
    def __init__(self, clock, logs):
        self.logs = logs
        self.inbox = defaultdict(list)
        self.disconnected = set()
        self.cancelled = []
        self.engine = Engine(self, clock, Random(1))

    def send(self, socket, message):
        self.inbox[socket].append(json.loads(message))

    def disconnect(self, socket):
        self.disconnected.add(socket)

    async def load(self, code):
        return "\n".join(self.logs.get(code, ()))

    async def append(self, code, first_seq, entries):
        if first_seq != len(self.logs.get(code, ())) + 1:
            return False
        self.logs.setdefault(code, []).extend(entries.split("\n"))
        return True

    async def search(self, number, job):
        return run_search(job)

    def cancel(self, number):
        self.cancelled.append(number)

    async def ask(self, address, body=None):
        return json.loads(await self.engine.request(1, address, json.dumps(body)))

    async def create(self, game, name="Ada"):
        table = {"game": game, "name": name, "token": token_of("Ada"), "play_now": True}
        return (await self.ask("api/tables", table))["answer"]["code"]

    async def open(self, code, socket=1):
        await self.engine.open(socket, code, HELLO)
        await settle()

    async def command(self, kind, socket=1, **fields):
        self.engine.receive(socket, json.dumps({"type": kind, "id": kind, **fields}))
        await settle()
        return self.inbox[socket][-1]

    def latest(self, key, socket=1):
        return [message[key] for message in self.inbox[socket] if key in message][-1]


@pytest.fixture
def new_tab(clock):
    logs = {}
    return lambda: Tab(clock, logs)


def test_no_code_can_be_both_a_servers_and_a_devices():
    assert not set(ALPHABET) & set(DEVICE_ALPHABET)


async def test_a_round_is_lost_on_time_and_has_a_replay(new_tab, clock):
    tab = new_tab()
    code = await tab.create("fringers", name="Zo\xeb\u2028")
    assert set(code) <= set(DEVICE_ALPHABET)
    await tab.open(code)
    assert (await tab.ask(f"t/{code}/replay/1.json"))["refusal"]["reason"] == "still-running"
    while tab.latest("play")["phase"] not in ("won", "lost"):
        clock.advance(1000)
        await settle()
    assert not tab.latest("room")["paused"]
    replay = (await tab.ask(f"t/{code}/replay/1.json"))["answer"]
    assert replay["names"][0] == "Zo\xeb"


async def test_a_table_comes_back_paused_in_a_new_engine(new_tab, clock):
    tab, reloaded = new_tab(), new_tab()
    code = await tab.create("fringers")
    await tab.open(code)
    clock.advance(COUNTDOWN_MS)
    await settle()
    tab.engine.unload(code)
    await reloaded.open(code)
    assert reloaded.latest("room")["paused"]
    assert reloaded.latest("play")["hands"] == tab.latest("play")["hands"]
    assert (await reloaded.command("set-paused", paused=False))["type"] == "done"


async def test_a_move_that_another_tab_has_overtaken_is_not_confirmed(new_tab):
    older, newer = new_tab(), new_tab()
    code = await older.create("carousel")
    await older.open(code)
    await newer.open(code)
    await newer.command("rename", name="Newer")
    log = list(older.logs[code])
    assert (await older.command("set-locked", locked=True))["type"] != "done"
    assert (older.disconnected, older.logs[code]) == ({1}, log)


@pytest.mark.parametrize(("log", "reason"), [([], "no-such-table"), (["{"], "not-stored")])
async def test_a_missing_or_damaged_table_says_goodbye_and_is_left_alone(new_tab, log, reason):
    tab = new_tab()
    tab.logs["CDGN"] = list(log)
    await tab.open("CDGN")
    assert (tab.latest("reason"), tab.logs["CDGN"]) == (reason, log)


async def test_a_search_that_is_cancelled_or_too_slow_gets_no_answer(new_tab):
    tab = new_tab()
    tab.search = lambda number, job: asyncio.Future()
    asking = asyncio.create_task(tab.ask("api/studies/fringers/way", {"played": PLAYED}))
    await settle()
    tab.engine.cancel(1)
    assert (await asking, len(tab.cancelled)) == (None, 1)
    tab.search = lambda number, job: asyncio.sleep(0, "")
    refused = await tab.ask("api/studies/fringers/way", {"played": PLAYED})
    assert refused["refusal"]["reason"] == "took-too-long"


async def test_an_unknown_address_is_refused(new_tab):
    assert (await new_tab().ask("api/studies/chess"))["refusal"]["reason"] == "malformed"


def test_a_result_that_was_given_is_not_worked_out_again(monkeypatch):
    for name in "_functions", "_given":
        monkeypatch.setattr(precomputed, name, {})
    runs = []

    def stages():
        runs.append(1)
        return curriculum()

    result = precomputed.precomputed(stages)
    precomputed.load_results(precomputed.dump_results())
    assert (result(), runs) == (curriculum(), [1])
