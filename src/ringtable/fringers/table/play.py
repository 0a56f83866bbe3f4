"""One round at a table: the countdown, the passes, the calls and the hourglass."""

import dataclasses
from collections.abc import Callable
from functools import partial
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.fringers import Level, Move, Pass, Reason, Round, ToTimer
from ringtable.fringers.calls import Calls, passed_on, still_open, with_call
from ringtable.fringers.hourglass import Hourglass
from ringtable.fringers.moves import cached_pass
from ringtable.fringers.rings import COLOURS
from ringtable.fringers.series import Series, SeriesRound
from ringtable.fringers.table import difficulty, messages, views
from ringtable.fringers.table.analysis import find_par, rehearse_deal
from ringtable.fringers.table.awards import LAST_MOMENT_MS, Deed, Deeds, deeds_in
from ringtable.fringers.table.evening import Evening
from ringtable.fringers.table.judging import (
    judge_call_or_cheer,
    judge_pass,
    judge_pointing,
    judge_to_timer,
    judge_turn,
)
from ringtable.fringers.table.options import FringersOptions
from ringtable.fringers.table.outages import Outages, outage_ms, with_outage
from ringtable.fringers.table.pointers import Pointers, pointed_by, still_pointed, with_pointer
from ringtable.fringers.table.round_view import view_of
from ringtable.fringers.tension import Rehearsal
from ringtable.tables.driver import Due, Play, Summary
from ringtable.tables.messages import Command, Event

COUNTDOWN_MS = 3_000
WATCHERS_REST_MS = 500
"""Between cheers of any watchers. Fifty of them would bury the round, and fill its log."""


