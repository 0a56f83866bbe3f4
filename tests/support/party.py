"""People at a table, with no server in between. A person's name is also their key."""

from itertools import count
from random import Random

import msgspec

from ringtable.core.refusals import RefusalError
from ringtable.games import GAMES
from ringtable.tables.draft import Draft
from ringtable.tables.messages import Command
from ringtable.tables.protocol import NewTable
from ringtable.tables.views import play_view, room_view, viewpoint

ANY_COMMAND = GAMES.wire_type(Command)


class Party:
    def __init__(self, game, names, seed=0, **request):
        host, *guests = names.split()
        self.draft = Draft.open_table(
            GAMES.drivers[game], NewTable(game, host, host, **request), host, Random(seed)
        )
        self.game = game
        self.now = 0
        self.present = {host}
        self._ids = count()
        for name in guests:
            self.join(name)

    @property
    def room(self):
        return room_view(self.draft.table)

    @property
    def play(self):
        return play_view(self.draft.table, self.now)

    def seen_by(self, name):
        table = self.draft.table
        return play_view(table, self.now, viewpoint(table, self.id_of(name)))

    def id_of(self, name):
        return next(member.id for member in self.room.members if member.name == name)

    def names(self, ids):
        by_id = {member.id: member.name for member in self.room.members}
        return " ".join(by_id[member] for member in ids)

    def send(self, sender, kind, **fields):
        """None if the table accepts the command, and otherwise its reason."""
        message = {"type": kind, "id": str(next(self._ids)), **fields}
        try:
            self.draft.submit(sender, msgspec.convert(message, ANY_COMMAND), self.now)
        except RefusalError as refusal:
            return refusal.reason
        return None

    def do(self, sender, kind, **fields):
        assert self.send(sender, kind, **fields) is None

    def join(self, name):
        self.do(name, "join", name=name)
        self.present.add(name)

    def start(self, **options):
        host = self.names([self.room.host])
        self.do(host, "set-options", options={"game": self.game, **options})
        for name in self.present:
            self.do(name, "set-ready", ready=True)
        self.do(host, "start")

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.draft.catch_up(self.now)

    def drops_out(self, name, seconds_ago=0):
        self.present.discard(name)
        self.draft.note_presence(self.present, self.now, {name: self.now - seconds_ago * 1000})

    def agrees(self, name, holder, asker):
        """None if the holder's seat is the asker's now, and otherwise the reason."""
        try:
            self.draft.hand_over(name, str(next(self._ids)), self.id_of(holder), asker, self.now)
        except RefusalError as refusal:
            return refusal.reason
        self.comes_back(asker)
        return None

    def comes_back(self, name):
        self.present.add(name)
        self.draft.note_presence(self.present, self.now)
