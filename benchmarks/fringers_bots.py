"""Fringers bots against their targets: `python -m benchmarks.fringers_bots [--rounds K]`."""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, product
from random import Random
from statistics import fmean, median, quantiles
from time import perf_counter
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.fringers_players import erratic, follow_hints
from benchmarks.report import Row, print_rows
from ringtable.fringers import CardColour, Deal, Level, Pass, Round, deal
from ringtable.fringers.bots import BotTeam, Skill, Step
from ringtable.fringers.bots.pass_effects import PassEffect, loose_fingers, pass_effect, rings_worn
from ringtable.fringers.hourglass import MAX_TIME_RINGS
from ringtable.fringers.simulation import Bot, Playthrough, casual_players, simulate
from ringtable.fringers.solver import solve

PAR_NODES = 12_000
STALL_MS = 15_000
CHILD = 1
CHILD_PACE_MS = 5_000
ERRATIC_PARTNER = {1: erratic(0.3)}


class Cell(NamedTuple):
    players: int
    level: Level
    colour: CardColour
    bling: bool

    def deals(self, count: int) -> Iterator[Deal]:
        rng = Random(" ".join(map(str, self)))
        for _ in range(count):
            yield deal(self.players, self.level, self.colour, bling=self.bling, rng=rng)


CELLS = [Cell(*cell) for cell in product(range(3, 11), Level, CardColour, (False, True))]
SAMPLE_CELLS = CELLS[::5]
"""For the teams that search most. Each size, and each level and colour pair, is among them."""
SMALL_CELLS = [cell for cell in CELLS if cell.players == 3]
TIGHTEST_CELLS = [cell for cell in SMALL_CELLS if cell.bling]


def play(
    cells: Sequence[Cell],
    rounds: int,
    skill: Skill,
    people: Mapping[int, Bot] | None = None,
    time_rings: int | None = None,
    pace_ms: int = Skill.STEADY.pace_ms,
) -> list[Playthrough]:
    rng = Random(0)
    return [
        simulate(dealt, skill, rng, bots=people, pace_ms=pace_ms, time_rings=time_rings)
        for cell in cells
        for dealt in cell.deals(rounds)
    ]


def win_row(measure: str, played: Sequence[Playthrough], least: float | None = None) -> Row:
    won = sum(each.won for each in played)
    result = f"{won} of {len(played)} ({won / len(played):.1%})"
    if least is None:
        return Row(measure, result)
    return Row(measure, result, f"at least {least:.0%}", won >= least * len(played))


def longest_pause(played: Playthrough) -> int:
    return max(later - at for at, later in pairwise((0, *played.times, played.ended_at)))


def team_rows(rounds: int) -> Iterator[Row]:
    experts, steady = play(CELLS, rounds, Skill.EXPERT), play(CELLS, rounds, Skill.STEADY)
    novices = play(SAMPLE_CELLS, rounds, Skill.NOVICE)
    yield win_row("Experts win", experts, 1)
    pars = [len(solve(Round.start(each.deal), nodes=PAR_NODES).moves) for each in experts]
    ratios = [len(each.moves) / par for each, par in zip(experts, pars, strict=True)]
    result = f"mean {fmean(ratios):.2f}, worst {max(ratios):.2f}"
    yield Row("Experts' moves over par", result, "at most 1.3", max(ratios) <= 1.3)
    yield win_row("Steady bots win", steady, 0.95)
    yield win_row("Novices win", novices)
    yield from skill_rows(dict(zip(Skill, (novices, steady, experts), strict=True)))
    pause = max(map(longest_pause, experts + steady + novices))
    target = f"no stall: under {STALL_MS // 1000} s"
    yield Row("Longest pause at a table of bots", f"{pause / 1000:.1f} s", target, pause < STALL_MS)
    with_partner = play(SAMPLE_CELLS, rounds, Skill.EXPERT, ERRATIC_PARTNER)
    yield win_row("Experts win with a partner 30% random", with_partner, 0.9)


