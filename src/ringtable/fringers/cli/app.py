"""`ringtable fringers ...`"""

from collections import Counter
from random import Random

import typer
from rich.text import Text

from ringtable import fringers
from ringtable.core.console.options import Count, JsonFlag, Seed
from ringtable.core.console.output import make_console, print_json
from ringtable.core.wording import counted
from ringtable.fringers import Game, Round, Verdict
from ringtable.fringers.cli.daily import daily
from ringtable.fringers.cli.drawing import MOST_DRAWN, print_position
from ringtable.fringers.cli.options import (
    BlingFlag,
    ColourOption,
    DealFile,
    LevelOption,
    Players,
    load_games,
)
from ringtable.fringers.cli.report import report
from ringtable.fringers.cli.simulate import simulate
from ringtable.fringers.cli.solve import solve

_RESULT_STYLES = {"won": "bold green", "unfinished": "bold yellow", "illegal": "bold red"}

app = typer.Typer(help="Work with Fringers deals, written in the notation.", no_args_is_help=True)


@app.command()
def deal(
    players: Players,
    level: LevelOption,
    colour: ColourOption,
    bling: BlingFlag = False,
    seed: Seed = None,
    count: Count = 1,
    as_json: JsonFlag = False,
) -> None:
    """Deal hands and cards."""
    console = make_console()
    rng = Random(seed)
    for number in range(1, count + 1):
        dealt = fringers.deal(players, level, colour, bling=bling, rng=rng)
        if as_json:
            print_json(fringers.to_document(dealt))
            continue
        variant = ", Bling-Bling" if bling else ""
        console.print(f"Deal {number}: {players} players, {level}, {colour}{variant}", style="bold")
        print_position(console, Round.start(dealt))


@app.command()
def check(file: DealFile, as_json: JsonFlag = False) -> None:
    """Play each deal's moves, and say whether they win, stop short or break a rule."""
    games = load_games(file)
    console = make_console()
    results: Counter[str] = Counter()
    for number, game in enumerate(games, 1):
        verdict = fringers.judge(game.deal, game.moves)
        if as_json:
            print_json(_verdict_record(verdict))
            continue
        results[verdict.result] += 1
        console.print(f"Deal {number}:", _verdict_text(game, verdict), soft_wrap=True)
        if len(games) <= MOST_DRAWN:
            print_position(console, verdict.position)
    if results.total() > 1:
        totals = ", ".join(f"{results[result]} {result}" for result in _RESULT_STYLES)
        console.print(f"{len(games)} deals: {totals}", style="bold")


app.command()(solve)
app.command()(daily)
app.command()(simulate)
app.command()(report)


def _verdict_record(verdict: Verdict) -> dict[str, object]:
    if verdict.reason:
        return {"result": verdict.result, "at": verdict.played + 1, "reason": verdict.reason}
    return {"result": verdict.result}


def _verdict_text(game: Game, verdict: Verdict) -> Text:
    if reason := verdict.reason:
        move = game.moves[verdict.played]
        detail = f"at move {verdict.played + 1}, {move}: {reason.explanation} ({reason})"
    else:
        detail = f"after {counted(verdict.played, 'move')}"
    return Text.assemble((verdict.result, _RESULT_STYLES[verdict.result]), " ", detail)
