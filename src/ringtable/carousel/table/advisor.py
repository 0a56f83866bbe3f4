"""The Ring Game's `Advisor`: turns the Wizards' moves and the hints into table messages."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from ringtable.carousel import Move, Ride
from ringtable.carousel.analysis import count_gold, passes_to
from ringtable.carousel.hints import Hint, hint
from ringtable.carousel.table import messages
from ringtable.carousel.table.messages import CarouselHint, CarouselRefusal, HintPlan, MethodHint
from ringtable.carousel.table.play import CarouselPlay
from ringtable.carousel.wizards import WIZARDS, Wizard, wizard_move
from ringtable.core.refusals import RefusalError
from ringtable.tables.advisor import BOT_COMMAND_ID, Advice, Advisor, Skill
from ringtable.tables.messages import Command

THINKING_MS = 2_000
CLAIM_MS = 800


class _SearchResult(NamedTuple):
    ride: Ride
    wizard: Wizard | None
    """None for a hint."""
    answer: Move | Hint


def _search(ride: Ride, wizard: Wizard | None) -> _SearchResult:
    return _SearchResult(ride, wizard, wizard_move(wizard, ride) if wizard else hint(ride))


class CarouselAdvisor(Advisor[CarouselPlay]):
    def __init__(self) -> None:
        self._result: _SearchResult | None = None
        self._hint_turn: int | None = None

    def step(self, play: CarouselPlay, bots: Mapping[int, Skill], now: int, /) -> Advice:
        ride = play.ride
        seat, acts_at = play.seat_to_act, play.turned_at + THINKING_MS
        if seat is None:
            if play.pace == "step" and play.next_step and len(bots) == len(play.lineup):
                step = messages.NextStep(None if play.draw else ride.turn, id=BOT_COMMAND_ID)
                return _act_at(acts_at, now, 1, step)
            return Advice()
        if play.draw:
            pick = messages.PickCard(seat, play.draw.open_cards[0], id=BOT_COMMAND_ID)
            return _act_at(acts_at, now, seat, pick) if seat in bots else Advice()
        wizard = WIZARDS[bots[seat]] if seat in bots else None
        if wizard is None and self._hint_turn != ride.turn:
            return Advice()
        answer = self._answer(ride, wizard)
        if answer is None and not play.history.awaiting_claim:
            return Advice(search=partial(_search, ride, wizard))
        if wizard is None:
            return Advice()
        if play.history.awaiting_claim:
            acts_at = play.turned_at + CLAIM_MS
        return _act_at(acts_at, now, seat, _command(play, answer, only_wizards=len(bots) == 2))

    def learn(self, result: _SearchResult) -> None:
        self._result = result

    def hint(self, play: CarouselPlay, seats: tuple[int, ...]) -> CarouselHint | MethodHint | None:
        ride = play.ride
        if play.draw or play.seat_to_act not in seats:
            raise RefusalError(CarouselRefusal.NOT_YOUR_TURN)
        if play.history.work_it_out and not play.shows_star(seats):
            count = count_gold(ride)
            return MethodHint(ride.turn, count.rings, ride.setup.positions, count.first)
        if play.history.awaiting_claim and ride.claimant:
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
        result = self._result
        return result.answer if result and result[:2] == (ride, wizard) else None


def _act_at(acts_at: int, now: int, seat: int, command: Command) -> Advice:
    return Advice(wake_at=acts_at) if now < acts_at else Advice(((seat, command),))


def _plan(ride: Ride, player: int) -> HintPlan:
    return HintPlan(ride.winning_position, passes_to(ride, player))


def _command(play: CarouselPlay, answer: Move | Hint | None, *, only_wizards: bool) -> Command:
    turn = play.ride.turn
    if play.history.may_end and only_wizards:
        return messages.EndRide(id=BOT_COMMAND_ID)
    if play.history.awaiting_claim:
        claim = messages.MakeClaim if play.ride.claim_is_valid else messages.RideOn
        return claim(turn, id=BOT_COMMAND_ID)
    move = messages.PassSilver if answer is Move.PASS else messages.TakeRing
    return move(turn, id=BOT_COMMAND_ID)
