"""Who is at a table, who sits where, and who is host."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

from ringtable.tables import events
from ringtable.tables.advisor import Skill
from ringtable.tables.driver import AnyDriver
from ringtable.tables.messages import GameOptions


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    key: str | None
    owner: int | None
    bot: Skill | None
    joined_at: int
    stand_in: Skill | None = None
    ready: bool = False
    away_since: int | None = None
    named_by_host: bool = False
    played_with: frozenset[int] = frozenset()
    """The players of every game that began while this member was here to play it."""
    takes_turns: bool = True
    """False for whoever has given up a seat, or wants none."""
    streak: int = 0
    """How many games in a row they have played or, below 0, watched."""
    look: int | None = None
    """None for a bot, and in a game that has no looks."""

    @property
    def controller(self) -> int:
        """The member whose phone plays for this one."""
        return self.id if self.owner is None else self.owner


class HostRequest(NamedTuple):
    member: int
    at: int


@dataclass(frozen=True)
class Room:
    """Moves do not change it, so the properties that every move reads are cached."""

    driver: AnyDriver
    options: GameOptions
    in_gathering: bool = False
    members: tuple[Member, ...] = ()
    next_member: int = 1
    host: int | None = None
    chosen_host: int | None = None
    """Whom the role was last handed to. They are host whenever they are here."""
    founder: int | None = 1
    """Whoever opened the table, or was handed the host's role by them."""
    host_request: HostRequest | None = None
    host_stayed_at: int | None = None
    former_keys: frozenset[str] = frozenset()
    """Of the devices whose seats were handed to others."""
    locked: bool = False
    by_turns: bool = False
    seats: tuple[int, ...] = ()
    """The members who will play the next game, in seat order."""
    lineup: tuple[Member, ...] = ()
    """The players of the game that is shown, as they were at its start. Empty in the lobby."""
    games_started: int = 0
    stage: int | None = None
    """Of Play now, if the latest game is one."""
    paused: bool = False

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) < self.driver.max_seats

    @property
    def why_unplayable(self) -> StrEnum | None:
        return self.driver.why_unplayable(self.options, len(self.seats))

    @property
    def seated(self) -> tuple[Member, ...]:
        by_id = {member.id: member for member in self.members}
        return tuple(by_id[member] for member in self.seats)

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member_with_key(self, key: str) -> Member | None:
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str | None, Member]:
        return {member.key: member for member in self.members}

    def away_since(self, member: Member) -> int | None:
        controller = self.member(member.controller)
        return controller.away_since if controller else 0

    def bot_for(self, player: Member) -> Skill | None:
        """The skill of the bot that plays this member's seat, if one does."""
        controller = self.member(player.controller)
        return (controller.bot or controller.stand_in) if controller else None

    def is_missing(self, player: Member) -> bool:
        return self.away_since(player) is not None and not self.bot_for(player)

    @cached_property
    def missing_seats(self) -> frozenset[int]:
        return frozenset(seat for seat, p in enumerate(self.lineup, 1) if self.is_missing(p))

    @cached_property
    def next_host(self) -> Member | None:
        """Who should replace the host: the first by rank of those here, unless it is the host."""
        here = (m for m in self.members if m.key and m.away_since is None)
        first = min(here, key=self.rank_as_host, default=None)
        return first if first and first.id != self.host else None

    def rank_as_host(self, member: Member) -> int:
        """The lowest comes first: the chosen host, and then whoever joined earliest."""
        return 0 if member.id == self.chosen_host else member.id

    @cached_property
    def bot_seats(self) -> dict[int, Skill]:
        return {
            seat: skill
            for seat, player in enumerate(self.lineup, 1)
            if (skill := self.bot_for(player))
        }

    def seats_played_by(self, member_id: int) -> tuple[int, ...]:
        return self._seats_by_member.get(member_id, ())

    @cached_property
    def _seats_by_member(self) -> dict[int | None, tuple[int, ...]]:
        seats: dict[int | None, tuple[int, ...]] = {}
        for seat, player in enumerate(self.lineup, 1):
            for member in (player.id, player.owner):
                seats[member] = (*seats.get(member, ()), seat)
        return seats

    def fold(self, event: events.RoomEvent, at: int) -> Self:
        match event:
            case events.Joined():
                return self._joined(event, at)
            case events.Removed(member):
                return self._removed(member)
            case events.SeatHandedOver(member, key):
                return self._handed_over(member, key)
            case events.PresenceChanged(member, present, silent_ms):
                away_since = None if present else at - silent_ms
                return self._change(member, away_since=away_since, stand_in=None)
            case events.StandInSeated(member, skill):
                return self._change(member, stand_in=skill)
            case events.Renamed(member, name):
                return self._change(member, name=name)
            case events.LookChosen(member, look):
                return self._change(member, look=look)
            case events.RenamedByHost(member, name):
                lineup = tuple(replace(p, name=name) if p.id == member else p for p in self.lineup)
                return replace(self._change(member, name=name, named_by_host=True), lineup=lineup)
            case events.ReadyChanged(member, ready):
                return self._change(member, ready=ready)
            case events.HostChanged(member):
                return replace(self, host=member, host_request=None)
            case events.HostHandedOver(member, unanswered):
                founder = member if self.host == self.founder and not unanswered else self.founder
                return replace(
                    self, host=member, chosen_host=member, founder=founder, host_request=None
                )
            case events.HostAsked(member):
                return replace(self, host_request=HostRequest(member, at))
            case events.HostStayed():
                return replace(self, host_request=None, host_stayed_at=at)
            case events.SeatsChanged(seats):
                return self._reseated(seats)
            case events.ByTurnsChanged(by_turns):
                return replace(self, by_turns=by_turns)
            case events.TakesTurnsChanged(member, takes_turns):
                return self._change(member, takes_turns=takes_turns)
            case events.OptionsChanged(options):
                return self._with_options(options)
            case events.LockChanged(locked):
                return replace(self, locked=locked)
            case events.PauseChanged(paused):
                return replace(self, paused=paused)
            case events.Started(seats=seats, options=options, stage=stage):
                room = replace(self, seats=seats or self.seats, options=options or self.options)
                return replace(room, stage=stage or None)._started()
            case events.ReturnedToLobby():
                members = tuple(replace(member, ready=False) for member in self.members)
                return replace(self, members=members, lineup=(), paused=False)
        raise ValueError(f"{event} does not belong in an open table's log")

    def _with_options(self, options: GameOptions) -> Self:
        room = replace(self, options=options)
        before, after = map(self.driver.seat_looks, (self.options, options))
        for player, old, new in zip(self.seated, before, after, strict=False):
            if old != new and not player.bot:
                room = room._change(player.id, look=new)
        return room

    def _first_look(self, *, seated: bool) -> int | None:
        """The seat's own look, or else one that sets the newcomer apart."""
        worn = {member.look for member in (self.seated if seated else self.members)}
        seat_looks = self.driver.seat_looks(self.options)
        of_seat = seat_looks[len(self.seats) :][:1] if seated else ()
        if of_seat and len(set(seat_looks)) == 1:  # They were chosen to be alike.
            return of_seat[0]
        return min((*of_seat, *range(self.driver.looks)), key=worn.__contains__, default=None)

    def _reseated(self, seats: tuple[int, ...]) -> Self:
        moved = {*seats} ^ {*self.seats}
        members = (
            replace(m, takes_turns=m.id in seats) if m.id in moved else m for m in self.members
        )
        return replace(self, members=tuple(members), seats=seats)

    def _started(self) -> Self:
        here = {player.controller for player in self.seated if self.away_since(player) is None}
        members = tuple(
            replace(
                m,
                played_with=m.played_with | here if m.id in here else m.played_with,
                streak=max(m.streak, 0) + 1 if m.id in self.seats else min(m.streak, 0) - 1,
            )
            for m in self.members
        )
        return replace(
            self,
            members=members,
            lineup=self.seated,
            games_started=self.games_started + 1,
            host_request=None,
        )

    def _handed_over(self, member_id: int, key: str) -> Self:
        old_keys = {m.key for m in self.members if m.id == member_id and m.key}
        room = self._change(member_id, key=key)
        room = replace(room, former_keys=(self.former_keys | old_keys) - {key})
        asker = self.member_with_key(key)
        return room._removed(asker.id) if asker else room

    def _joined(self, event: events.Joined, at: int) -> Self:
        look = None if event.bot else self._first_look(seated=event.seated)
        member = Member(event.member, event.name, event.key, event.owner, event.bot, at, look=look)
        return replace(
            self,
            former_keys=self.former_keys - {event.key},
            members=(*self.members, member),
            next_member=member.id + 1,
            host=self.host or (member.id if member.key and not self.in_gathering else None),
            seats=(*self.seats, member.id) if event.seated else self.seats,
        )

    def _removed(self, member_id: int) -> Self:
        members = tuple(m for m in self.members if member_id not in (m.id, m.owner))
        staying = {member.id for member in members}
        request = self.host_request
        people = sorted((m for m in members if m.key), key=lambda m: m.away_since is not None)
        return replace(
            self,
            members=members,
            seats=tuple(member for member in self.seats if member in staying),
            host=self.host if self.host in staying else people[0].id if people else None,
            host_request=request if request and {request.member, self.host} <= staying else None,
            locked=self.locked and bool(people),
        )

    def _change(self, member_id: int, **changes: Any) -> Self:
        members = tuple(replace(m, **changes) if m.id == member_id else m for m in self.members)
        return replace(self, members=members)
