"""Whole rounds in simulated time, with bots and with players written as plain functions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeAlias

from ringtable.core.parsing.arguments import check_bots, check_type, one_of, whole
from ringtable.fringers.bots import BotTeam, Hint, Skill
from ringtable.fringers.bots.casual import casual_move
from ringtable.fringers.bots.skills import random_pause_ms
from ringtable.fringers.bots.timing import turn_due_at
from ringtable.fringers.deals import Deal, as_rng
from ringtable.fringers.hourglass import Hourglass, default_time_rings
from ringtable.fringers.moves import Move
from ringtable.fringers.notation import as_move
from ringtable.fringers.round import Round
from ringtable.fringers.solver import Solution

SEARCH_MS = (50, 500)
"""A search takes this long in simulated time, however fast the machine is."""
_ANSWER_MS = 5


class Turn(NamedTuple):
    """What a player has to go on. If `hint()` gives None, the turn comes again once it is ready."""

    position: Round
    seat: int
    rng: Random
    hint: Callable[[], Hint | None]


Bot: TypeAlias = Callable[[Turn], Move | str | None]
"""Returns a move of its own seat, or None to wait. An illegal move costs the turn."""


@dataclass(frozen=True, slots=True)
class Playthrough:
    deal: Deal
    moves: tuple[Move, ...]
    times: tuple[int, ...]
    """When each move was made, in milliseconds from the reveal."""
    won: bool
    ended_at: int
    """In milliseconds from the reveal."""


def casual_players(players: int) -> dict[int, Bot]:
    def play(turn: Turn) -> Move | None:
        return casual_move(turn.position, turn.seat, turn.rng)

    return dict.fromkeys(range(1, players + 1), play)


def simulate(
    deal: Deal,
    skill: Skill | str = "steady",
    rng: Random | int | None = None,
    *,
    bots: Mapping[int, Bot] | None = None,
    pace_ms: int = Skill.STEADY.pace_ms,
    time_rings: int | None = None,
) -> Playthrough:
    """Play a round with our bots in every seat but those of `bots`. No hourglass turn is late.

    Each of `bots` gets a turn about every `pace_ms`, and ours treat it as they would a person.
    """
    check_type("deal", deal, Deal)
    check_bots(bots := bots or {}, "seat", range(1, deal.players + 1))
    if time_rings is None:
        time_rings = default_time_rings(deal.players, bling=deal.bling)
    skill, pace_ms = one_of("skill", skill, Skill), whole("pace_ms", pace_ms, least=1)
    hourglass = Hourglass.start(whole("time_rings", time_rings), now=0)
    return Simulation(deal, skill, bots, pace_ms, hourglass, as_rng(rng)).play()


class Simulation:
    """One round. Bots of this skill play every seat but those of `people`."""

    def __init__(
        self,
        deal: Deal,
        skill: Skill,
        people: Mapping[int, Bot],
        pace_ms: int,
        hourglass: Hourglass,
        rng: Random,
    ) -> None:
        self._pace_ms = pace_ms
        self._rng = rng
        self._people = people
        self._bots = {seat: skill for seat in range(1, deal.players + 1) if seat not in people}
        self._team = BotTeam(rng)
        self._position = Round.start(deal)
        self._hourglass = hourglass
        self._now = 0
        self._moves: list[Move] = []
        self._times: list[int] = []
        self._turn_at = {seat: random_pause_ms(pace_ms, rng) for seat in people}
        self._search: tuple[int, Solution] | None = None

    def play(self) -> Playthrough:
        while not self._position.won and not self._hourglass.has_run_out(self._now):
            if self._search and self._search[0] <= self._now:
                self._team.learn(self._search[1])
                self._search = None
            for seat in self._people:
                if seat in self._position.circle and self._turn_at[seat] <= self._now:
                    self._give_turn(seat)
            alarms = [self._hourglass.runs_out_at, *self._step_team(), *self._mind_hourglass()]
            alarms += (at for seat, at in self._turn_at.items() if seat in self._position.circle)
            if not self._position.won:
                self._now = min(alarms)
        moves, times = tuple(self._moves), tuple(self._times)
        return Playthrough(self._position.deal, moves, times, self._position.won, self._now)

    def _give_turn(self, seat: int) -> None:
        hints: list[Hint | None] = []

        def hint() -> Hint | None:
            hints.append(self._team.hint(self._position, self._moves, seat))
            return hints[-1]

        chosen = self._people[seat](Turn(self._position, seat, self._rng, hint))
        move = None if chosen is None else as_move(chosen)
        if move and move.giver != seat:
            raise ValueError(f"the bot in seat {seat} chose {move}, a move of another seat")
        if move and not self._position.why_illegal(move):
            self._make(move)
        awaits_hint = not move and None in hints
        wait = SEARCH_MS[0] if awaits_hint else random_pause_ms(self._pace_ms, self._rng)
        self._turn_at[seat] = self._now + max(wait, 1)

    def _step_team(self) -> list[int]:
        """Let the bots act, and say when they next need to."""
        step = self._team.step(
            self._position,
            self._moves,
            self._hourglass,
            self._now,
            self._bots,
            minds_hourglass=True,
        )
        for move in step.moves:
            self._make(move)
        if step.turn_by:
            self._hourglass = self._hourglass.turn(self._now)
        if step.search:
            self._search = self._now + self._rng.randint(*SEARCH_MS), step.search()
        wake_at = self._now + _ANSWER_MS if step.moves or step.turn_by else step.wake_at
        return [at for at in (wake_at, self._search and self._search[0]) if at]

    def _mind_hourglass(self) -> list[int]:
        """With no bot at the table, the people turn it as a bot would."""
        due = None if self._bots else turn_due_at(self._hourglass, self._now)
        if due == self._now:
            self._hourglass = self._hourglass.turn(self._now)
            return [self._now + _ANSWER_MS]
        return [due] if due else []

    def _make(self, move: Move) -> None:
        self._position = self._position.apply(move)
        self._moves.append(move)
        self._times.append(self._now)
