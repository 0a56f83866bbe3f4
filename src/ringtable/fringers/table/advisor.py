"""The Fringers `Advisor`: turns the bots' moves, calls and hints into table messages."""

from collections.abc import Iterator, Mapping
from random import Random

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.fringers import Move, Reason, Round, Solution, ToTimer, bots
from ringtable.fringers.bots.calling import CallChanges
from ringtable.fringers.bots.hints import HintReason
from ringtable.fringers.table.messages import (
    CallRing,
    FringersHint,
    FringersRefusal,
    PassCallOn,
    PassRing,
    RingToTimer,
    TurnHourglass,
)
from ringtable.fringers.table.play import FringersPlay
from ringtable.fringers.table.pointers import pass_of
from ringtable.tables.advisor import BOT_COMMAND_ID, Advice, Advisor, Skill
from ringtable.tables.messages import Command


class FringersAdvisor(Advisor[FringersPlay]):
    def __init__(self, *, bot_minds_hourglass: bool, rng: Random) -> None:
        self._team = bots.BotTeam(rng)
        self._bot_minds_hourglass = bot_minds_hourglass

    def step(self, play: FringersPlay, seats: Mapping[int, Skill], now: int, /) -> Advice:
        position = play.position
        skills = {seat: bots.Skill(skill) for seat, skill in seats.items()}
        if play.phase == "dealt":
            return Advice(search=self._team.prepare(position, skills, now))
        if play.phase != "running" or play.is_too_long:
            return Advice()
        step = self._team.step(
            position,
            play.moves,
            play.hourglass,
            now,
            skills,
            minds_hourglass=self._bot_minds_hourglass or len(seats) == position.deal.players,
            calls=play.calls,
            pointed=[pass_of(pointer) for pointer in play.pointers],
        )
        commands = [(move.giver, _command_for(position, move)) for move in step.moves]
        if not commands:
            commands += _call_commands(self._team.decide_calls(play.calls, now, skills))
        if step.turn_by and play.hourglass:
            turn = TurnHourglass(play.hourglass.spare_rings, id=BOT_COMMAND_ID)
            commands.append((step.turn_by, turn))
        return Advice(tuple(commands), step.search, step.wake_at)

    def learn(self, result: Solution) -> None:
        self._team.learn(result)

    def hint(self, play: FringersPlay, seats: tuple[int, ...]) -> FringersHint | None:
        playing = [seat for seat in seats if seat in play.position.circle]
        if play.phase != "running":
            raise RefusalError(FringersRefusal.NOT_REVEALED)
        if not playing:
            raise RefusalError(Reason.FINISHED)
        if play.is_too_long:
            raise RefusalError(Refusal.ROUND_TOO_LONG)
        hints = [self._team.hint(play.position, play.moves, seat) for seat in playing]
        # On a shared device, the hint is for whoever can move.
        hint = next((each for each in hints if each and each.move.giver in seats), hints[0])
        if hint and play.has_secrets:
            hint = _without_secrets(hint, seats)
        return None if hint is None else hint_view(play.position, hint)


def hint_view(position: Round, hint: bots.Hint) -> FringersHint:
    move = hint.move
    receiver, target = (None, None) if isinstance(move, ToTimer) else (move.receiver, move.target)
    ring = position.top_ring(move.giver, move.finger)
    return FringersHint(move.giver, move.finger, ring, receiver, target, hint.reason)


def _without_secrets(hint: bots.Hint, seats: tuple[int, ...]) -> bots.Hint:
    """Without a reason that would tell what somebody else's hidden card wants."""
    move = hint.move
    if isinstance(move, ToTimer) or hint.reason == HintReason.GLITTER:
        return hint
    whose_card = {HintReason.FITS: move.receiver, HintReason.UNCOVERS: move.giver}
    return hint if whose_card.get(hint.reason) in seats else bots.Hint(move, HintReason.TRAVELS)


def _call_commands(changes: CallChanges) -> Iterator[tuple[int, Command]]:
    for call in changes.withdrawn:
        yield call.seat, CallRing(call.finger, None, id=BOT_COMMAND_ID)
    for call in changes.made:
        yield call.seat, CallRing(call.finger, call.ring, id=BOT_COMMAND_ID)
    for seat, call in changes.passed_on:
        yield seat, PassCallOn(call.seat, call.finger, id=BOT_COMMAND_ID)


def _command_for(position: Round, move: Move) -> Command:
    if isinstance(move, ToTimer):
        return RingToTimer(move.finger, id=BOT_COMMAND_ID)
    ring = position.top_ring(move.giver, move.finger)
    return PassRing(move.finger, ring, move.receiver, move.target, id=BOT_COMMAND_ID)
