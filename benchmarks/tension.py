"""How often Tense and Brutal are won, by models of people: `python -m benchmarks.tension`."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import exp
from random import Random
from statistics import fmean, median, quantiles
from typing import NamedTuple

from benchmarks.report import Row, print_rows
from ringtable.fringers import CardColour, Level, Skill, deal
from ringtable.fringers.simulated_evening import Casual, SimulatedEvening
from ringtable.fringers.tension import Tension

ROUNDS = 40
ROUNDS_TO_LEARN = 3
PACES_MS = (1_500, 3_000, 5_000)
TARGETS = {Tension.TENSE: (0.55, 0.75), Tension.BRUTAL: (0.25, 0.45)}


class Table(NamedTuple):
    team: Skill | Casual
    players: int
    level: Level


class Evening(NamedTuple):
    wins: list[bool]
    pace_error: float
    """After the first rounds, as a share of the true pace. It means nothing for bots."""


def play(table: Table, tension: Tension) -> Evening:
    """The cards' colour is drawn for the evening, and one evening in four has Bling-Bling."""
    rng = Random(f"{table} {tension}")
    colour, bling = rng.choice(list(CardColour)), rng.random() < 0.25
    evening, wins, found_ms = SimulatedEvening(table.team, tension, rng), [], 0.0
    for number in range(1, ROUNDS + 1):
        played, _ = evening.play(deal(table.players, table.level, colour, bling=bling, rng=rng))
        wins.append(played.won)
        if number == ROUNDS_TO_LEARN:
            found_ms = 1000 * exp(evening.pace.mean)
    return Evening(wins, abs(found_ms / table.team.pace_ms - 1))


def wins_row(who: str, evenings: Sequence[Evening], tension: Tension) -> Row:
    shares, (least, most) = [fmean(evening.wins) for evening in evenings], TARGETS[tension]
    return Row(
        f"{tension.title()}, {len(evenings)} evenings of {who}: rounds won",
        f"{fmean(shares):.0%}, from {min(shares):.1%} to {max(shares):.1%}",
        f"{least:.0%} to {most:.0%}",
        least <= min(shares) and max(shares) <= most,
    )


def casual_rows(tension: Tension) -> Iterator[Row]:
    tables = product(map(Casual, PACES_MS), range(3, 11), Level)
    evenings = [play(Table(*table), tension) for table in tables]
    yield wins_row("casual players", evenings, tension)
    early = fmean(won for evening in evenings for won in evening.wins[ROUNDS_TO_LEARN:][:3])
    least, most = TARGETS[tension]
    target = f"{least:.0%} to {most:.0%}"
    yield Row("Of their rounds 4 to 6", f"{early:.0%}", target, least <= early <= most)
    errors = [evening.pace_error for evening in evenings]
    spread = f"{median(errors):.0%}; nine in ten within {quantiles(errors, n=10)[-1]:.0%}"
    yield Row("Their pace as found after three rounds: median error", spread)


def other_rows(tension: Tension) -> Iterator[Row]:
    """Teams unlike the model, or the pace, that the timer starts from."""
    others: dict[str, list[Skill | Casual]] = {
        "bots that plan": list(Skill),
        "casual players at 0.8 or 10 s": [Casual(800), Casual(10_000)],
    }
    for who, teams in others.items():
        tables = product(teams, (3, 5), Level)
        yield wins_row(who, [play(Table(*table), tension) for table in tables], tension)


def main() -> None:
    groups = product(TARGETS, (casual_rows, other_rows))
    print_rows("Tension", (row for tension, rows in groups for row in rows(tension)))


if __name__ == "__main__":
    main()
