"""What clients are told about the room. It holds no tokens, and no digests of them."""

from typing import Any

from msgspec import Struct

from ringtable.tables.advisor import Skill
from ringtable.tables.messages import GameName, GameOptions, GameView
from ringtable.tables.room import Member, Room
from ringtable.tables.table import Table
from ringtable.tables.turns import swaps


class MemberView(Struct, frozen=True):
    id: int
    name: str
    owner: int | None
    bot: Skill | None
    stand_in: Skill | None
    ready: bool
    present: bool
    takes_turns: bool = True
    look: int | None = None


class RoomView(Struct, frozen=True):
    game: GameName
    options: GameOptions
    unplayable: str | None
    standing: Any
    min_seats: int
    max_seats: int
    members: tuple[MemberView, ...]
    host: int | None
    founder: int | None
    asks_to_host: int | None
    locked: bool
    seats: tuple[int, ...]
    lineup: tuple[MemberView, ...]
    games_started: int
    paused: bool
    waiting_for: tuple[int, ...]
    by_turns: bool = False
    next_in: tuple[int, ...] = ()
    """The watchers whom a rematch brings in, if the table plays by turns."""
    stage: int | None = None
    stages: int = 1


def room_view(table: Table) -> RoomView:
    room = table.room
    return RoomView(
        game=room.driver.name,
        options=room.driver.shown_options(room.options),
        unplayable=room.why_unplayable,
        standing=None if room.lineup else room.driver.standing(room.options, table.play),
        min_seats=room.driver.min_seats,
        max_seats=room.driver.max_seats,
        members=tuple(_member_view(room, member) for member in room.members),
        host=room.host,
        founder=room.founder,
        asks_to_host=room.host_request.member if room.host_request else None,
        locked=room.locked,
        seats=room.seats,
        lineup=tuple(_member_view(room, room.member(p.id) or p) for p in room.lineup),
        games_started=room.games_started,
        paused=room.paused,
        waiting_for=tuple(player.id for player in table.missing_players() if room.paused),
        stage=room.stage,
        stages=room.driver.solo_stages,
        by_turns=room.by_turns,
        next_in=tuple(swaps(room).values()),
    )


def viewpoint(table: Table, member: int | None) -> tuple[int, ...]:
    """The seats whose secrets a member sees. Those with the same viewpoint share one view."""
    secrets = table.shown_play and table.shown_play.has_secrets
    return table.room.seats_played_by(member) if member and secrets else ()


def play_view(table: Table, now: int, seats: tuple[int, ...] = ()) -> GameView | None:
    play = table.shown_play
    return play.view(table.play_time(now), seats) if play else None


def _member_view(room: Room, member: Member) -> MemberView:
    ready = member.ready or member.key is None or member.id == room.host
    return MemberView(
        id=member.id,
        name=member.name,
        owner=member.owner,
        bot=member.bot,
        stand_in=None if member.bot else room.bot_for(member),
        ready=ready or bool(member.stand_in),
        present=room.away_since(member) is None,
        takes_turns=member.takes_turns,
        look=member.look,
    )
