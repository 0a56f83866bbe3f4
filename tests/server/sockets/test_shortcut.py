"""The server's end of a real socket is fed bytes directly, so that a test decides on the chunks."""

import asyncio
import json
from itertools import cycle
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from aiohttp import WSCloseCode

from ringtable.live.live_table import LiveTable
from tests.support.sockets import token_of

pytestmark = pytest.mark.anyio

TEXT, BINARY, PING, PONG, FIRST_PART, LAST_PART = 0x81, 0x82, 0x89, 0x8A, 0x01, 0x80
MASK = b"\x00\x81\xfe\x37"


def frame(kind, payload=b""):
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([kind]) + length + MASK + bytes(a ^ b for a, b in zip(payload, cycle(MASK)))


def command(name, size=0):
    """One that is refused at once, under its id."""
    return json.dumps({"type": "dance", "id": name}, ensure_ascii=False).encode().ljust(size)


@pytest.fixture
async def line(site, monkeypatch):
    connections, attach = [], LiveTable.attach
    monkeypatch.setattr(
        LiveTable, "attach", lambda table, new: (connections.append(new), attach(table, new))
    )
    _, (ada,) = await site.gather("fringers", "Ada")
    (connection,) = connections
    connection.send = Mock(wraps=connection.send)
    return SimpleNamespace(
        client=ada,
        feed=connection.transport.get_protocol().data_received,
        answered=lambda: [call.args[0].id for call in connection.send.call_args_list],
    )


async def test_ordinary_frames_are_read_at_once_and_again_when_aiohttp_has_caught_up(line):
    line.feed(frame(TEXT, command("a", 125)) + frame(PONG) + frame(TEXT, command("b", 126)))
    assert line.answered() == ["a", "b"]

    line.feed(frame(TEXT, command("é")) + frame(TEXT, command("c")))
    assert line.answered() == ["a", "b"]
    await line.client.until(lambda: line.client.received[-1].get("id") == "c")

    line.feed(frame(TEXT, command("d")))
    assert line.answered() == ["a", "b", "é", "c", "d"]


@pytest.mark.parametrize("seed", range(20))
async def test_every_message_is_read_once_and_in_order_however_it_arrives(line, seed):
    rng, names, chunks = Random(seed), [], []
    for number in range(30):
        names.append(f"{rng.choice('aaaé')}{number}")
        text = command(names[-1], rng.choice([0, 125, 126, 300]))
        unusual = [
            frame(BINARY, text),
            frame(PING) + frame(TEXT, text),
            frame(TEXT, text.ljust(9_000)),
            frame(FIRST_PART, text[:9]) + frame(PONG) + frame(LAST_PART, text[9:]),
        ]
        data = rng.choice(unusual) if rng.random() < 0.05 else frame(TEXT, text)
        data += frame(PONG) * rng.randrange(2)
        cut = rng.choice([1, 3, 7, 20]) if rng.random() < 0.05 else 0
        chunks += data[:cut], data[cut:]
    for chunk in chunks:
        line.feed(chunk)
        if rng.random() < 0.5:
            await asyncio.sleep(0)

    await line.client.until(lambda: line.client.received[-1].get("id") == names[-1])
    assert line.answered() == names


async def test_what_comes_right_behind_the_hello_is_read_in_order(site):
    socket = await site.http.ws_connect(f"/t/{await site.open_table('fringers', 'Ada')}/socket")
    hello = json.dumps({"type": "hello", "protocol": 1, "token": token_of("Ada")}).encode()
    texts = hello, command("a"), command("b")
    socket._response.connection.transport.write(b"".join(frame(TEXT, text) for text in texts))
    answered = []
    while len(answered) < 2:
        answered += filter(None, [(await socket.receive_json()).get("id")])
    assert answered == ["a", "b"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (frame(TEXT, b"\xff"), WSCloseCode.INVALID_TEXT),
        (frame(TEXT | 0x40, command("a")), WSCloseCode.PROTOCOL_ERROR),
        (frame(PONG, bytes(126)), WSCloseCode.PROTOCOL_ERROR),
    ],
    ids=["not UTF-8", "a reserved bit", "a long pong"],
)
async def test_a_broken_frame_closes_the_socket(line, data, code):
    line.feed(data + frame(TEXT, command("b")))
    with pytest.raises(ConnectionError, match=f"code {code.value}"):
        await line.client.until(lambda: False)
    assert line.answered() == []
