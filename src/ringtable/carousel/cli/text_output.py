"""A solved ride as text for the terminal."""

from decimal import Decimal

from rich.console import Console

from ringtable.carousel import Ride, Setup
from ringtable.carousel.cli.drawing import print_best_play
from ringtable.carousel.solution import Solution
from ringtable.core.wording import counted

SEQUENCES_SHOWN = 12
_LARGEST_IN_FULL = 10**18
_LONGEST_IN_FULL = 60


def print_solution(console: Console, solution: Solution) -> None:
    start = solution.start
    console.print(_heading(start.setup), style="bold")
    console.print(f"If everybody takes: {_plain_ending(start)}.")
    console.print(f"With best play: {_best_ending(solution)}.\n")
    print_best_play(console, start)
    if solution.sequence_count is None:
        return
    rival = "alone" if len(start.setup.players) == 1 else "against best play"
    console.print(f"\n{_sequence_count(solution).capitalize()}, {rival}.", style="bold")
    for sequence in solution.first_sequences:
        console.print(f"  {_shortened(sequence) or '(no choice to make)'}", soft_wrap=True)
    if solution.sequence_count > len(solution.first_sequences):
        console.print("  and more; --json lists the first 100")


def summary(solution: Solution) -> str:
    """One line, for a ride among many."""
    sequences = "" if solution.outcome.endless else f"; {_sequence_count(solution)}"
    return f"{counted(solution.start.setup.rings, 'ring')}: {_best_ending(solution)}{sequences}"


def _heading(setup: Setup) -> str:
    parts = [f"{setup.positions} positions", counted(setup.rings, "ring")]
    if len(setup.players) == 1:
        parts.append(f"a Real Player at {setup.players[0]}")
    else:
        parts.append(f"Real Players at {setup.players[0]} and {setup.players[1]}")
        parts.append(f"{'with' if setup.sportsmanship else 'no'} Good Sportsmanship")
    if setup.rotations:
        parts.append(f"at most {counted(setup.rotations, 'rotation')}")
    return ", ".join(parts)


def _plain_ending(start: Ride) -> str:
    if start.setup.includes(start.gold_turn):
        return _win(start.setup, start.gold_turn)
    return f"the ride ends before position {start.winning_position} reaches the gold"


def _best_ending(solution: Solution) -> str:
    outcome = solution.outcome
    if outcome.turns is None:
        return "endless, as the last silver ring is passed for ever"
    if outcome.winner is None:
        return "the ride ends with no winner"
    return _win(solution.start.setup, outcome.turns - 1)


def _win(setup: Setup, turn: int) -> str:
    position = setup.position_at(turn)
    who = f"position {position}" if position in setup.players else f"the Taker at {position}"
    return f"{who} wins in rotation {setup.rotation_at(turn)}"


def _sequence_count(solution: Solution) -> str:
    count, player = solution.sequence_count or 0, solution.start.setup.players[0]
    if count > _LARGEST_IN_FULL:
        return f"about {Decimal(count):.2e} winning sequences for position {player}"
    return f"{counted(count, 'winning sequence')} for position {player}"


def _shortened(sequence: str) -> str:
    if len(sequence) <= _LONGEST_IN_FULL:
        return sequence
    end = _LONGEST_IN_FULL // 3
    return f"{sequence[:end]}...{sequence[-end:]} ({len(sequence)} choices)"
