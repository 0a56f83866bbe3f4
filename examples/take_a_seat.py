"""A client that takes a seat at a live table of either game, and plays by asking for hints.

    python examples/take_a_seat.py http://localhost:8642/t/KWRT Robin

It needs aiohttp and docs/reference/protocol.md, and imports nothing from Ringtable. To play better
or worse than the hints, change `fringers_command` or `carousel_command`.
"""

import argparse
import asyncio
import secrets
from contextlib import suppress
from itertools import count
from typing import Any

import aiohttp

Json = dict[str, Any]

_RIDE_COMMANDS = {
    "take": "take-ring",
    "pass": "pass-silver",
    "claim": "make-claim",
    "ride-on": "ride-on",
}


class TableError(Exception):
    """The table will not have us."""


class Table:
    """What we know of the table, kept up to date by `listen`."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.member: int | None = None
        self.room: Json = {}
        self.play: Json | None = None
        self.changed = asyncio.Event()
        self._socket = socket
        self._ids = count()
        self._answers: asyncio.Queue[Json] = asyncio.Queue()

    async def listen(self) -> None:
        """Runs all the time, since aiohttp answers the server's pings only while it reads."""
        async for frame in self._socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            match message := frame.json():
                case {"type": "identity"}:
                    self.member = message["member"]
                case {"type": "state"}:
                    self.room, self.play = message.get("room", self.room), message["play"]
                    self.changed.set()
                case {"type": "done" | "hinted" | "refused"}:
                    self._answers.put_nowait(message)
                case {"type": "goodbye"}:
                    raise TableError(f"The table said goodbye: {message['reason']}")
        raise TableError("The connection was lost")

    async def send(self, command: Json) -> Json:
        """One command at a time, so the next answer is this one's."""
        await self._socket.send_json({"id": str(next(self._ids)), **command})
        return await self._answers.get()

    async def hint(self) -> Json | None:
        answer = await self.send({"type": "ask-hint"})
        if answer.get("reason") == "no-hints":
            raise TableError("This client needs a table with hints switched on")
        return answer.get("hint")


async def fringers_command(table: Table, play: Json, seat: int) -> Json | None:
    if play["phase"] != "running":
        return None
    hint = await table.hint()
    if not hint or hint["giver"] != seat:
        return None
    if hint["receiver"] is None:
        return {"type": "ring-to-timer", "finger": hint["finger"]}
    return {"type": "pass-ring"} | {
        key: hint[key] for key in ("finger", "ring", "receiver", "target")
    }


async def carousel_command(table: Table, play: Json, seat: int) -> Json | None:
    if draw := play["draw"]:
        if draw["seat"] != seat:
            return None
        return {"type": "pick-card", "seat": seat, "card": draw["cards"].index(None) + 1}
    awaited = play["claimant"] if play["awaiting_claim"] else play["position"]
    if play["over"] or awaited != play["places"][seat - 1]:
        return None
    hint = await table.hint()
    return hint and {"type": _RIDE_COMMANDS[hint["move"]], "turn": hint["turn"]}


async def next_command(table: Table) -> Json | None:
    room = table.room
    me = next((each for each in room["members"] if each["id"] == table.member), None)
    if me is None:
        raise TableError("The host has removed us")
    if table.play is None:
        if table.member not in room["seats"] and len(room["seats"]) < room["max_seats"]:
            return {"type": "set-seated", "seated": True}
        return None if me["ready"] else {"type": "set-ready", "ready": True}
    lineup = [each["id"] for each in room["lineup"]]
    if room["paused"] or table.member not in lineup:
        return None
    choose = fringers_command if room["game"] == "fringers" else carousel_command
    return await choose(table, table.play, lineup.index(table.member) + 1)


async def keep_playing(table: Table, name: str, pause: float) -> None:
    answer = await table.send({"type": "join", "name": name})
    if answer["type"] == "refused":
        raise TableError(f"The table refused to let us join: {answer['reason']}")
    print(f"{name} has joined.", flush=True)
    while True:
        await asyncio.sleep(pause)
        table.changed.clear()
        # A refusal needs no handling: somebody was quicker, and the new state has come.
        if command := await next_command(table):
            await table.send(command)
        # A hint may have been put off as `busy`, so look again even if nothing happens.
        with suppress(TimeoutError):
            await asyncio.wait_for(table.changed.wait(), timeout=2)


async def take_a_seat(address: str, name: str, pause: float) -> None:
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{address.rstrip('/')}/socket") as socket,
    ):
        await socket.send_json({"type": "hello", "protocol": 1, "token": secrets.token_hex(16)})
        table = Table(socket)
        await asyncio.gather(table.listen(), keep_playing(table, name, pause))


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a seat at a table, and play until Ctrl-C.")
    parser.add_argument("address", help="the table's, like http://localhost:8642/t/KWRT")
    parser.add_argument("name", nargs="?", default="Robin")
    parser.add_argument("--pause", type=float, default=1, help="seconds to wait before a move")
    options = parser.parse_args()
    try:
        asyncio.run(take_a_seat(options.address, options.name, options.pause))
    except TableError as error:
        parser.exit(1, f"{error}\n")
    except aiohttp.ClientError as error:
        parser.exit(1, f"No table answers at {options.address}: {error}\n")
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
