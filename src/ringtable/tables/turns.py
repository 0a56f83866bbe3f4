"""At a full table, watchers can come in by turns."""

from ringtable.tables.room import Room


def swaps(room: Room) -> dict[int, int]:
    """For each player who would make way at a rematch, the watcher who would get the seat.

    Those who have waited longest come first. Bots go first, then whoever is away, and then those
    who have played longest.
    """
    if room.has_free_seat or not room.lineup:
        return {}
    watchers = (m for m in room.members if m.id not in room.seats and not m.bot)
    waiting = [m for m in watchers if m.takes_turns and room.away_since(m) is None]
    waiting.sort(key=lambda member: member.streak)
    players = [player for player in room.seated if player.streak > 0]
    players.sort(key=lambda p: (not p.bot, room.away_since(p) is None, -p.streak, -p.id))
    return {player.id: watcher.id for player, watcher in zip(players, waiting, strict=False)}


def next_seats(room: Room) -> tuple[int, ...]:
    changes = swaps(room) if room.by_turns else {}
    return tuple(changes.get(member, member) for member in room.seats)
