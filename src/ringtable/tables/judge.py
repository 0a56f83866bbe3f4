"""Who may do what: each command becomes one event, or is refused."""

from dataclasses import replace
from random import Random

from msgspec import UNSET

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.tables import commands, events
from ringtable.tables.messages import Command, Event
from ringtable.tables.names import tidy_name
from ringtable.tables.room import Member, Room
from ringtable.tables.seat_consent import deciders, seat_holder
from ringtable.tables.table import Table
from ringtable.tables.turns import next_seats

HOST_ASKED_AGAIN_MS = 60_000
"""How long a host who has answered is not asked again."""


def judge_join(table: Table, typed_name: str, key: str) -> events.Joined:
    room = table.room
    require(not (room.locked or room.in_gathering), Refusal.LOCKED)
    seated = room.has_free_seat and not room.lineup
    return events.Joined(room.next_member, _new_member_name(table, typed_name), seated, key=key)


def judge(table: Table, command: Command, sender: Member, now: int, rng: Random) -> Event:
    if isinstance(command, commands.RoomCommand):  # Spares a move the slow checks against unions.
        require(
            not table.room.in_gathering or _is_left_to_players(table, command), Refusal.NOT_HOST
        )
        if isinstance(command, commands.HostCommand):
            require(sender.id == table.room.host, Refusal.NOT_HOST)
            return _judge_host(table, command, sender, rng)
        if isinstance(command, commands.AcceptOffer):
            return _judge_offer(table, sender, rng)
        if isinstance(command, commands.MemberCommand):
            return _judge_member(table, command, sender, now)
    if (play := table.shown_play) is None:
        raise RefusalError(Refusal.NOT_IN_PLAY)
    if not table.room.seats_played_by(sender.id):
        return play.judge_watcher(command, sender.id, table.play_time(now))
    return play.judge(command, _playing_seats(table, sender), table.play_time(now))


def judge_hint(table: Table, key: str) -> tuple[int, ...]:
    """The seats for which the holder of a token may have a hint."""
    if (sender := table.room.member_with_key(key)) is None:
        raise RefusalError(Refusal.NOT_A_MEMBER)
    require(table.room.driver.gives_hints(table.room.options), Refusal.NO_HINTS)
    require(table.running_play, Refusal.NOT_IN_PLAY)
    return _playing_seats(table, sender)


def judge_consent(table: Table, key: str, member_id: int, asker_key: str) -> events.SeatHandedOver:
    """What happens if the holder of `key` agrees to a request for a seat."""
    if (sender := table.room.member_with_key(key)) is None:
        raise RefusalError(Refusal.NOT_A_MEMBER)
    holder = seat_holder(table, member_id, asker_key)
    require(sender.id in deciders(table.room, holder, asker_key), Refusal.NOT_YOURS_TO_ANSWER)
    return events.SeatHandedOver(holder.id, asker_key)


def _is_left_to_players(table: Table, command: Command) -> bool:
    """In a gathering they only deal with absences. A pause of any other game is the leader's."""
    pauses = isinstance(command, commands.SetPaused) and table.needs_players
    return pauses or isinstance(command, commands.SeatStandIn)


def _playing_seats(table: Table, sender: Member) -> tuple[int, ...]:
    if not (seats := table.room.seats_played_by(sender.id)):
        raise RefusalError(Refusal.NOT_SEATED)
    if table.room.paused:
        raise RefusalError(Refusal.PAUSED)
    return seats


def _judge_host(table: Table, command: commands.HostCommand, host: Member, rng: Random) -> Event:
    room = table.room
    match command:
        case commands.AddBot(skill=skill):
            require(room.has_free_seat, Refusal.SEATS_FULL)
            taken = {member.name for member in room.members}
            name = min(room.driver.bot_names(skill), key=taken.__contains__)
            return events.Joined(room.next_member, _new_member_name(table, name), True, bot=skill)
        case commands.OrderSeats(seats=seats):
            require(sorted(seats) == sorted(room.seats), Refusal.SEATS_CHANGED)
            return events.SeatsChanged(seats)
        case commands.SetOptions(options=options):
            require(type(options) is type(room.options), Refusal.WRONG_GAME)
            require(not table.running_play, Refusal.IN_PLAY)
            return events.OptionsChanged(room.driver.changed_options(options, room.options))
        case commands.SetLocked(locked=locked):
            return events.LockChanged(locked)
        case commands.SetByTurns(by_turns=by_turns):
            return events.ByTurnsChanged(by_turns)
        case commands.HandOverHost(member=member_id):
            member = _find(table, member_id)
            require(member.key is not None and member.away_since is None, Refusal.CANNOT_HOST)
            return events.HostHandedOver(member_id)
        case commands.StayHost():
            require(room.host_request is not None, Refusal.NO_SUCH_REQUEST)
            return events.HostStayed()
        case commands.ReturnToLobby():
            require(room.lineup, Refusal.NOT_IN_PLAY)
            return events.ReturnedToLobby()
        case commands.Start(afresh=afresh):
            seats = next_seats(room)
            _require_startable(table, replace(room, seats=seats), host)
            previous = None if afresh else table.play
            opening = room.driver.draw_opening(room.options, len(room.seats), previous, rng)
            return events.Started(opening, afresh, UNSET if seats == room.seats else seats)


