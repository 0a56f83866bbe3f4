"""Whatever is sent to a gathering, it answers, stays loadable, and can be downloaded."""

import asyncio
from functools import reduce
from itertools import count
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringtable.core.limits import MAX_MESSAGE_BYTES
from ringtable.games import GAMES
from ringtable.gatherings import gathering
from ringtable.gatherings.commands import GatheringCommand
from ringtable.gatherings.protocol import GatheringClientMessage, NewGathering
from tests.support.data import stored_logs
from tests.support.fuzzing import as_json, escaped, fitting, fuzz, hostile, junk
from tests.support.gatherings import Gathering
from tests.support.sockets import token_of

OPENINGS = {
    "class": [{"type": "begin-step", "step": step} for step in (0, 1, 4, 5, 6)],
    "party": [{"type": "split"}, {"type": "begin", "kind": "race"}],
}
_ids = count()

commands = st.one_of([fitting(kind) for kind in get_args(GAMES.wire_type(GatheringCommand))])


async def gather(target, kind, steps):
    room = await Gathering.open(target.site, kind, roster=["Ada", "Cy"])
    members = [room.leader, *await room.join("Ada Bo"), await room.connect("Stranger")]
    try:
        for sender, message, wait_ms in steps:
            if isinstance(message, dict) and "id" in message:
                message |= {"id": f"f{next(_ids)}"}
            if len(frame := as_json(message)) < MAX_MESSAGE_BYTES:
                target.clock.advance(wait_ms)
                await members[sender].socket.send_str(frame)
                await members[sender].catch_up()
        assert (await room.get("results.csv")).status in (200, 403)
    finally:
        await asyncio.gather(*(member.socket.close() for member in members))
    assert "server-fault" not in [m.get("reason") for each in members for m in each.received]
    return room.code


@pytest.mark.parametrize("kind", OPENINGS)
@fuzz(25)
@given(data=st.data())
def test_no_messages_harm_a_gathering(target, kind, data):
    openings = st.sampled_from(OPENINGS[kind]).map(lambda command: command | {"id": "x"})
    messages = commands | hostile(GAMES.wire_type(GatheringClientMessage))
    waits = st.sampled_from([0, 100, 20_000])
    step = st.tuples(st.just(0), openings, waits) | st.tuples(
        st.sampled_from([0, 0, 1, 2, 3]), messages, waits
    )
    with target.unharmed():
        code = target.run(gather, target, kind, data.draw(st.lists(step, min_size=15)))
    first, *rest = map(GAMES.decode_gathering_entry, stored_logs(target.data)[code])
    assert reduce(gathering.Gathering.fold, rest, gathering.Gathering.opened(first)).leader.name


@fuzz(40)
@given(hostile(NewGathering), st.booleans())
def test_a_gathering_is_opened_or_refused(target, body, mended):
    if mended and isinstance(body, dict):
        body |= {"name": "Ada", "token": token_of("Ada")}
    with target.unharmed():
        status = target.run(target.status, "POST", "/api/gatherings", as_json(body))
    assert status in (201, 400, 413)


@fuzz(40)
@given(junk, st.sampled_from(["", "/screen", "/qr.svg", "/results.csv", "/cards.json"]))
def test_an_odd_code_is_no_fault(target, code, below):
    async def get():
        path = f"/g/{escaped(code)}{below}"
        headers = {"Authorization": f"Bearer {escaped(code)[:100]}é"}
        return (await target.site.http.get(path, headers=headers)).status

    with target.unharmed():
        assert target.run(get) < 500
