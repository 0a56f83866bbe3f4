"""Studies for solo puzzles: a deal, its solution and hints."""

import datetime
from itertools import takewhile
from operator import eq
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.core.refusals import RefusalError
from ringtable.fringers import CardColour, Level, Move, Reason, Round, Solution, deal
from ringtable.fringers.bots.hints import hint_for
from ringtable.fringers.bots.plan import Plan, remaining_win
from ringtable.fringers.bots.searches import THOROUGH_NODES
from ringtable.fringers.daily import daily_puzzle
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS
from ringtable.fringers.solver import DEFAULT_NODES, solve
from ringtable.fringers.studies.position import WrittenGame, WrittenMoves, format_moves
from ringtable.fringers.table.advisor import hint_view
from ringtable.fringers.table.messages import FringersHint


class PuzzleRequest(Struct, frozen=True):
    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    level: Level
    colour: CardColour
    bling: bool
    seed: int


class DailyPuzzleRequest(Struct, frozen=True):
    date: datetime.date


class SolveRequest(Struct, frozen=True):
    played: WrittenGame
    known: Annotated[tuple[WrittenMoves, ...], Meta(max_length=2)] = ()
    """Earlier solutions. Starting from them keeps successive hints from looping."""


class WrittenSolution(Struct, frozen=True):
    """A win from the deal, which starts with the moves that were made."""

    moves: tuple[str, ...]
    proved: bool


class DailyPuzzleView(Struct, frozen=True):
    deal: WrittenGame
    way: WrittenSolution


class HintWithSolution(Struct, frozen=True):
    hint: FringersHint
    way: WrittenSolution


def deal_puzzle(request: PuzzleRequest) -> WrittenGame:
    rng = Random(request.seed)
    dealt = deal(request.players, request.level, request.colour, bling=request.bling, rng=rng)
    return WrittenGame.of(dealt)


def puzzle_of_the_day(day: DailyPuzzleRequest) -> DailyPuzzleView:
    dealt, solution = daily_puzzle(day.date)
    written = WrittenSolution(format_moves(solution), proved=True)
    return DailyPuzzleView(WrittenGame.of(dealt), written)


def find_solution(request: SolveRequest) -> WrittenSolution:
    return _written(request.played, _solve(request, DEFAULT_NODES))


def find_hint(request: SolveRequest) -> HintWithSolution:
    position, solution = request.played.final_position(), _solve(request, THOROUGH_NODES)
    plan = Plan.of(position, solution.moves)
    if plan is None or position.won:
        raise RefusalError(Reason.ROUND_OVER, Reason.ROUND_OVER.explanation)
    hint = hint_for(plan, solution.moves[0].giver)
    return HintWithSolution(hint_view(position, hint), _written(request.played, solution))


def _written(played: WrittenGame, solution: Solution) -> WrittenSolution:
    return WrittenSolution(format_moves((*played.read().moves, *solution.moves)), solution.optimal)


def _solve(request: SolveRequest, nodes: int) -> Solution:
    position, made = request.played.final_position(), request.played.read().moves
    start = Round.start(position.deal)
    wins = (request.played.with_moves(moves).read().moves for moves in request.known)
    rests = (_rest(start, win, made) for win in wins)
    known = min((rest for rest in rests if rest is not None), key=len, default=None)
    return solve(position, nodes=nodes, known=known)


def _rest(start: Round, win: tuple[Move, ...], made: tuple[Move, ...]) -> tuple[Move, ...] | None:
    """What is left of a win after the moves made, which may have departed from it."""
    shared = len(list(takewhile(bool, map(eq, win, made))))
    return remaining_win(start.play(made[:shared]), win[shared:], made[shared:])