class FringersPlay(Struct, Play, frozen=True):
    options: FringersOptions
    position: Round
    time_rings: int
    sand_ms: int
    series: Series | None = None
    """The series before this round. `evening` does not include this round either."""
    evening: Evening = field(default_factory=Evening)
    revealed_at: int | None = None
    hourglass: Hourglass | None = None
    moves: tuple[Move, ...] = ()
    calls: Calls = ()
    pointers: Pointers = ()
    deeds: Deeds = ()
    ended_at: int | None = None
    outages: Outages = ()
    rehearsal: Rehearsal | None = None
    par: messages.ParFound | None = None
    watchers_rest_until: int = 0
    face_up: tuple[views.HandView, ...] = ()
    """Cached from the reveal on, because a pass changes only two hands."""

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_too_long(self) -> bool:
        """Whether one more move would be too many for a replay file."""
        return len(self.moves) >= limits.MAX_MOVES

    @property
    def phase(self) -> views.Phase:
        if self.revealed_at is None:
            return "dealt"
        if not self.is_over:
            return "running"
        return "won" if self.position.won else "lost"

    @property
    def needed_seats(self) -> tuple[int, ...]:
        return () if self.is_over else self.position.circle

    @property
    def needs_a_person(self) -> bool:
        may_be_turned = self.hourglass is not None and self.hourglass.spare_rings > 0
        return may_be_turned and self.options.hourglass_minder == "people"

    def give_back(self, since: int, now: int) -> Event | None:
        if self.revealed_at is None:
            return None
        since = max(since, self.revealed_at)
        is_owed = now - since > outage_ms(self.outages, now) - outage_ms(self.outages, since)
        return messages.SandGivenBack(now - since) if since < now and is_owed else None

    @property
    def has_secrets(self) -> bool:
        hidden = self.options.hides_cards and self.position.deal.level != Level.EASY
        return hidden and self.phase == "running"

    @property
    def standing(self) -> Series | None:
        """The series, with this round once it is over. A round that is stopped never counts."""
        if not self.series or not self.is_over:
            return self.series
        deal = self.position.deal
        return self.series.after(SeriesRound(deal.level, deal.cards, self.position.won))

    @property
    def awaits_analysis(self) -> bool:
        timer = self.options.timer_in_force
        is_unfitted = timer == "tight" or (timer == "fitted" and not self.rehearsal)
        return self.par is None and (self.is_over or is_unfitted)

    def analysis(self, *, hurried: bool) -> Callable[[], Event] | None:
        """First the rehearsal, which is quick, and then par."""
        if self.par:
            return None
        return partial(find_par if self.rehearsal else rehearse_deal, self.position.deal, hurried)

    def summary(self) -> Summary:
        players = self.position.deal.players
        if self.ended_at is not None and self.position.won:
            return Summary(100, tuple(range(1, players + 1)), self.elapsed(self.ended_at))
        return Summary(min(99, 100 * self.rings_settled // (players * len(COLOURS))))

    @property
    def rings_settled(self) -> int:
        return sum(hand.progress for hand in self.face_up)

    def judge_watcher(self, command: Command, member: int, now: int) -> Event:
        if not isinstance(command, messages.Cheer):
            raise RefusalError(Refusal.NOT_SEATED)
        require(not self.is_over, Reason.ROUND_OVER)
        require(now >= self.watchers_rest_until, Refusal.TOO_FAST)
        return messages.WatcherCheered(member, command.cheer)

    def judge(self, command: Command, seats: tuple[int, ...], now: int) -> Event:
        if not isinstance(command, messages.FringersCommand):
            raise RefusalError(Refusal.WRONG_GAME)
        if self.is_over:
            raise RefusalError(Reason.ROUND_OVER)
        if self.revealed_at is None:
            raise RefusalError(messages.FringersRefusal.NOT_REVEALED)
        seat = command.seat or seats[0]
        require(seat in seats, Refusal.NOT_SEATED)
        if isinstance(command, messages.PassRing):
            require(not self.is_too_long, Refusal.ROUND_TOO_LONG)
            return judge_pass(command, seat, self.position, self.face_up)
        if isinstance(command, messages.RingToTimer):
            require(not self.is_too_long, Refusal.ROUND_TOO_LONG)
            return judge_to_timer(command, seat, self.position)
        if isinstance(command, messages.PointAtPass):
            return judge_pointing(command, seat, self.position)
        if isinstance(command, messages.TurnHourglass):
            return judge_turn(command, seats, self.hourglass, now)
        return judge_call_or_cheer(command, seat, self.position, self.calls)

    def fold(self, event: Event, now: int) -> Self:
        match event:
            case messages.RingPassed():
                move = cached_pass(event.giver, event.finger, event.receiver, event.target)
                return self._moved(move, now)
            case messages.RingOnTimer(giver, finger):
                return self._moved(ToTimer(giver, finger), now)
            case messages.RingCalled(seat, finger, ring):
                return replace(self, calls=with_call(self.calls, seat, finger, ring))
            case messages.CallPassedOn(seat, caller, finger):
                return replace(self, calls=passed_on(self.calls, caller, finger, seat))
            case messages.PassPointed():
                return replace(self, pointers=with_pointer(self.pointers, event))
            case messages.Cheered():
                return self
            case messages.WatcherCheered():
                return replace(self, watchers_rest_until=now + WATCHERS_REST_MS)
            case messages.CardsRevealed():
                rings, ended_at = self.time_rings, now if self.position.won else None
                hourglass = Hourglass.start(rings, now, self.sand_ms) if rings else None
                face_up = views.face_up_hands(self.position)
                return replace(
                    self, revealed_at=now, hourglass=hourglass, ended_at=ended_at, face_up=face_up
                )
            case messages.HourglassTurned(seat, shared) if self.hourglass:
                saved = self.hourglass.sand_left(now) <= LAST_MOMENT_MS and not shared
                deeds = (*self.deeds, (seat, Deed.SAVED)) if saved else self.deeds
                return replace(self, hourglass=self.hourglass.turn(now), deeds=deeds)
            case messages.DealRehearsed(ms, spread):
                return replace(self, rehearsal=Rehearsal(ms, spread))
            case messages.ParFound():
                return replace(self, par=event)
            case messages.SandFitted(time_rings, sand_ms):
                return replace(self, time_rings=time_rings, sand_ms=sand_ms)
            case messages.SandGivenBack(ms):
                return self._with_outage(now - ms, now)
            case messages.SandRanOut():
                return replace(self, ended_at=now, calls=(), pointers=())
        raise ValueError(f"{event} does not belong in this round")

    def next_due(self) -> Due | None:
        if not self.time_rings and self.options.timer_in_force != "none":
            fitted = self._fitted_sand()
            return Due(0, fitted) if fitted else None
        if self.revealed_at is None:
            return Due(COUNTDOWN_MS, messages.CardsRevealed())
        if self.is_over or self.hourglass is None:
            return None
        return Due(self.hourglass.runs_out_at, messages.SandRanOut(), is_deadline=True)

    def _fitted_sand(self) -> messages.SandFitted | None:
        """None until the analysis that it needs is in."""
        if self.options.timer_in_force == "fitted" and self.rehearsal:
            return messages.SandFitted(*self.evening.pace.fit(self.rehearsal, self.options.tension))
        if self.par is None:
            return None
        paces, players = self.evening.tight_paces, self.position.deal.players
        return difficulty.fit_sand(self.par.moves, paces, players, self.sand_ms)

    def view(self, now: int, seats: tuple[int, ...]) -> views.FringersView:
        return view_of(self, now, seats)

    def countdown_left(self, now: int) -> int:
        return max(0, COUNTDOWN_MS - now)

    def elapsed(self, now: int) -> int:
        """From the reveal to this moment, without the time that was given back."""
        if self.revealed_at is None:
            return 0
        return max(0, now - self.revealed_at - outage_ms(self.outages, now))

    def _with_outage(self, since: int, now: int) -> Self:
        """Give back an outage's sand, up to a full glass. Moves and turns made in it stand."""
        outages, hourglass = with_outage(self.outages, since, now), self.hourglass
        if hourglass:
            owed = outage_ms(outages, now) - outage_ms(self.outages, now)
            runs_out_at = min(hourglass.runs_out_at + owed, now + hourglass.capacity)
            hourglass = dataclasses.replace(hourglass, runs_out_at=runs_out_at)
        return replace(self, outages=outages, hourglass=hourglass)

    def _moved(self, move: Move, now: int) -> Self:
        position = self.position.apply(move)
        face_up = views.face_up_after(self.face_up, move, position)
        helper = pointed_by(self.pointers, move) if self.pointers else None
        fits = isinstance(move, Pass) and face_up[move.receiver - 1].ends_right(move.target)
        return replace(
            self,
            position=position,
            moves=(*self.moves, move),
            face_up=face_up,
            calls=still_open(self.calls, self.position, move, position),
            pointers=still_pointed(self.pointers, move, position),
            deeds=self.deeds
            + tuple(deeds_in(move, self.position, position, self.calls, helper, fits=fits)),
            ended_at=now if position.won else None,
        )