def _judge_member(table: Table, command: commands.MemberCommand, sender: Member, now: int) -> Event:
    room = table.room
    match command:
        case commands.AddGuest(name=name):
            require(room.driver.seats_on_one_device > 1, Refusal.WRONG_GAME)
            require(not room.locked or sender.id == room.host, Refusal.LOCKED)
            require(_has_seat_for(room, sender), Refusal.SEATS_FULL)
            return events.Joined(
                room.next_member, _new_member_name(table, name), True, owner=sender.id
            )
        case commands.Rename(name=name, member=member_id):
            return _judge_rename(table, sender, _subject(table, sender, member_id), name)
        case commands.ChooseLook(look=look, member=member_id):
            member = sender if member_id is None else _find(table, member_id)
            require(member.controller == sender.id, Refusal.NOT_SEATED)
            require(look < room.driver.looks, Refusal.WRONG_GAME)
            return events.LookChosen(member.id, look)
        case commands.AskToHost():
            if sender.id == room.founder != room.host:
                return events.HostHandedOver(sender.id)
            _require_may_ask_to_host(table, sender, now)
            return events.HostAsked(sender.id)
        case commands.SeatStandIn(member=member_id, skill=skill):
            _require_player_or_host(table, sender)
            member = _find(table, member_id)
            require(room.away_since(member) is not None, Refusal.NOT_AWAY)
            return events.StandInSeated(member.controller, skill)
        case commands.Remove(member=member_id):
            _subject(table, sender, member_id)
            require(not (table.running_play and room.seats_played_by(member_id)), Refusal.IN_PLAY)
            return events.Removed(member_id)
        case commands.SetSeated(seated=seated, member=member_id):
            member = _subject(table, sender, member_id)
            moved = member.id
            if not seated:
                return events.SeatsChanged(tuple(m for m in room.seats if m != moved))
            require(moved in room.seats or _has_seat_for(room, member), Refusal.SEATS_FULL)
            return events.SeatsChanged(tuple(dict.fromkeys((*room.seats, moved))))
        case commands.SetTakesTurns(takes_turns=takes_turns):
            return events.TakesTurnsChanged(sender.id, takes_turns)
        case commands.SetReady(ready=ready):
            return events.ReadyChanged(sender.id, ready)
        case commands.SetPaused(paused=paused):
            require(table.running_play, Refusal.NOT_IN_PLAY)
            _require_player_or_host(table, sender)
            require(paused or not table.missing_players(), Refusal.PLAYERS_AWAY)
            return events.PauseChanged(paused)


def _has_seat_for(room: Room, member: Member) -> bool:
    """At the table, and on the member's device."""
    sharing = sum(player.controller == member.controller for player in room.seated)
    return room.has_free_seat and sharing < room.driver.seats_on_one_device


def _judge_offer(table: Table, sender: Member, rng: Random) -> events.Started:
    room, play = table.room, table.shown_play
    require(play is not None, Refusal.NOT_IN_PLAY)
    _require_startable(table, room, sender)
    require(next_seats(room) == tuple(p.id for p in room.lineup), Refusal.SEATS_CHANGED)
    offer = room.driver.offered_game(room.options, play, room.seats_played_by(sender.id), rng)
    if offer is None:
        raise RefusalError(Refusal.NOT_HOST)
    options, opening = offer
    return events.Started(opening, options=options, stage=room.stage or UNSET)


def _judge_rename(table: Table, sender: Member, member: Member, typed_name: str) -> Event:
    room = table.room
    name = tidy_name(typed_name, (other.name for other in room.members if other is not member))
    if sender.id != room.host:
        require(not member.named_by_host, Refusal.NAMED_BY_HOST)
    elif member is not sender or member.named_by_host:
        return events.RenamedByHost(member.id, name)
    return events.Renamed(member.id, name)


def _require_may_ask_to_host(table: Table, sender: Member, now: int) -> None:
    room = table.room
    require(sender.id != room.host, Refusal.CANNOT_HOST)
    plays_next = sender.id in room.seats and not table.running_play
    require(plays_next or room.seats_played_by(sender.id), Refusal.NOT_SEATED)
    require(not table.is_against_the_clock, Refusal.IN_PLAY)
    has_waited = room.host_stayed_at is None or now >= room.host_stayed_at + HOST_ASKED_AGAIN_MS
    require(has_waited and not room.host_request, Refusal.JUST_ASKED)


def _require_startable(table: Table, room: Room, host: Member) -> None:
    require(not table.running_play, Refusal.IN_PLAY)
    require(table.seq < limits.MAX_ENTRIES_TO_START, Refusal.TABLE_WORN_OUT)
    require(len(room.seats) >= room.driver.min_seats, Refusal.TOO_FEW_PLAYERS)
    require(not any(map(room.is_missing, room.seated)), Refusal.PLAYERS_AWAY)
    if reason := room.why_unplayable:
        raise RefusalError(reason)
    is_rematch = bool(room.lineup)
    unready = [p for p in room.seated if p.key and not (p.ready or p.stand_in or p is host)]
    require(is_rematch or not unready, Refusal.PLAYERS_NOT_READY)


def _require_player_or_host(table: Table, sender: Member) -> None:
    room = table.room
    require(room.seats_played_by(sender.id) or sender.id == room.host, Refusal.NOT_SEATED)


def _subject(table: Table, sender: Member, member_id: int | None) -> Member:
    """Whom a command is about: the sender, their guest, or for the host anybody."""
    member = sender if member_id is None else _find(table, member_id)
    require(sender.id in (table.room.host, member.controller), Refusal.NOT_HOST)
    return member


def _find(table: Table, member_id: int) -> Member:
    if (member := table.room.member(member_id)) is None:
        raise RefusalError(Refusal.NO_SUCH_MEMBER)
    return member


def _new_member_name(table: Table, typed_name: str) -> str:
    members = table.room.members
    require(len(members) < limits.MAX_MEMBERS, Refusal.TABLE_FULL)
    return tidy_name(typed_name, (member.name for member in members))
