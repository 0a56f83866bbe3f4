"""One timed round: the countdown, the passes and the hourglass."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from ringtable.fringers import Deal, Move, Pass, Reason, Round, ToTimer, solve
from ringtable.fringers.hourglass import Hourglass, TurnReason
from ringtable.tables.base import Command, Event, Refusal, RefusalError
from ringtable.tables.driver import Due, Play
from ringtable.tables.fringers.messages import (
    CardsRevealed,
    FringersCommand,
    FringersRefusal,
    HourglassTurned,
    ParFound,
    PassRing,
    RingOnTimer,
    RingPassed,
    RingToTimer,
    SandRanOut,
)
from ringtable.tables.fringers.views import (
    FringersView,
    HourglassView,
    ParView,
    Phase,
    face_down_hand,
    face_up_hand,
)

COUNTDOWN_MS = 3_000


def _find_par(deal: Deal) -> ParFound:
    solution = solve(Round.start(deal))
    return ParFound(len(solution.moves), solution.lower_bound)


@dataclass(frozen=True, slots=True)
class FringersPlay(Play):
    position: Round
    time_rings: int
    sand_ms: int
    hourglass: Hourglass | None = None
    """None until the cards are revealed."""
    moves: tuple[Move, ...] = ()
    ended_at: int | None = None
    par: ParFound | None = None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def phase(self) -> Phase:
        if self.hourglass is None:
            return "dealt"
        if not self.is_over:
            return "running"
        return "won" if self.position.won else "lost"

    @property
    def needed_seats(self) -> tuple[int, ...]:
        return () if self.is_over else self.position.circle

    def wanted_analysis(self) -> Callable[[], Event] | None:
        return None if self.par else partial(_find_par, self.position.deal)

    def judge(self, command: Command, seats: tuple[int, ...], now: int) -> Event:
        if not isinstance(command, FringersCommand):
            raise RefusalError(Refusal.WRONG_GAME)
        if self.is_over:
            raise RefusalError(Reason.ROUND_OVER)
        if self.hourglass is None:
            raise RefusalError(FringersRefusal.NOT_REVEALED)
        (seat,) = seats
        if isinstance(command, PassRing):
            return self._judge_pass(seat, command)
        if isinstance(command, RingToTimer):
            self._require_legal(ToTimer(seat, command.finger))
            return RingOnTimer(seat, command.finger)
        if command.spare_rings != self.hourglass.spare_rings:
            raise RefusalError(TurnReason.JUST_TURNED)
        if reason := self.hourglass.why_not_turn(now):
            raise RefusalError(reason)
        return HourglassTurned(seat)

    def fold(self, event: Event, now: int) -> Self:
        match event:
            case RingPassed(giver, finger, _, receiver, target):
                return self._moved(Pass(giver, finger, receiver, target), now)
            case RingOnTimer(giver, finger):
                return self._moved(ToTimer(giver, finger), now)
            case CardsRevealed():
                hourglass = Hourglass.start(self.time_rings, now, self.sand_ms)
                ended_at = now if self.position.won else None
                return replace(self, hourglass=hourglass, ended_at=ended_at)
            case HourglassTurned() if self.hourglass:
                return replace(self, hourglass=self.hourglass.turn(now))
            case ParFound():
                return replace(self, par=event)
            case SandRanOut():
                return replace(self, ended_at=now)
        raise ValueError(f"{event} does not belong in this round")

    def next_due(self) -> Due | None:
        if self.hourglass is None:
            return Due(COUNTDOWN_MS, CardsRevealed())
        return None if self.is_over else Due(self.hourglass.runs_out_at, SandRanOut())

    def view(self, now: int) -> FringersView:
        now = now if self.ended_at is None else self.ended_at
        position, hourglass = self.position, self.hourglass
        show = face_up_hand if hourglass else face_down_hand
        return FringersView(
            phase=self.phase,
            reveal_in_ms=max(0, COUNTDOWN_MS - now),
            level=position.deal.level,
            bling=position.deal.bling,
            hands=tuple(show(position, seat) for seat in range(1, position.deal.players + 1)),
            hourglass=HourglassView(
                capacity_ms=self.sand_ms,
                left_ms=hourglass.sand_left(now) if hourglass else self.sand_ms,
                time_rings=self.time_rings,
                spare_rings=hourglass.spare_rings if hourglass else self.time_rings,
            ),
            moves=len(self.moves),
            elapsed_ms=max(0, now - COUNTDOWN_MS),
            timer_move=position.timer_move() if self.phase == "running" else None,
            par=self._par_view(self.par) if self.par and self.is_over else None,
        )

    def _par_view(self, par: ParFound) -> ParView:
        """A team that beats the solver has found the best known way."""
        best = min(par.moves, len(self.moves)) if self.position.won else par.moves
        return ParView(best, proved=best == par.lower_bound, beaten=best < par.moves)

    def _judge_pass(self, seat: int, command: PassRing) -> RingPassed:
        if command.receiver > self.position.deal.players:
            raise RefusalError(Reason.NOT_NEIGHBOUR)
        on_top = self.position.top_ring(seat, command.finger)
        if seat in self.position.circle and on_top not in ("", command.ring):
            raise RefusalError(FringersRefusal.RING_CHANGED)
        self._require_legal(Pass(seat, command.finger, command.receiver, command.target))
        return RingPassed(seat, command.finger, command.ring, command.receiver, command.target)

    def _require_legal(self, move: Move) -> None:
        if reason := self.position.why_illegal(move):
            raise RefusalError(reason, reason.explanation)

    def _moved(self, move: Move, now: int) -> Self:
        position = self.position.apply(move)
        ended_at = now if position.won else None
        return replace(self, position=position, moves=(*self.moves, move), ended_at=ended_at)
