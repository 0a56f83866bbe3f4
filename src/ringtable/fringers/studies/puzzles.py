"""Deals to puzzle over alone, with their par and hints."""

import datetime
from itertools import takewhile
from operator import eq
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.core.refusals import RefusalError
from ringtable.fringers import CardColour, Level, Move, Reason, Round, Solution, deal
from ringtable.fringers.bots.adapting import adapted
from ringtable.fringers.bots.hints import hint_for
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.bots.searches import THOROUGH_NODES
from ringtable.fringers.daily import daily_puzzle
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS
from ringtable.fringers.solver import DEFAULT_NODES, solve
from ringtable.fringers.studies.position import Moves, Played, notated
from ringtable.fringers.table.advisor import hint_view
from ringtable.fringers.table.messages import FringersHint


class PuzzleWish(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    level: Level
    colour: CardColour
    bling: bool
    seed: int


class PuzzleDay(Struct, frozen=True):
    date: datetime.date


class Unsolved(Struct, frozen=True):
    played: Played
    known: Annotated[tuple[Moves, ...], Meta(max_length=2)] = ()
    """Earlier answers. Building on them keeps a run of hints from going round in circles."""


class Way(Struct, frozen=True):
    """A win from the deal, which starts with the moves that were made."""

    moves: tuple[str, ...]
    proved: bool


class DayPuzzle(Struct, frozen=True):
    deal: Played
    way: Way


class HintedWay(Struct, frozen=True):
    hint: FringersHint
    way: Way


def deal_puzzle(wish: PuzzleWish) -> Played:
    rng = Random(wish.seed)
    return Played.of(deal(wish.players, wish.level, wish.colour, bling=wish.bling, rng=rng))


def puzzle_of_the_day(day: PuzzleDay) -> DayPuzzle:
    dealt, solution = daily_puzzle(day.date)
    return DayPuzzle(Played.of(dealt), Way(notated(solution), proved=True))


def find_way(unsolved: Unsolved) -> Way:
    return _way(unsolved.played, _solved(unsolved, DEFAULT_NODES))


def find_hint(unsolved: Unsolved) -> HintedWay:
    position, solution = unsolved.played.reached(), _solved(unsolved, THOROUGH_NODES)
    plan = Plan.of(position, solution.moves)
    if plan is None or position.won:
        raise RefusalError(Reason.ROUND_OVER, Reason.ROUND_OVER.explanation)
    hint = hint_for(plan, solution.moves[0].giver)
    return HintedWay(hint_view(position, hint), _way(unsolved.played, solution))


def _way(played: Played, solution: Solution) -> Way:
    return Way(notated((*played.read().moves, *solution.moves)), solution.optimal)


def _solved(unsolved: Unsolved, nodes: int) -> Solution:
    position, made = unsolved.played.reached(), unsolved.played.read().moves
    start = Round.start(position.deal)
    rests = (
        _rest(start, unsolved.played.with_moves(way).read().moves, made) for way in unsolved.known
    )
    known = min((rest for rest in rests if rest is not None), key=len, default=None)
    return solve(position, nodes=nodes, known=known)


def _rest(start: Round, win: tuple[Move, ...], made: tuple[Move, ...]) -> tuple[Move, ...] | None:
    shared = len(list(takewhile(bool, map(eq, win, made))))
    return adapted(start.play(made[:shared]), win[shared:], made[shared:])
