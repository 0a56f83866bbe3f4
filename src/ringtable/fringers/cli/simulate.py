"""`ringtable fringers simulate`"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, TextIO

import typer
from rich.progress import track

from ringtable import fringers
from ringtable.core.console.options import JsonFlag, Seed, whole_option
from ringtable.core.console.output import fail, fail_to_write, make_console, print_json
from ringtable.core.parsing.fields import describe
from ringtable.core.parsing.text import decimal_number, word
from ringtable.core.wording import counted
from ringtable.fringers import simulation
from ringtable.fringers.bots import Skill
from ringtable.fringers.cli.options import BlingFlag, ColourOption, LevelOption, Players
from ringtable.fringers.hourglass import MAX_TIME_RINGS
from ringtable.fringers.simulated_evening import Casual, SimulatedEvening
from ringtable.fringers.tension import Sand, Tension

USUAL_PACE = 3.0
QUICKEST_PACE, SLOWEST_PACE = 0.1, 60


class Team(StrEnum):
    NOVICE = Skill.NOVICE
    STEADY = Skill.STEADY
    EXPERT = Skill.EXPERT
    CASUAL = "casual"


def _read_pace(typed: str) -> float:
    seconds = decimal_number(word(typed).removesuffix("s"))
    if seconds is None or not QUICKEST_PACE <= seconds <= SLOWEST_PACE:
        wanted = f"seconds from {QUICKEST_PACE} to {SLOWEST_PACE}, such as 2.5"
        raise typer.BadParameter(f"expected {wanted}, not {describe(typed)}")
    return seconds


SkillOption = Annotated[
    Team,
    typer.Option(case_sensitive=False, help="How well the bots play; casual is a model of people."),
]
Pace = Annotated[
    float | None,
    typer.Option(
        parser=_read_pace,
        metavar="SECONDS",
        help="A casual player's mean time for a pass.",
        show_default=f"{USUAL_PACE:g}",
    ),
]
TensionOption = Annotated[
    Tension, typer.Option(case_sensitive=False, help="Tense and brutal fit the sand to the table.")
]
TimeRings = Annotated[
    int | None,
    whole_option(
        least=1, most=MAX_TIME_RINGS, help="By default one a player, and one fewer with --bling."
    ),
]
Rounds = Annotated[int, whole_option(least=1, help="How many rounds to play.")]
RecordFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write each round there, as JSON Lines.")
]


def simulate(
    players: Players,
    level: LevelOption,
    colour: ColourOption,
    bling: BlingFlag = False,
    skill: SkillOption = Team.STEADY,
    pace: Pace = None,
    tension: TensionOption = Tension.BOX,
    time_rings: TimeRings = None,
    rounds: Rounds = 20,
    seed: Seed = None,
    record: RecordFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Let a table of bots play rounds against the hourglass, in simulated time."""
    if pace and skill != Team.CASUAL:
        fail(f"--pace needs --skill casual; {skill} bots have a pace of their own")
    if time_rings and tension != Tension.BOX:
        fail(f"--tension {tension} chooses the time-rings itself; leave out --time-rings")
    team = Casual(round(1000 * (pace or USUAL_PACE))) if skill == Team.CASUAL else Skill(skill)
    # Two generators, so that every skill gets the deals that `deal` makes from this seed.
    deal_rng, play_rng = Random(seed), Random(None if seed is None else f"play {seed}")
    evening = SimulatedEvening(team, tension, play_rng, time_rings)
    errors = make_console(stderr=True)
    quiet = as_json or not errors.is_terminal
    wins: list[tuple[int, int]] = []
    with _opened(record) as file:
        for _ in track(range(rounds), "Playing", console=errors, transient=True, disable=quiet):
            dealt = fringers.deal(players, level, colour, bling=bling, rng=deal_rng)
            played, sand = evening.play(dealt)
            if played.won:
                wins.append((len(played.moves), played.ended_at))
            if file:
                print(json.dumps(_round_record(played, sand)), file=file)
    who = "players" if skill == Team.CASUAL else "bots"
    _report(rounds, wins, f"{players} {skill} {who}", as_json=as_json)


@contextmanager
def _opened(path: Path | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    if str(path) == "-":
        fail("--record needs the name of a file; standard output holds the summary")
    try:
        file = path.open("w", encoding="utf-8", newline="\n")
    except OSError as error:
        fail_to_write(path, error)
    with file:
        yield file


def _round_record(played: simulation.Playthrough, sand: Sand) -> dict[str, object]:
    return fringers.to_document(played.deal) | {
        "moves": [str(move) for move in played.moves],
        "outcome": "won" if played.won else "lost",
        "seconds": played.ended_at / 1000,
        "time_rings": sand.time_rings,
        "sand_seconds": sand.sand_ms // 1000,
    }


def _report(rounds: int, wins: Sequence[tuple[int, int]], team: str, *, as_json: bool) -> None:
    moves = round(fmean(moves for moves, _ in wins), 2) if wins else None
    seconds = round(fmean(ms for _, ms in wins) / 1000, 2) if wins else None
    if as_json:
        print_json(
            {"rounds": rounds, "won": len(wins), "mean_moves": moves, "mean_seconds": seconds}
        )
        return
    console = make_console()
    console.print(f"{team} won {len(wins)} of {counted(rounds, 'round')}.", style="bold")
    if wins:
        console.print(f"A win took {moves:.1f} moves and {seconds:.1f} s on average.")
