"""Five clients at one table, which make one move at a time and see when all of them have it."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import Any, Self

import aiohttp
import msgspec
from msgspec import Struct

from benchmarks.clients import from_another_home, hello
from benchmarks.load.wire import Wire
from ringtable.core.limits import MAX_MOVES

PLAYERS = 5
_OPTIONS = {"game": "fringers", "level": "medium", "colour": "yellow", "sand_seconds": 120}
_numbers = count()


class _Hand(Struct):
    stacks: list[str]
    left: int | None
    accepts: list[str]


class _Round(Struct):
    phase: str
    moves: int
    hands: list[_Hand]


class _State(Struct):
    play: _Round | None


_encode = msgspec.json.Encoder().encode
_read_state = msgspec.json.Decoder(_State).decode


class Circle(ABC):
    def __init__(self, tally: Counter[str]) -> None:
        self.tally = tally
        self.wires: list[Wire] = []
        self._unseen = 0
        self._when_seen: Callable[[], None] = lambda: None

    def move(self, when_seen: Callable[[], None]) -> None:
        self._unseen, self._when_seen = PLAYERS, when_seen
        self._send_move()

    def close(self) -> None:
        for wire in self.wires:
            wire.close()

    @abstractmethod
    def _send_move(self) -> None: ...

    def _send_pass(self, seat: int, finger: int, ring: str, receiver: int, target: int) -> None:
        self.tally["sent"] += 1
        fields = {"finger": finger, "ring": ring, "receiver": receiver, "target": target}
        command = {"type": "pass-ring", "id": f"move{next(_numbers):08}", **fields}
        self.wires[seat - 1].send(_encode(command))

    def _seen(self) -> None:
        self._unseen -= 1
        if not self._unseen:
            self.tally["seen"] += 1
            self._when_seen()


class BareCircle(Circle):
    @classmethod
    async def seat(
        cls, http: aiohttp.ClientSession, port: int, holder_port: int, tally: Counter[str]
    ) -> Self:
        circle, path = cls(tally), f"/t/{next(_numbers)}/socket"
        circle.wires = [
            await Wire.open(port, path, {}, lambda _: circle._seen()) for _ in range(PLAYERS)
        ]
        return circle

    def _send_move(self) -> None:
        self._send_pass(self.tally["sent"] % PLAYERS + 1, 1, "R", 1, 1)


class FringersCircle(Circle):
    """Passes at random, and deals again if that should win the round or fill it."""

    def __init__(self, tally: Counter[str]) -> None:
        super().__init__(tally)
        self.revealed = asyncio.Event()
        self._rng = Random(next(_numbers))
        self._state = b""
        self._answer: asyncio.Future[None] = asyncio.Future()
        self._awaits_reveal = False

    @classmethod
    async def seat(
        cls, http: aiohttp.ClientSession, port: int, holder_port: int, tally: Counter[str]
    ) -> Self:
        circle, tokens = cls(tally), [secrets.token_hex(16) for _ in range(PLAYERS)]
        request_body = {"game": "fringers", "name": "Host", "token": tokens[0], "options": _OPTIONS}
        url, home = f"http://127.0.0.1:{port}/api/tables", from_another_home()
        async with http.post(url, json=request_body, headers=home) as response:
            path = f"/t/{(await response.json())['code']}/socket"
        if holder_port != port:  # The first socket decides which node holds the table.
            async with http.ws_connect(
                f"http://127.0.0.1:{holder_port}{path}", headers=home
            ) as first:
                await first.send_json(hello(tokens[0]))
                await first.receive()
        for token in tokens:
            wire = await Wire.open(port, path, home, partial(circle._receive, len(circle.wires)))
            circle.wires.append(wire)
            wire.send(_encode(hello(token)))
            await circle._command(wire, "join", name="Guest")
            await circle._command(wire, "set-ready", ready=True)
        await circle._command(circle.wires[0], "start")
        return circle

    def _command(self, wire: Wire, kind: str, **fields: Any) -> asyncio.Future[None]:
        self._answer = asyncio.Future()
        wire.send(_encode({"type": kind, "id": str(next(_numbers)), **fields}))
        return self._answer

    def _send_move(self) -> None:
        play = _read_state(self._state).play
        if play is None or play.phase != "running" or play.moves >= MAX_MOVES:
            self._awaits_reveal = True
            if play and play.phase == "running":
                self._starting = asyncio.create_task(self._start_afresh())
            else:
                self._command(self.wires[0], "start")
            return None
        random = self._rng.random
        while True:
            seat, finger, target = int(random() * PLAYERS), int(random() * 5), int(random() * 5)
            hand = play.hands[seat]
            ring = hand.stacks[finger][-1:]
            if ring and hand.left and ring in play.hands[hand.left - 1].accepts[target]:
                return self._send_pass(seat + 1, finger + 1, ring, hand.left, target + 1)

    async def _start_afresh(self) -> None:
        await self._command(self.wires[0], "return-to-lobby")
        for wire in self.wires:
            await self._command(wire, "set-ready", ready=True)
        await self._command(self.wires[0], "start")

    def _receive(self, index: int, text: bytes) -> None:
        if text.startswith(b'{"type":"state"'):
            self._state = text if index == 0 else self._state
            if b'"ring-passed"' in text:
                self._seen()
            elif index == 0 and b'"cards-revealed"' in text:
                self._note_reveal()
        elif text.startswith(b'{"type":"done","id":"move'):
            self.tally["confirmed"] += 1
        elif text.startswith(b'{"type":"done"'):
            self._answer.set_result(None)
        elif text.startswith((b'{"type":"refused"', b'{"type":"goodbye"')):
            raise RuntimeError(text.decode())

    def _note_reveal(self) -> None:
        self.revealed.set()
        if self._awaits_reveal:
            self._awaits_reveal = False
            self._send_move()
