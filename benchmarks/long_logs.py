"""A table and a class whose logs are about as long as they may be."""

from contextlib import AsyncExitStack
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import cast

from ringtable.core import limits
from ringtable.fringers.table.messages import PassRing
from ringtable.fringers.table.options import FringersOptions
from ringtable.fringers.table.play import COUNTDOWN_MS, FringersPlay
from ringtable.games import GAMES
from ringtable.gatherings.draft import GatheringDraft
from ringtable.gatherings.events import ActivityBegun, Answered, GatheringEntry, Try
from ringtable.gatherings.protocol import NewGathering
from ringtable.store.opening import open_folder
from ringtable.tables.commands import ReturnToLobby, Start
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.messages import Command
from ringtable.tables.protocol import NewTable, token_key

TABLE, CLASS = "BFHJ", "BFHJKL"
TOKEN = "t" * 32
"""Of the host and the teacher."""
ROUNDS = 20
TABLE_ENTRIES = 39_000
ROSTER = tuple(f"Child {number}." for number in range(limits.MAX_MEMBERS))


async def store_long_logs(folder: Path) -> None:
    async with AsyncExitStack() as stack:
        store = open_folder(folder)
        stack.push_async_callback(store.close)
        await store.create(TABLE, _table_log())
        await store.create(CLASS, _class_log())


def _table_log() -> list[bytes]:
    rng, key, options = Random(1), token_key(TOKEN), FringersOptions(timer="none")
    request = NewTable("fringers", "Ada", TOKEN, options=options, guests=("Bo", "Cy"))
    draft = Draft.open_table(GAMES.drivers["fringers"], request, key, rng)
    draft.note_presence({key}, 0)

    def do(command: type[Command], *fields: object, **more: object) -> None:
        draft.submit(key, command(*fields, id=str(draft.seq), **more), draft.table.at + 1)

    for number in range(1, ROUNDS + 1):
        do(Start)
        draft.catch_up(draft.table.at + COUNTDOWN_MS)
        while draft.seq < TABLE_ENTRIES * number // ROUNDS - 1:
            position = cast(FringersPlay, draft.table.play).position
            giver, finger, *onto = rng.choice(position.legal_moves())
            do(PassRing, finger, position.top_ring(giver, finger), *onto, seat=giver)
        do(ReturnToLobby)
    return [*map(encode_entry, draft.entries)]


def _class_log() -> list[bytes]:
    rng, game = Random(1), GAMES.gatherings["class"]
    assert game.classwork
    request = NewGathering(kind="class", name="4b", token=TOKEN, roster=ROSTER)
    entries = GatheringDraft.open(game, request, rng).entries
    tasks = game.classwork.draw_set("lesson", rng)
    each = (limits.MAX_ENTRIES - len(entries)) // limits.MAX_ACTIVITIES - 1
    for number in range(1, limits.MAX_ACTIVITIES + 1):
        tries = islice(product(range(len(tasks)), range(1, len(ROSTER) + 1)), each)
        entries.append(GatheringEntry(number, ActivityBegun("set", "lesson", tasks)))
        for task, child in tries:
            entries.append(GatheringEntry(number, Answered(child, number, Try(task, "1", "right"))))
    return [*map(encode_entry, entries)]
