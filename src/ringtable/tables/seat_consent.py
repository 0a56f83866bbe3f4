"""Who may agree that a seat moves to another device.

Anybody who has the code can join, sit down, and even become host while the others are away. So none
of these is enough: otherwise a stranger could agree to their own request, with a second token.
"""

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.tables.room import Member, Room
from ringtable.tables.table import Table


def seat_holder(table: Table, member_id: int, asker_key: str) -> Member:
    """The person whose place the holder of a token may ask for. Raises RefusalError."""
    room = table.room
    holder, asker = room.member(member_id), room.member_with_key(asker_key)
    if holder is None or holder.key in (None, asker_key) or room.in_gathering:
        raise RefusalError(Refusal.NO_SUCH_MEMBER)
    if asker and table.running_play and room.seats_played_by(asker.id):
        raise RefusalError(Refusal.IN_PLAY)
    return holder


def deciders(room: Room, holder: Member, asker_key: str) -> tuple[int, ...]:
    """Those who are here, and may agree or refuse."""
    here = (m for m in room.members if m.key not in (None, asker_key) and m.away_since is None)
    return tuple(member.id for member in here if _may_decide_for(room, member, holder))


def _may_decide_for(room: Room, member: Member, holder: Member) -> bool:
    if member.id in (holder.id, room.founder) or member.id in holder.played_with:
        return True
    if member.id < holder.id and member.played_with:
        return True
    if room.games_started or member.id not in room.seats:
        return False
    # Before the first game, all that tells a friend from a stranger is when they came.
    saw_them_leave = holder.away_since is not None and member.joined_at <= holder.away_since
    return member.id < holder.id or saw_them_leave
