"""Players who outlive their server: like the page, they resend what was not answered."""

import asyncio
import secrets
from contextlib import suppress
from random import Random

import aiohttp

from benchmarks.clients import Message, hello

_PLAYERS = {"fringers": 4, "carousel": 2}
_OPTIONS: dict[str, Message] = {
    "fringers": {"level": "medium", "colour": "yellow", "timer": "none"},
    "carousel": {"positions": 2, "rings": 200, "places": [1, 2], "allow_adjacent": True},
}
_MOVES = {"ring-passed", "rider-moved"}
_THINKING_SECONDS = (0.03, 0.1)
_SILENCE_SECONDS = 8
"""The longest that a page takes to give a silent socket up."""
_PATIENCE = aiohttp.ClientWSTimeout(ws_receive=_SILENCE_SECONDS, ws_close=0.1)


class Resender:
    def __init__(self, code: str, token: str, rng: Random) -> None:
        self.unanswered: Message | None = None
        self.confirmed: list[str] = []
        self.has_moved = asyncio.Event()
        """Set by anybody's move at the table, or by the countdown to a later round."""
        self.code, self._token, self._rng = code, token, rng
        self._member: int | None = None
        self._room: Message = {}
        self._play: Message = {}

    async def play(self, http: aiohttp.ClientSession, *, only_resend: bool) -> None:
        """Until the line is cut."""
        with suppress(aiohttp.ClientConnectionError, ConnectionError, TimeoutError):
            async with http.ws_connect(f"/t/{self.code}/socket", timeout=_PATIENCE) as socket:
                await socket.send_json(hello(self._token))
                while self.unanswered or not only_resend:
                    await socket.send_json(self.unanswered or self._next_message())
                    await self._read_answer(socket)
                    await asyncio.sleep(self._rng.uniform(*_THINKING_SECONDS))

    def _next_message(self) -> Message:
        """With nothing to do it pings, so as to read on."""
        if chosen := self._room and self._next_command():
            self.unanswered = {"id": secrets.token_hex(6), **chosen}
        return self.unanswered or {"type": "ping"}

    async def _read_answer(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
            match message := frame.json():
                case {"type": "identity"}:
                    self._member = message["member"]
                case {"type": "state"}:
                    self._room, self._play = message.get("room", self._room), message["play"]
                    is_dealing = self._play and self._play.get("phase") == "dealt"
                    moves = _MOVES & {event["type"] for event in message["events"]}
                    if moves or (
                        is_dealing and self._room["games_started"] > 1 and not self._room["paused"]
                    ):
                        self.has_moved.set()
                case {"type": "done" | "refused" | "pong"}:
                    # A join is logged without its id.
                    if message["type"] == "done" and (self.unanswered or {})["type"] != "join":
                        self.confirmed.append(message["id"])
                    self.unanswered = None
                    return
                case {"type": "goodbye"}:
                    raise RuntimeError(f"table {self.code} has not survived: {message}")
        raise ConnectionError

    def _next_command(self) -> Message | None:
        room, play = self._room, self._play
        if self._member is None:
            return {"type": "join", "name": "Guest"}
        if not play or play.get("over") or play.get("phase") == "won":
            if self._member != room["host"]:
                return {"type": "set-ready", "ready": True}
            return {"type": "start"} if len(room["seats"]) == _PLAYERS[room["game"]] else None
        if room["paused"]:
            return {"type": "set-paused", "paused": False}
        seat = room["seats"].index(self._member) + 1
        if room["game"] == "fringers":
            return self._any_pass(play["hands"], seat) if play["phase"] == "running" else None
        kind = "ride-on" if play["awaiting_claim"] else "take-ring"
        acting = play["claimant" if play["awaiting_claim"] else "position"]
        return {"type": kind, "turn": play["turn"]} if acting == seat else None

    def _any_pass(self, hands: list[Message], seat: int) -> Message | None:
        hand = hands[seat - 1]
        passes = [
            {"finger": finger, "ring": stack[-1], "receiver": receiver, "target": target}
            for receiver in hand["receivers"]
            for finger, stack in enumerate(hand["stacks"], 1)
            for target, accepted in enumerate(hands[receiver - 1]["accepts"], 1)
            if stack and stack[-1] in accepted
        ]
        return {"type": "pass-ring", **self._rng.choice(passes)} if passes else None


async def open_table(http: aiohttp.ClientSession, game: str, rng: Random) -> list[Resender]:
    tokens = [secrets.token_hex(16) for _ in range(_PLAYERS[game])]
    options = {"game": game, **_OPTIONS[game]}
    request_body = {"game": game, "name": "Host", "token": tokens[0], "options": options}
    async with http.post("/api/tables", json=request_body, raise_for_status=True) as response:
        code = (await response.json())["code"]
    return [Resender(code, token, rng) for token in tokens]