def skill_rows(played: Mapping[Skill, Sequence[Playthrough]]) -> Iterator[Row]:
    deals = {each.deal for each in played[Skill.NOVICE]}
    same = {skill: [each for each in played[skill] if each.deal in deals] for skill in Skill}
    moves = {skill: fmean(len(each.moves) for each in same[skill]) for skill in Skill}
    seconds = {skill: fmean(each.ended_at for each in same[skill]) / 1000 for skill in Skill}
    for measure, means in (("moves", moves), ("seconds", seconds)):
        yield Row(
            f"Mean {measure} a round, on the same deals",
            ", ".join(f"{skill} {mean:.0f}" for skill, mean in means.items()),
            "novices 1.2 times steady or more",
            means[Skill.NOVICE] >= 1.2 * means[Skill.STEADY],
        )


def tightest_rows(rounds: int) -> Iterator[Row]:
    """Three players with Bling-Bling have the least sand for their work."""
    for team, skill, people, least in (
        ("experts", Skill.EXPERT, None, 1),
        ("steady bots", Skill.STEADY, None, 0.95),
        ("novices", Skill.NOVICE, None, None),
        ("experts and the random partner", Skill.EXPERT, ERRATIC_PARTNER, 0.9),
    ):
        played = play(TIGHTEST_CELLS, rounds, skill, people)
        yield win_row(f"3 players, Bling-Bling: {team} win", played, least)


def partner_rows(rounds: int) -> Iterator[Row]:
    """One slow child and two steady bots, with all the sand that a table can have."""
    for kind, player in (("with hints", follow_hints), ("unaided", casual_players(3)[CHILD])):
        people = {CHILD: player}
        played = play(SMALL_CELLS, rounds, Skill.STEADY, people, MAX_TIME_RINGS, CHILD_PACE_MS)
        yield win_row(f"Slow child, {kind}: wins", played)
        seconds = fmean(each.ended_at for each in played) / 1000
        pause = max(map(longest_pause, played)) / 1000
        yield Row("… mean length; longest pause", f"{seconds:.0f} s; {pause:.1f} s")
        passes = list(passes_in(played))
        gifts = [(position, move) for position, move in passes if move.receiver == CHILD]
        worn = [rings_worn(position, CHILD) + 1 for position, _ in gifts]
        yield Row("… rings worn after a bot's pass", f"mean {fmean(worn):.1f}, most {max(worn)}")
        covering = [gift for gift in gifts if pass_effect(*gift) == PassEffect.ON_RIGHT_RING]
        avoidable = sum(has_bare_finger(position) for position, _ in covering)
        yield Row(
            "… bots' passes that cover a right ring; with a finger bare",
            f"{len(covering) / len(gifts):.1%}; {avoidable / len(gifts):.1%}",
        )
        undone = fmean(move.finger not in loose_fingers(at, move.giver) for at, move in passes)
        yield Row("… anybody's passes that take off a right ring", f"{undone:.1%}")


def passes_in(games: Sequence[Playthrough]) -> Iterator[tuple[Round, Pass]]:
    for played in games:
        position = Round.start(played.deal)
        for move in played.moves:
            if isinstance(move, Pass):
                yield position, move
            position = position.apply(move)


def has_bare_finger(position: Round) -> bool:
    crossed = position.deal.card(CHILD).crossed
    hand = position.hands[CHILD - 1]
    return any(not stack and finger not in crossed for finger, stack in enumerate(hand, 1))


def cost_rows(rounds: int) -> Iterator[Row]:
    """What a server's event loop pays for steady bots."""
    micros: list[float] = []
    untimed = BotTeam.step

    def timed(*args: Any, **options: Any) -> Step:
        began = perf_counter()
        step = untimed(*args, **options)
        micros.append((perf_counter() - began) * 1e6)
        return step

    with patch.object(BotTeam, "step", timed):
        play(SAMPLE_CELLS, rounds, Skill.STEADY)
    slow = quantiles(micros, n=100)[-1]
    result = f"median {median(micros):.0f} µs, mean {fmean(micros):.0f} µs, p99 {slow:.0f} µs"
    yield Row("One call of `BotTeam.step`", result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="per set-up, of which there are 144")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    rows = chain(
        team_rows(rounds), tightest_rows(8 * rounds), partner_rows(3 * rounds), cost_rows(rounds)
    )
    print_rows("Fringers bots", rows)


if __name__ == "__main__":
    main()
