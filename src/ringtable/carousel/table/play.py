"""One ride at a table: the card draw, the Takers' pace, the Ringmaster's commands, the scores."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Self

from ringtable.carousel import Move, Reason, Ride
from ringtable.carousel.card_draw import CardDraw
from ringtable.carousel.table import messages
from ringtable.carousel.table.messages import CarouselRefusal, CarouselView, GoldScore, Pace
from ringtable.carousel.table.ride_history import RideHistory
from ringtable.carousel.table.working import Working
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.tables.driver import Due, Play, Summary
from ringtable.tables.messages import Command, Event

TAKER_MS: dict[Pace, int] = {"slow": 2_600, "steady": 1_300, "fast": 650}
BOARDING_MS = 1_200
LOOK_MS = 2_500
"""Extra time to look at the cards that were drawn, or at the count of a claim."""


@dataclass(frozen=True, slots=True)
class CarouselPlay(Play):
    history: RideHistory
    lineup: tuple[int, ...]
    marker: bool
    pace: Pace
    earlier_scores: tuple[GoldScore, ...]
    draw: CardDraw | None = None
    """Until the players board. Their places in the ride are provisional while it lasts."""
    hints: bool = True
    turned_at: int = BOARDING_MS
    working: Working = field(default_factory=Working)

    @property
    def ride(self) -> Ride:
        return self.history.ride

    @property
    def is_over(self) -> bool:
        return self.history.is_over

    @property
    def has_secrets(self) -> bool:
        return self.history.work_it_out

    def shows_star(self, seats: tuple[int, ...]) -> bool:
        if not self.history.work_it_out:
            return self.marker
        seat = self.seat_to_act
        return seat in seats and (seat, self.history.moves) in self.working.star_requests

    @property
    def seat_to_act(self) -> int | None:
        """The seat that the carousel is waiting for."""
        if self.draw:
            return None if self.draw.is_done else len(self.draw.places) + 1
        history, places = self.history, self.ride.setup.players
        position = history.claimant if history.awaiting_claim else self.ride.position
        return places.index(position) + 1 if position in places and not self.is_over else None

    @property
    def next_step(self) -> Event | None:
        """What comes next without anybody's decision."""
        if self.draw:
            return messages.Boarded() if self.draw.is_done else None
        if self.history.awaiting_taker:
            return messages.RiderMoved(self.ride.position, took=True)
        return None

    @property
    def steps_to_undo(self) -> int:
        # A Taker who moves by itself would only move again.
        return self.history.steps_to_undo(takers_too=self.pace == "step")

    @property
    def scores(self) -> tuple[GoldScore, ...]:
        gold = defaultdict(float, {line.member: line.gold for line in self.earlier_scores})
        if self.ride.winner is not None:
            members = dict(zip(self.ride.setup.players, self.lineup, strict=True))
            gold[members.get(self.ride.winner)] += self.history.prize
        return tuple(GoldScore(*line) for line in gold.items())

    def summary(self) -> Summary:
        ride = self.ride
        winners = [seat for seat, at in enumerate(ride.setup.players, 1) if at == ride.winner]
        return Summary(100 * sum(ride.rings_held) // ride.setup.rings, tuple(winners))

    def judge(self, command: Command, seats: tuple[int, ...], now: int) -> Event:
        if not isinstance(command, messages.CarouselCommand):
            raise RefusalError(Refusal.WRONG_GAME)
        if isinstance(command, messages.RingmasterCommand):
            return self._judge_ringmaster(command, seats)
        if self.is_over:
            raise RefusalError(Reason.RIDE_OVER)
        if isinstance(command, messages.NextStep):
            if self.next_step and command.turn == (None if self.draw else self.ride.turn):
                return self.next_step
        elif isinstance(command, messages.PickCard):
            if self.draw and command.seat == self.seat_to_act and command.seat in seats:
                if command.card not in self.draw.open_cards:
                    raise RefusalError(CarouselRefusal.CARD_GONE)
                return messages.CardPicked(command.card)
        elif isinstance(command, messages.WorkingCommand):
            return self._judge_working(command, seats)
        elif not self.draw:
            return self.history.judge(command, [self.ride.setup.players[s - 1] for s in seats])
        raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)

    def fold(self, event: Event, now: int) -> Self:
        match event:
            case messages.CardPicked(card) if self.draw:
                return replace(self, draw=self.draw.pick(card), turned_at=now)
            case messages.Boarded() if self.draw:
                ride = Ride.start(replace(self.ride.setup, players=self.draw.places))
                history = replace(self.history, ride=ride)
                return replace(self, history=history, draw=None, turned_at=now)
            case messages.Undone(steps):
                history = self.history.back(steps)
                working = self.working.back_to(history.ride.turn)
                return replace(self, history=history, working=working, turned_at=now)
            case messages.GuessPlaced(seat, position):
                return replace(self, working=self.working.with_guess(seat, position, self.ride))
            case messages.StarAsked(seat):
                return replace(
                    self, working=self.working.with_star_request(seat, self.history.moves)
                )
            case messages.PaceChanged(pace):
                return replace(self, pace=pace, turned_at=now)
            case messages.MarkerChanged(shown):
                return replace(self, marker=shown)
        if not isinstance(event, messages.RiderEvent):
            raise ValueError(f"{event} does not belong in this ride")
        return replace(self, history=self.history.fold(event), turned_at=now)

    def next_due(self) -> Due | None:
        if self.pace == "step" or (step := self.next_step) is None:
            return None
        lingers = self.draw or self.history.moves.endswith(Move.CLAIM)
        return Due(self.turned_at + TAKER_MS[self.pace] + (LOOK_MS if lingers else 0), step)

    def view(self, now: int, seats: tuple[int, ...]) -> CarouselView:
        ride, history, draw = self.ride, self.history, self.draw
        players_turn = not (draw or self.is_over or history.awaiting_claim or ride.takers_turn)
        return CarouselView(
            draw=messages.DrawView(draw.faces, self.seat_to_act) if draw else None,
            places=draw.places if draw else ride.setup.players,
            rings_held=ride.rings_held,
            turn=ride.turn,
            position=ride.position,
            rotation=ride.rotation,
            rotations=ride.setup.rotations,
            rings_remaining=ride.rings_remaining,
            winning_position=ride.winning_position if self.shows_star(seats) else None,
            last_move=history.last_move,
            may_take=players_turn,
            may_pass=players_turn and not ride.why_illegal(Move.PASS),
            claimant=history.claimant,
            awaiting_claim=history.awaiting_claim,
            may_end=history.may_end,
            claims=ride.claims,
            ruling=history.ruling,
            moves=history.moves,
            choices=history.choices,
            pace=self.pace,
            may_step=self.next_step is not None,
            may_undo=self.steps_to_undo > 0,
            over=self.is_over,
            winner=ride.winner,
            prize=history.prize,
            tally=self.scores,
            working=(
                self.working.view(ride, seats, is_over=self.is_over)
                if history.work_it_out
                else None
            ),
        )

    def _judge_working(self, command: messages.WorkingCommand, seats: tuple[int, ...]) -> Event:
        require(self.history.work_it_out and not self.draw, CarouselRefusal.NOTHING_TO_WORK_OUT)
        if isinstance(command, messages.PlaceGuess):
            require(command.seat in seats, Refusal.NOT_SEATED)
            require(command.position <= self.ride.setup.positions, Refusal.MALFORMED)
            return messages.GuessPlaced(command.seat, command.position)
        require(self.hints, Refusal.NO_HINTS)
        seat = self.seat_to_act
        if seat is None or seat not in seats or command.turn != self.ride.turn:
            raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)
        return messages.StarAsked(seat)

    def _judge_ringmaster(
        self, command: messages.RingmasterCommand, seats: tuple[int, ...]
    ) -> Event:
        """The Ringmaster is whoever holds the one device on which everybody plays."""
        if len(seats) < len(self.lineup):
            raise RefusalError(CarouselRefusal.NOT_RINGMASTER)
        match command:
            case messages.SetPace(pace=pace):
                return messages.PaceChanged(pace)
            case messages.SetMarker(shown=shown):
                return messages.MarkerChanged(shown)
            case messages.Undo():
                if not self.steps_to_undo:
                    raise RefusalError(CarouselRefusal.NOTHING_TO_UNDO)
                return messages.Undone(self.steps_to_undo)
