"""Fringers' reviews, on games with known slips: `python -m benchmarks.fringers_review`.

A game follows a shortest win, and another after each slip. Without Bling-Bling, and with it for
three, all those wins are proved, so every move is surely good or surely a slip. Otherwise they are
the best of a long search, and a slip is a pass that takes a ring from its place or misses one.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.report import Row, print_rows
from ringtable.fringers import CardColour, Game, Level, Move, Pass, Round, Solution, deal, simulate
from ringtable.fringers.bots.pass_effects import PassEffect, loose_fingers, pass_effect
from ringtable.fringers.review import FIRST_LOOK_NODES, Review, review
from ringtable.fringers.simulation import casual_players
from ringtable.fringers.solver import solve

SLIPS = 3
NODES = 25_000
SEED = 2024


class Planted(NamedTuple):
    game: Game
    slips: set[int]


class Result(NamedTuple):
    planted: Planted
    first_look: Review
    first_seconds: float
    whole: Review
    whole_seconds: float


def plant(start: Round, rng: Random, *, proved: bool) -> Planted | None:
    """None if a win that should be proved is not, or the game ends before its last slip."""
    position, win = start, solve(start, nodes=NODES)
    moves: list[Move] = []
    slips: set[int] = set()
    for left in range(SLIPS, 0, -1):
        good = win.moves[: rng.randrange(len(win.moves) * 2 // (left + 2) + 1)]
        position = position.play(good)
        slip = _slip(position, win.moves[len(good) :], rng, proved=proved)
        if slip is None or (proved and not (win.optimal and slip[1].optimal)):
            return None
        moves += [*good, slip[0]]
        slips.add(len(moves))
        position, win = position.apply(slip[0]), slip[1]
    return Planted(Game(start.deal, (*moves, *win.moves)), slips)


def _slip(
    position: Round, win: Sequence[Move], rng: Random, *, proved: bool
) -> tuple[Move, Solution] | None:
    passes = [move for move in position.legal_moves() if isinstance(move, Pass)]
    rng.shuffle(passes)
    for move in passes:
        if proved or _is_plainly_bad(position, move, passes):
            after = solve(position.apply(move), nodes=NODES)
            if len(after.moves) >= len(win):
                return move, after
    return None


def _is_plainly_bad(position: Round, move: Pass, passes: list[Pass]) -> bool:
    fitting = [
        p for p in passes if p[:3] == move[:3] and pass_effect(position, p) is PassEffect.FITS
    ]
    was_right = move.finger not in loose_fingers(position, move.giver)
    return move not in fitting and (was_right or bool(fitting))


def results(sizes: Sequence[int], rounds: int, *, bling: bool) -> Iterator[Result]:
    rng, players = Random(SEED), cycle(sizes)
    for _, level, colour in product(range(rounds), Level, CardColour):
        seats, planted = next(players), None
        while planted is None:
            start = Round.start(deal(seats, level, colour, bling=bling, rng=rng))
            planted = plant(start, rng, proved=not bling or seats == 3)
        began = process_time()
        first_look = review(planted.game, FIRST_LOOK_NODES)
        between = process_time()
        whole = review(planted.game)
        yield Result(planted, first_look, between - began, whole, process_time() - between)


def rows_for(name: str, runs: Sequence[Result]) -> Iterator[Row]:
    slips = found = good = blamed = 0
    for (game, planted), _, _, whole, _ in runs:
        singles = {mistake.first for mistake in whole.mistakes if mistake.first == mistake.last}
        marked = {move for each in whole.mistakes for move in range(each.first, each.last + 1)}
        slips, found = slips + len(planted), found + len(planted & singles)
        good, blamed = good + len(game.moves) - len(planted), blamed + len(marked - planted)
    yield Row(f"{name}: slips found", f"{found} of {slips}")
    yield Row(f"{name}: good moves blamed", f"{blamed} of {good}", "under 1%", blamed < good / 100)
    early = sum(any(each.cause for each in run.first_look.mistakes) for run in runs)
    yield Row(f"{name}: first looks that name a slip", f"{early} of {len(runs)}")
    slowest = max(run.first_seconds for run in runs)
    yield Row(f"{name}: slowest first look", f"{slowest:.2f} s", "2 s", slowest <= 2)
    wholes = [run.whole_seconds for run in runs]
    yield Row(
        f"{name}: whole review, median; slowest", f"{median(wholes):.2f}; {max(wholes):.2f} s"
    )


def casual_rounds() -> Row:
    """Rounds as people play them, which are long and full of slips."""
    rng, seconds, named = Random(SEED), [], 0
    for players, level, bling in product(range(3, 11), Level, (False, True)):
        dealt = deal(players, level, rng.choice(list(CardColour)), bling=bling, rng=rng)
        played = simulate(dealt, rng=rng, bots=casual_players(players), time_rings=20)
        began = process_time()
        first_look = review(Game(dealt, played.moves), FIRST_LOOK_NODES)
        seconds.append(process_time() - began)
        named += any(each.cause for each in first_look.mistakes)
    name = "Casual players' rounds: first looks that name a slip; the slowest"
    return Row(name, f"{named} of {len(seconds)}; {max(seconds):.2f} s", "2 s", max(seconds) <= 2)


def rows() -> Iterator[Row]:
    for name, sizes, rounds, bling in (
        ("3 to 6 players", (3, 4, 5, 6), 8, False),
        ("7 to 10 players", (7, 8, 9, 10), 4, False),
        ("Bling-Bling, 3 players", (3,), 2, True),
        ("Bling-Bling, 4 to 10 players", range(4, 11), 2, True),
    ):
        yield from rows_for(name, list(results(sizes, rounds, bling=bling)))
    yield casual_rounds()


def main() -> None:
    print_rows(f"Fringers reviews, {SLIPS} slips a game", rows())


if __name__ == "__main__":
    main()
