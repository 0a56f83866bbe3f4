"""The Wizards and the hints, speaking a table's commands."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ringtable.carousel import Move, Ride
from ringtable.carousel.hints import Hint, hint
from ringtable.carousel.table.messages import (
    CarouselHint,
    CarouselRefusal,
    EndRide,
    HintPlan,
    MakeClaim,
    NextStep,
    PassSilver,
    PickCard,
    RideOn,
    TakeRing,
)
from ringtable.carousel.table.play import CarouselPlay
from ringtable.carousel.wizards import Wizard, wizard_move
from ringtable.core.refusals import RefusalError
from ringtable.tables.advisor import BOT_COMMAND_ID, Advice, Advisor, Skill
from ringtable.tables.messages import Command

WIZARDS: dict[Skill, Wizard] = {"novice": Wizard(1), "steady": Wizard(2), "expert": Wizard(3)}
PONDER_MS = 2_000
CLAIM_MS = 800


class _Thought(NamedTuple):
    ride: Ride
    wizard: Wizard | None
    """None for a hint."""
    answer: Move | Hint


def _think(ride: Ride, wizard: Wizard | None) -> _Thought:
    return _Thought(ride, wizard, wizard_move(wizard, ride) if wizard else hint(ride))


class CarouselAdvisor(Advisor[CarouselPlay]):
    def __init__(self) -> None:
        self._thought: _Thought | None = None
        self._hint_turn: int | None = None

    def step(self, play: CarouselPlay, bots: Mapping[int, Skill], now: int, /) -> Advice:
        ride = play.ride
        seat = play.seat_to_act
        if seat is None:
            if play.pace == "step" and play.next_step and len(bots) == len(play.lineup):
                step = NextStep(None if play.draw else ride.turn, id=BOT_COMMAND_ID)
                return _at(play.turned_at + PONDER_MS, now, 1, step)
            return Advice()
        if play.draw:
            pick = PickCard(seat, play.draw.open_cards[0], id=BOT_COMMAND_ID)
            return _at(play.turned_at + PONDER_MS, now, seat, pick) if seat in bots else Advice()
        wizard = WIZARDS[bots[seat]] if seat in bots else None
        if wizard is None and self._hint_turn != ride.turn:
            return Advice()
        answer = self._answer(ride, wizard)
        if answer is None and not play.progress.awaiting_claim:
            return Advice(search=partial(_think, ride, wizard))
        if wizard is None:
            return Advice()
        acts_at = play.turned_at + (CLAIM_MS if play.progress.awaiting_claim else PONDER_MS)
        return _at(acts_at, now, seat, _command(play, answer, only_wizards=len(bots) == 2))

    def learn(self, result: _Thought) -> None:
        self._thought = result

    def hint(self, play: CarouselPlay, seats: tuple[int, ...]) -> CarouselHint | None:
        ride = play.ride
        if play.draw or play.seat_to_act not in seats:
            raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)
        if play.progress.awaiting_claim and ride.claimant:
            plan = _plan(ride, ride.claimant)
            return CarouselHint(
                ride.turn, "claim" if ride.claim_is_valid else "ride-on", None, plan
            )
        self._hint_turn = ride.turn
        if not isinstance(answer := self._answer(ride, None), Hint):
            return None
        plan = _plan(ride.apply(answer.move), ride.position)
        return CarouselHint(
            ride.turn, "take" if answer.move is Move.TAKE else "pass", answer.reason, plan
        )

    def _answer(self, ride: Ride, wizard: Wizard | None) -> Move | Hint | None:
        thought = self._thought
        return thought.answer if thought and thought[:2] == (ride, wizard) else None


def _at(acts_at: int, now: int, seat: int, command: Command) -> Advice:
    return Advice(wake_at=acts_at) if now < acts_at else Advice(((seat, command),))


def _plan(ride: Ride, player: int) -> HintPlan:
    return HintPlan(ride.winning_position, (player - ride.winning_position) % ride.setup.positions)


def _command(play: CarouselPlay, answer: Move | Hint | None, *, only_wizards: bool) -> Command:
    turn = play.ride.turn
    if play.progress.may_end and only_wizards:
        return EndRide(id=BOT_COMMAND_ID)
    if play.progress.awaiting_claim:
        return (MakeClaim if play.ride.claim_is_valid else RideOn)(turn, id=BOT_COMMAND_ID)
    return (PassSilver if answer is Move.PASS else TakeRing)(turn, id=BOT_COMMAND_ID)
