"""Takes the name and answers of whoever was removed out of a gathering's log."""

from collections.abc import Set

from msgspec import structs

from ringtable.gatherings.events import Erased, MemberEvent
from ringtable.plugins.game_set import GameSet
from ringtable.store.interface import Lease, Store
from ringtable.tables.events import encode_entry


async def erase_members(games: GameSet, store: Store, lease: Lease, members: Set[int]) -> None:
    """The log folds to the same gathering as before. Raises StoreError."""
    marks = [b'"member":%d' % member for member in members]
    erased = {}
    for seq, stored in enumerate(await store.load(lease.code), 1):
        if any(mark in stored for mark in marks):  # Decoding all would hold other tables up.
            entry = games.decode_gathering_entry(stored)
            if isinstance(entry.event, MemberEvent) and entry.event.member in members:
                erased[seq] = encode_entry(structs.replace(entry, event=Erased()))
    await store.overwrite(lease, lease.code, erased)
