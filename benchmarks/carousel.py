"""The Ring Game's solver and Wizards against their targets: `python -m benchmarks.carousel`."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from itertools import pairwise, permutations
from statistics import fmean

from benchmarks.report import print_table, verdict
from ringtable.carousel import MissedClaim, Move, Ride, Setup
from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solution import solve
from ringtable.carousel.solver.limits import MAX_RINGS, MAX_RINGS_WHEN_CROWDED
from ringtable.carousel.solver.search import CHOICES, Solver, payoff
from ringtable.carousel.wizards import Wizard, wizard_move

TARGET_SECONDS = 1
GUESSING = 0.3
WIZARD_NAMES = [wizard.name.title() for wizard in Wizard]

Policy = Callable[[Ride], Mapping[Move, float]]
"""The chance of each move."""

solver_for = cache(Solver)


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def solving_seconds(setup: Setup) -> float:
    return cpu_seconds(partial(solve, setup, listed=100))


def command_seconds(options: str) -> float:
    before = os.times()
    command = [sys.executable, "-m", "ringtable", "carousel", "solve", *options.split()]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return (after.children_user + after.children_system) - (
        before.children_user + before.children_system
    )


def speed_rows() -> Iterator[list[str]]:
    def timed(what: str, seconds: float) -> list[str]:
        return [what, f"{seconds:.2f}", f"< {TARGET_SECONDS}", verdict(seconds < TARGET_SECONDS)]

    seatings = [(1,), *((1, rival) for rival in range(2, 13))]
    for limit, name in ((None, "no limit"), (900, "900 rotations")):
        setups = (Setup(12, 10_000, seats, True, True, limit) for seats in seatings)
        slowest = max(map(solving_seconds, setups))
        yield timed(f"12 positions, 10,000 rings, {name}: slowest of 12 seatings", slowest)
    for more in ("1,5 --json", "1,5 --rotations 900 --json", "1,5", "1"):
        seconds = command_seconds(f"--positions 12 --rings 10000 --players {more}")
        yield timed(f"The whole command at that size, `--players {more}`", seconds)
    crowded = MAX_RINGS_WHEN_CROWDED
    for what, setup in (
        (f"3 positions, {MAX_RINGS:,} rings, two players", Setup(3, MAX_RINGS, (2, 1), True, True)),
        (
            f"2 positions, {crowded:,} rings and rotations, two players",
            Setup(2, crowded, (2, 1), True, True, crowded),
        ),
    ):
        yield [f"At the size limit: {what}", f"{solving_seconds(setup):.2f}", "", ""]
    longest = Ride.start(Setup(12, 200, (1, 5), rotations=200))
    seconds = cpu_seconds(partial(wizard_move, Wizard.ALDEBRAND, longest))
    yield ["A move by Aldebrand, 12 positions, 200 rings", f"{seconds:.3f}", "", ""]


def starts() -> list[Ride]:
    """Every starter kit and legal seating, from both sides. The first player is the one judged."""
    return [
        Ride.start(Setup(positions, rings, players, missed_claim=MissedClaim.AUTOMATIC))
        for positions, rings in STARTER_KITS
        for players in permutations(range(1, positions + 1), 2)
        if not are_adjacent(players[0], players[1], positions)
    ]


def as_policy(wizard: Wizard) -> Policy:
    return cache(lambda ride: {wizard_move(wizard, ride): 1.0})


def guesser(ride: Ride) -> dict[Move, float]:
    moves = [move for move in CHOICES if not ride.why_illegal(move)]
    return dict.fromkeys(moves, 1 / len(moves))


def learner(ride: Ride) -> dict[Move, float]:
    chances = {move: GUESSING * chance for move, chance in guesser(ride).items()}
    chances[solver_for(ride.setup).best_move(ride)] += 1 - GUESSING
    return chances


@cache
def after(ride: Ride, move: Move) -> Ride:
    return ride.apply(move).after_takers()


@cache
def results(ride: Ride, judged: Policy, rival: Policy) -> dict[int, float]:
    """The exact chance of each standing for the first player, by playing every line."""
    player = ride.setup.players[0]
    if ride.is_over:
        return {payoff(ride.setup, player, ride.winner): 1}
    chances = dict.fromkeys((1, 0, -1), 0.0)
    for move, chance in (judged if ride.position == player else rival)(ride).items():
        for result, later in results(after(ride, move), judged, rival).items():
            chances[result] += chance * later
    return chances


def strength_rows(wizards: list[Policy]) -> Iterator[list[str]]:
    rivals: dict[str, Policy] = {
        "Tosses a coin": guesser,
        f"Best play, but a coin {GUESSING:.0%} of the time": learner,
        **dict(zip(WIZARD_NAMES, wizards, strict=True)),
    }
    for name, rival in rivals.items():
        cells, margins = [], []
        for wizard in wizards:
            played = [results(start.after_takers(), wizard, rival) for start in starts()]
            won, lost = (fmean(chances.get(end, 0) for chances in played) for end in (1, -1))
            cells.append(f"{won:.1%} / {lost:.1%}")
            margins.append(won - lost)
        yield [name, *cells, verdict(all(weak < strong for weak, strong in pairwise(margins)))]


def won_positions() -> list[Ride]:
    """Wherever any moves can lead, with the first player to move and winning under best play."""
    seen, pending = set(), [start.after_takers() for start in starts()]
    while pending:
        ride = pending.pop()
        if not ride.is_over and ride not in seen:
            seen.add(ride)
            pending += [after(ride, move) for move in guesser(ride)]
    return [
        ride
        for ride in seen
        if ride.position == ride.setup.players[0] == solver_for(ride.setup).outcome(ride).winner
    ]


def main() -> None:
    print_table("Ring Game solver", ["Case", "CPU seconds", "Target", "Met"], speed_rows())
    wizards = [as_policy(wizard) for wizard in Wizard]
    print_table(
        f"Wizards: rides won / lost to the rival, over {len(starts())} starter kits and seats",
        ["Rival", *WIZARD_NAMES, "Each stronger than the last (won less lost)"],
        strength_rows(wizards),
    )
    won = won_positions()
    # A coin tries every reply, so a chance below 1 means that some reply saves the rival.
    let_go = [sum(results(ride, wizard, guesser)[1] < 1 for ride in won) for wizard in wizards]
    print_table(
        "Wizards: won positions that some replies make them let go",
        ["Won positions", *WIZARD_NAMES, "Target", "Met"],
        [[str(len(won)), *map(str, let_go), "Aldebrand 0", verdict(let_go[-1] == 0)]],
    )


if __name__ == "__main__":
    main()
