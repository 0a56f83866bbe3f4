"""The Fringers solver against its targets: `python -m benchmarks.fringers_solver`.

Times are CPU time on one core. Every plan is played through the rules before it counts.
"""

import json
import resource
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.report import Row, print_rows
from ringtable.fringers import CardColour, Level, Round, Solution, deal, read_games
from ringtable.fringers.solver import solve

SECONDS = 2
THREE_PLAYER_SECONDS = 0.5
SMALL_BUDGET = 500
SEED = 2024
PAR_FILE = Path(__file__).parent / "data" / "par.jsonl"


class Run(NamedTuple):
    solution: Solution
    seconds: float


def run(position: Round, *, nodes: int | None = None) -> Run:
    began = process_time()
    solution = solve(position, nodes=nodes, should_stop=lambda: process_time() - began >= SECONDS)
    took = process_time() - began
    if not position.play(solution.moves).won or solution.lower_bound > len(solution.moves):
        raise AssertionError(f"a false result for {position}")
    return Run(solution, took)


def fresh(players: Sequence[int], rounds: int, *, bling: bool) -> list[Round]:
    """Each of the nine level and colour pairs, `rounds` times, with the table sizes by turns."""
    rng, sizes = Random(SEED), cycle(players)
    return [
        Round.start(deal(next(sizes), level, colour, bling=bling, rng=rng))
        for _, level, colour in product(range(rounds), Level, CardColour)
    ]


def total(runs: Sequence[Run]) -> int:
    return sum(len(each.solution.moves) for each in runs)


def total_bound(runs: Sequence[Run]) -> int:
    return sum(each.solution.lower_bound for each in runs)


def ratio(name: str, moves: int, reference: int, most: float | None = None) -> Row:
    result = f"{moves / reference:.3f} ({moves} / {reference})"
    if most is None:
        return Row(name, result)
    return Row(name, result, f"at most {most}", moves <= most * reference)


def three_players(name: str, positions: Sequence[Round]) -> Iterator[Row]:
    runs = [run(position) for position in positions]
    proved = sum(each.solution.optimal for each in runs)
    middle, slowest = median(each.seconds for each in runs), max(each.seconds for each in runs)
    name = f"3 players, {name}"
    yield Row(f"{name}: proved", f"{proved} of {len(runs)}", "all", proved == len(runs))
    yield Row(f"{name}: median time", f"{middle:.3f} s")
    most = THREE_PLAYER_SECONDS
    yield Row(f"{name}: slowest", f"{slowest:.3f} s", f"{most} s", slowest <= most)


def slow_bling_deals(count: int) -> Row:
    """The slowest of 200 varies much with the sample, so a larger one shows how rare those are."""
    runs = [run(position) for position in fresh([3], count // 9 + 1, bling=True)[:count]]
    slow = sum(each.seconds > THREE_PLAYER_SECONDS for each in runs)
    unproved = sum(not each.solution.optimal for each in runs)
    name = f"3 players, {count} Bling-Bling deals: over {THREE_PLAYER_SECONDS} s; not proved"
    return Row(name, f"{slow}; {unproved}")


def against_par(positions: Sequence[Round], par: int) -> Iterator[Row]:
    name = f"5 to 10 players, {len(positions)} reference deals"
    runs = [run(position) for position in positions]
    yield ratio(f"{name}: moves to par", total(runs), par, 1.02)
    yield ratio(f"{name}: moves to lower bound", total(runs), total_bound(runs))
    yield Row(f"{name}: proved", f"{sum(each.solution.optimal for each in runs)} of {len(runs)}")
    for nodes in 0, SMALL_BUDGET:
        runs = [run(position, nodes=nodes) for position in positions]
        mean = 1000 * sum(each.seconds for each in runs) / len(runs)
        yield ratio(f"{name}: moves to par at {nodes} nodes, mean {mean:.0f} ms", total(runs), par)


def small_table(players: int) -> Row:
    runs = [run(position) for position in fresh([players], 10, bling=False)]
    proved = sum(each.solution.optimal for each in runs)
    result = f"{proved} of {len(runs)}, the slowest in {max(each.seconds for each in runs):.2f} s"
    return Row(f"{players} players: proved", result, "80%", proved >= 0.8 * len(runs))


def against_bound(players: int, most: float | None, *, bling: bool) -> Row:
    runs = [run(position) for position in fresh([players], 4, bling=bling)]
    proved = sum(each.solution.optimal for each in runs)
    name = f"{players} players{', Bling-Bling' * bling}, {proved} of {len(runs)} proved"
    return ratio(f"{name}: moves to lower bound", total(runs), total_bound(runs), most)


def first_plans() -> Row:
    positions = [*fresh([10], 2, bling=False), *fresh([10], 2, bling=True)]
    slowest = max(run(position, nodes=0).seconds for position in positions)
    name = f"10 players: slowest first plan of {len(positions)}, half with Bling-Bling"
    return Row(name, f"{slowest:.3f} s", "within 0.3 s", slowest <= 0.3)


def peak_memory() -> Row:
    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return Row("Peak memory", f"{megabytes:.0f} MB", "under 500 MB", megabytes < 500)


def rows() -> Iterator[Row]:
    lines = PAR_FILE.read_text().splitlines()
    pars = {Round.start(read_games(line)[0].deal): json.loads(line)["par"] for line in lines}
    large = [position for position in pars if position.deal.players > 3]
    yield from three_players("reference deals", [each for each in pars if each not in large])
    yield from three_players("fresh deals", fresh([3], 23, bling=False)[:200])
    yield from three_players("fresh Bling-Bling deals", fresh([3], 23, bling=True)[:200])
    yield slow_bling_deals(2000)
    yield first_plans()
    yield from against_par(large, sum(pars[position] for position in large))
    yield from map(small_table, (4, 5, 6))
    for players in range(7, 11):
        yield against_bound(players, 1.06, bling=False)
    for players in range(4, 11):
        yield against_bound(players, 1.15 if players >= 7 else None, bling=True)
    yield peak_memory()


def main() -> None:
    print_rows(f"Fringers solver, {SECONDS} s a deal", rows())


if __name__ == "__main__":
    main()
