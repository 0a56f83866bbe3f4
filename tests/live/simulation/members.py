"""A device at a gathering, and at whichever table it is sent to, over a bad line."""

import json

from ringtable.games import GAMES
from ringtable.store.interface import StoreError
from tests.live.simulation.players import Player
from tests.support.gatherings import right_answer
from tests.support.tables import FakeConnection


class _Seat:
    """Stands in for the registry of tables, and lets in as the server's socket does."""

    def __init__(self, registry, player):
        self._registry, self._player = registry, player

    async def find(self, code):
        gathering = await self._registry.find(code[:6])
        found = await gathering.tables.find(code, FakeConnection(self._player.name).device)
        if found is None:
            raise StoreError("the table has closed")
        table, self._player.key = found
        return table


class Member(Player):
    """Its `table` is the live gathering, and its `rider` plays at the table that it is sent to."""

    def __init__(self, name, code, rng):
        super().__init__(name, code, rng)
        self.parts = {}
        self.rider = None
        self.cards = {}

    def decode(self, command):
        return GAMES.decode_gathering_message(json.dumps(command))

    async def connect(self, registry):
        await super().connect(registry)
        if self.rider:
            await self.rider.connect(_Seat(registry, self.rider))

    def drop(self):
        super().drop()
        if self.rider:
            self.rider.drop()

    def take_in(self, message):
        if message["type"] != "gathering":
            super().take_in(message)
            return
        self.room = self.parts = self.parts | message
        self.seq = message["seq"]
        tables = [member["table"] for member in self.parts["device"]["members"] if member["table"]]
        code = tables[0]["code"] if tables else None
        if code != (self.rider and self.rider.code):
            if self.rider:
                self.rider.drop()
                self.rider.close_dead_lines()
            self.rider = code and Player(self.name, code, self._rng)

    def _next_command(self):
        gathering, device, pick = self.parts["gathering"], self.parts["device"], self._rng.choice
        if device["leads"] and (self._rng.random() < 0.1 or not gathering["activity"]):
            return self._lead_party() if gathering["party"] else self._lead_class()
        if device["is_leader"]:
            return None
        if not device["members"]:
            if self.cards and self._rng.random() < 0.3:
                return {"type": "show-card", "card": pick(sorted(self.cards.values()))}
            if device["free_names"] and self._rng.random() < 0.7:
                return {"type": "pick-name", "member": pick(device["free_names"])["id"]}
            return {"type": "join", "name": self.name}
        me = pick(device["members"])
        if self._rng.random() < 0.02:
            share = {"type": "join", "name": f"{self.name}2", "share": True}
            return pick([share, {"type": "sign-out", "member": me["id"]}])
        if me["table"] and me["table"]["is_over"]:
            return {"type": "play-again", "table": me["table"]["code"]}
        sets = [
            each
            for each in (gathering["activity"], *gathering["homework"])
            if each and each["tasks"]
        ]
        if not sets:
            return None
        activity = pick(sets)
        number = self._rng.randrange(len(activity["tasks"]))
        answer = right_answer(activity["tasks"][number])
        if answer.get("number") is not None:
            answer["number"] = pick([answer["number"], 1, 2, 3])
        where = {"activity": activity["number"], "task": number}
        return {"type": "answer", "member": me["id"], "answer": answer, **where}

    def _lead_class(self):
        pick, activity = self._rng.choice, self.parts["gathering"]["activity"]
        somebody = pick(self.parts["board"]["children"] or [{"id": 1}])["id"]
        if not activity or self._rng.random() < 0.12:
            return pick([
                {"type": "begin", "kind": "pairs"},
                {"type": "begin", "kind": "pairs"},
                {"type": "begin-step", "step": self._rng.randrange(9)},
                {"type": "begin", "kind": "homework", "topic": "lesson"},
            ])  # fmt: skip
        return pick([
            {"type": "set-paused", "paused": self._rng.random() < 0.3},
            {"type": "set-paused", "paused": False},
            {"type": "rename", "member": somebody, "name": pick("XYZ")},
            {"type": "project", "member": somebody},
            {"type": "reveal", "activity": activity["number"], "stage": "working"},
            {"type": pick(["remove", "reissue-card", "free-name"]), "member": somebody},
        ])  # fmt: skip

    def _lead_party(self):
        party, pick = self.parts["gathering"]["party"], self._rng.choice
        if not party["team_points"]:
            return {"type": "split"}
        if self._rng.random() < 0.6:
            return {"type": "begin", "kind": "race"}
        return pick([
            {"type": "split"},
            {"type": "move", "member": pick(party["guests"])["id"], "team": pick([1, 2])},
            {"type": "remove", "member": pick(party["guests"])["id"]},
            {"type": "end", "activity": party["races"]},
        ])  # fmt: skip
