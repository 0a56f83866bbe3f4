"""Somebody who acts at random on what their phone last showed, over a bad line."""

from collections import Counter

import msgspec

from ringtable.store.interface import StoreError
from tests.support.party import ANY_COMMAND
from tests.support.tables import FakeConnection


class Player:
    def __init__(self, name, code, rng):
        self.name, self.code, self._rng = name, code, rng
        self.table = self.connection = None
        self.key = None
        """At a gathering's table."""
        self.member = self.room = self.play = self.seq = None
        self.commands, self.answers, self.sendings = {}, {}, Counter()
        self.seen = []
        self.to_answer = []
        self.is_looking = True
        self.has_joined = False
        self.on_the_way = []
        """Each with the line that it travels on, which may have been given up since."""
        self._dead_lines = []
        self._is_connecting = False

    async def connect(self, registry):
        if self.connection or self._is_connecting:
            return
        self._is_connecting = True
        try:
            self.table = await registry.find(self.code)
        except StoreError:
            return
        finally:
            self._is_connecting = False
        self.connection = FakeConnection(self.name, self._answer_ping)
        self.connection.key = self.key or self.connection.key
        self.table.attach(self.connection)
        self.table.note_attention(self.connection, looking=self.is_looking)
        for command_id in self.commands:
            if command_id not in self.answers:
                self._send(command_id)

    def drop(self):
        """Whatever is unread is lost, and the server learns of it later."""
        if self.connection:
            self._dead_lines.append((self.table, self.connection))
            self.connection = None

    def _answer_ping(self, connection):
        if connection is self.connection:
            self.table.hear(connection)

    def look_away_or_back(self):
        self.is_looking = not self.is_looking or self._rng.random() < 0.6
        if self.connection:
            self.table.note_attention(self.connection, looking=self.is_looking)

    def miss_a_ping(self):
        for table, connection in self._dead_lines or [(self.table, self.connection)]:
            if connection:
                table.note_silence(connection)

    def close_dead_lines(self):
        while self._dead_lines:
            table, connection = self._dead_lines.pop()
            connection.disconnect()
            table.detach(connection)

    def act(self):
        if chosen := self.room and self._next_command():
            command_id = f"{self.name}-{len(self.commands)}"
            self.commands[command_id] = {"id": command_id, **chosen}
            self._send(command_id)

    def resend(self):
        if self.commands:
            self._send(self._rng.choice(list(self.commands)[-8:]))

    def deliver(self):
        """In any order."""
        if self.on_the_way:
            table, connection, command = self.on_the_way.pop(
                self._rng.randrange(len(self.on_the_way))
            )
            if not connection.is_disconnected:
                table.hear(connection)
                table.submit(connection, self.decode(command))

    def decode(self, command):
        return msgspec.convert(command, ANY_COMMAND)

    def read(self):
        if self.connection and self.connection.is_disconnected:
            self.drop()
        while self.connection and self.connection.inbox:
            self.take_in(self.connection.inbox.pop(0))

    def take_in(self, message):
        if message["type"] == "identity":
            self.member = message["member"]
        elif message["type"] == "seat-requests":
            self.to_answer = message["to_answer"]
        elif message["type"] == "state":
            self.seq, self.play = message["seq"], message["play"]
            self.room = message.get("room", self.room)
            self.seen.append((self.seq, self.member, self.room, self.play))
        else:
            self.answers.setdefault(message["id"], []).append(message)

    def _send(self, command_id):
        if self.connection:
            self.sendings[command_id] += 1
            self.on_the_way.append((self.table, self.connection, self.commands[command_id]))

    def _next_command(self):
        room, play, pick = self.room, self.play, self._rng.choice
        somebody = pick(room["members"])["id"]
        if self.member is None:
            if self.name.endswith("2") or (self.has_joined and self._rng.random() < 0.8):
                return {"type": "ask-for-seat", "member": somebody}
            return {"type": "join", "name": self.name}
        self.has_joined = True
        if self.to_answer and self._rng.random() < 0.1:
            number = pick(self.to_answer)["number"]
            return {"type": "answer-seat-request", "number": number, "agree": pick([True, False])}
        if self._rng.random() < 0.12:
            choices = [
                {"type": "rename", "name": pick("XYZ"), "member": somebody},
                {"type": "set-seated", "seated": self._rng.random() < 0.8, "member": somebody},
                {"type": "hand-over-host", "member": somebody},
                {"type": "ask-to-host"},
                {"type": "stay-host"},
                {"type": "rename", "name": pick("XYZ")},
                {"type": "set-paused", "paused": True},
            ]
            return pick(choices if play else [*choices, {"type": "add-bot", "skill": "novice"}])
        if not play or play.get("over") or play.get("phase") in ("won", "lost"):
            if self.member == room["host"]:
                return {"type": "start"}
            return None if play else {"type": "set-ready", "ready": True}
        if room["paused"] and room["waiting_for"]:
            return {"type": "seat-stand-in", "member": pick(room["waiting_for"]), "skill": "novice"}
        if room["paused"]:
            return {"type": "set-paused", "paused": False}
        seat = next((n for n, p in enumerate(room["lineup"], 1) if p["id"] == self.member), None)
        if seat is None:
            return None
        return self._pass_or_turn(seat) if room["game"] == "fringers" else self._ride()

    def _pass_or_turn(self, seat):
        hand, sand, pick = self.play["hands"][seat - 1], self.play["hourglass"], self._rng.choice
        held = [(finger, stack[-1]) for finger, stack in enumerate(hand["stacks"], 1) if stack]
        if sand["left_ms"] < sand["capacity_ms"] / 2 or not held:
            return {"type": "turn-hourglass", "spare_rings": sand["spare_rings"]}
        finger, ring = pick(held)
        where = {"receiver": hand["left"] or 1, "target": self._rng.randint(1, 5)}
        return {"type": "pass-ring", "finger": finger, "ring": ring, **where}

    def _ride(self):
        kinds = ["take-ring", "take-ring", "pass-silver"]
        if self.play["awaiting_claim"]:
            kinds = ["ride-on", "make-claim"]
        return {"type": self._rng.choice(kinds), "turn": self.play["turn"]}
