"""Whatever is sent to a table, it answers, stays loadable, and leaves other tables alone."""

import asyncio
from itertools import count
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringtable.carousel.table.messages import CarouselOptions
from ringtable.core.limits import MAX_MESSAGE_BYTES
from ringtable.fringers.table.options import FringersOptions
from ringtable.games import GAMES
from ringtable.tables.protocol import ClientMessage
from ringtable.tables.table import Table
from tests.support.data import sql
from tests.support.fuzzing import as_json, damaged, fitting, fuzz, hostile
from tests.support.party import ANY_COMMAND
from tests.support.sockets import token_of

OPTIONS = {"fringers": FringersOptions, "carousel": CarouselOptions}
NAMES = {"fringers": "Ada Bo Cy", "carousel": "Ada Bo"}
_ids = count()

commands = st.one_of([fitting(kind) for kind in get_args(ANY_COMMAND)])
frames = st.one_of(
    commands.map(lambda command: as_json(command | {"id": "<id>"})),
    commands.map(lambda command: as_json(command | {"id": "<id>"})).map(str.encode),
    hostile(GAMES.wire_type(ClientMessage)).map(as_json),
    st.binary(max_size=8),
)


async def send(client, frame):
    """Returns when a later command, which is always refused, has been answered."""
    fresh = f"f{next(_ids)}"
    if isinstance(frame, str):
        await client.socket.send_str(frame.replace("<id>", fresh))
    else:
        await client.socket.send_bytes(frame.replace(b"<id>", fresh.encode()))
    await client.send("remove", member=-1)


async def play(target, game, options, steps):
    _, (bystander,) = await target.site.gather("carousel", "Zoe")
    before = bystander.room
    code, clients = await target.site.gather(game, NAMES[game])
    try:
        await send(clients[0], as_json({"type": "set-options", "id": "<id>", "options": options}))
        for client in clients:
            await client.do("set-ready", ready=True)
        await clients[0].send("start")
        for sender, frame, wait_ms in steps:
            if len(frame) < MAX_MESSAGE_BYTES - 100:
                target.clock.advance(wait_ms)
                await send(clients[sender % len(clients)], frame)
        await send(bystander, "{}")
    finally:
        await asyncio.gather(*(client.socket.close() for client in (bystander, *clients)))
    assert bystander.room == before
    assert "server-fault" not in [m.get("reason") for c in clients for m in c.received]
    return code


@pytest.mark.parametrize("game", OPTIONS)
@fuzz(25)
@given(data=st.data())
def test_no_options_or_messages_harm_a_table_or_its_neighbour(target, game, data):
    step = st.tuples(st.integers(0, 2), frames, st.sampled_from([0, 100, 4_000, 40_000]))
    options, steps = data.draw(fitting(OPTIONS[game])), data.draw(st.lists(step, min_size=8))
    with target.unharmed():
        code = target.run(play, target, game, options, steps)
        assert target.run(target.status, "GET", f"/t/{code}/replay/1.json") in (200, 404, 409)
    query = "SELECT entry FROM tables JOIN entries ON id = table_id WHERE code = ? ORDER BY seq"
    log = sql(target.data, query, code)
    assert Table.from_log(
        (GAMES.decode_entry(entry) for (entry,) in log), GAMES.drivers
    ).seq == len(log)


@fuzz(20)
@given(damaged({"type": "hello", "protocol": 1, "token": token_of("Ada")}))
def test_any_greeting_is_answered(target, hello):
    async def greet():
        code = await target.site.open_table("fringers", "Ada")
        async with target.site.http.ws_connect(f"/t/{code}/socket") as socket:
            await socket.send_str(as_json(hello))
            return await socket.receive(timeout=60)

    with target.unharmed():
        answer = target.run(greet)
    if len(as_json(hello)) < MAX_MESSAGE_BYTES:
        assert answer.json()["type"] in ("welcome", "goodbye")
