"""Scripted members of a class or a party, written from docs/reference/gatherings.md."""

import asyncio

from ringtable.carousel import Setup
from ringtable.carousel.curriculum.puzzles import play_to_end, ways_to_win
from tests.support.sockets import Client, token_of

NAMES = [
    "Ada",
    "Ben",
    "Cleo",
    "Dev",
    "Ella",
    "Finn",
    "Greta",
    "Hugo",
    "Isla",
    "Jonas",
    "Kemi",
    "Leo",
    "Maja",
    "Noor",
    "Oskar",
    "Priya",
    "Quinn",
    "Rosa",
    "Sami",
    "Tilda",
    "Umar",
    "Vera",
    "Wen",
    "Xavi",
    "Yara",
    "Zoë",
    "Maximiliane",
    "Bo",
    "Carlos",
    "Dina",
    "Emil",
    "Fatima",
    "Gus",
    "Hana",
    "Ivo",
]


class Member(Client):
    """One device at a gathering."""

    def __init__(self, socket, name):
        super().__init__(socket)
        self.name = name
        self.gathering = self.device = self.screen = self.board = None

    async def receive(self):
        message = await super().receive()
        if message["type"] == "gathering":
            for part in message.keys() - {"type"}:
                setattr(self, part, message[part])
        return message

    async def catch_up(self):
        """Returns once all that was sent before has come: commands are answered in order."""
        await self.send("sign-out", member=-1)

    @property
    def me(self):
        return self.device["members"][0]

    @property
    def activity(self):
        return self.gathering["activity"]

    @property
    def party(self):
        return self.gathering["party"]

    def row(self, name):
        return next(child for child in self.board["children"] if child["name"] == name)

    async def answer(self, task=0, activity=None, member=None, **answer):
        where = {"activity": activity or self.activity["number"], "task": task}
        where |= {"id": answer.pop("id")} if "id" in answer else {}
        return await self.send("answer", member=member or self.me["id"], answer=answer, **where)


class Gathering:
    def __init__(self, site, code):
        self.site, self.code = site, code
        self.leader = None

    @classmethod
    async def open(cls, site, kind="class", name="Teacher", roster=None):
        body = {"kind": kind, "name": name, "token": token_of(name), "roster": roster}
        async with site.http.post("/api/gatherings", json=body) as response:
            assert response.status == 201, await response.text()
            gathering = cls(site, (await response.json())["code"])
        gathering.leader = await gathering.connect(name)
        return gathering

    async def connect(self, name):
        member = Member(await self.site.http.ws_connect(f"/g/{self.code}/socket"), name)
        await member.socket.send_json({"type": "hello", "protocol": 1, "token": token_of(name)})
        await member.until(lambda: member.device)
        return member

    async def join(self, names):
        members = []
        for name in names.split() if isinstance(names, str) else names:
            members.append(await self.connect(name))
            await members[-1].do("join", name=name)
        return members

    async def get(self, path, name="Teacher"):
        headers = {"Authorization": f"Bearer {token_of(name)}"}
        return await self.site.http.get(f"/g/{self.code}/{path}", headers=headers)

    async def card_of(self, member, asker="Teacher"):
        (card,) = await (await self.get(f"cards.json?member={member}", asker)).json()
        return card["card"]

    async def table_of(self, member):
        await member.until(lambda: member.me["table"])
        return await self.site.connect(member.me["table"]["code"], member.name)


async def catch_up(*members):
    await asyncio.gather(*(member.catch_up() for member in members))


def setup_of(task):
    return Setup(task["setup"]["positions"], task["setup"]["rings"], task["setup"]["players"])


def right_number(task):
    """By the arithmetic that the lesson teaches, and not by the code that marks."""
    size, rings, (seat,) = (task["setup"][key] for key in ("positions", "rings", "players"))
    topic = task.get("topic") or task["task"]
    if topic == "remainder":
        return rings % size
    if topic in ("steer", "fewest"):
        return (seat - rings) % size
    return (rings + task.get("passes", 0) - 1) % size + 1


def right_answer(task):
    if task["type"] == "carousel-number":
        return {"number": right_number(task)}
    if task["task"] == "predict":
        return {"number": right_number(task), "rides": [task["taking"]]}
    ways = sorted(ways_to_win(setup_of(task)), key=lambda way: way.count("P"))
    if task["task"] == "every" or not ways:
        return {"rides": ways, "no_more": True}
    assert play_to_end(setup_of(task), ways[0]).winner == task["setup"]["players"][0]
    return {"rides": ways[:1], "number": right_number(task) if task["task"] == "fewest" else None}


async def ride_to_the_end(clock, *tables, passes=None):
    """The phones at one ride take unless `passes` says so, and the clock runs for the others."""
    while not tables[0].play["over"]:
        for table in tables:
            await table.send("remove", member=-1)
            play, seats = table.play, table.room["lineup"]
            mine = [n for n, p in enumerate(seats) if table.member in (p["id"], p["owner"])]
            places = [play["places"][n] for n in mine]
            if play["awaiting_claim"] and play["claimant"] in places:
                await table.do("ride-on", turn=play["turn"])
            elif play["may_take"] and play["position"] in places:
                is_pass = passes and play["may_pass"] and await passes(play)
                await table.do("pass-silver" if is_pass else "take-ring", turn=play["turn"])
        if not clock.searches:
            clock.advance(1_300)


async def follow_hints(clock, *tables):
    """Phones at rounds of Fringers pass what the hints say and mind the sand, until all is over."""
    while playing := [table for table in tables if table.play["phase"] in ("dealt", "running")]:
        moved = await asyncio.gather(*map(_follow_hint, playing))
        if not clock.searches:
            clock.advance(50 if any(moved) else 1_000)


async def _follow_hint(table):
    await table.send("set-paused", paused=False)  # It also brings the sand up to date.
    sand = table.play["hourglass"]
    if sand and sand["left_ms"] < 5_000:
        await table.send("turn-hourglass", spare_rings=sand["spare_rings"])
    hint = (await table.send("ask-hint")).get("hint")
    if not hint or hint["giver"] != table.member:
        return False
    move = {key: hint[key] for key in ("finger", "ring", "receiver", "target")}
    return (await table.send("pass-ring", **move))["type"] == "done"
