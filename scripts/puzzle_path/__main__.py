"""Add the puzzles that `path.json` lacks. The others stay, since stars are saved for them."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

from ringtable.fringers import Round, solve, to_document
from scripts.puzzle_path.scramble import scrambled
from scripts.puzzle_path.search import TooLargeError, can_win, least_moves
from scripts.puzzle_path.stages import STAGES, Stage

PATH_FILE = Path(__file__).resolve().parents[2] / "web/src/games/fringers/path/path.json"
_PROOF_NODES = 5_000
_TALLEST_STACK = 6


def pick(stage: Stage, players: int, par: int) -> dict[str, object]:
    """The first scrambled deal that has this par, proved twice, and teaches the stage's idea."""
    rng = Random(f"{stage.name} {par}")
    while True:
        dealt = scrambled(stage, players, rng.randint(max(2, par - 3), par), rng)
        start = Round.start(dealt)
        tallest = max(len(stack) for hand in dealt.hands for stack in hand)
        if tallest > _TALLEST_STACK or not par - 3 <= least_moves(start) <= par:
            continue
        solution = solve(start, nodes=_PROOF_NODES)
        if not solution.optimal or len(solution.moves) != par:
            continue
        with suppress(TooLargeError):
            if stage.is_taught_by(dealt, par) and not can_win(start, par - 1):
                return to_document(dealt, solution.moves)


def main() -> None:
    path = json.loads(PATH_FILE.read_text(encoding="utf-8"))
    for stage in STAGES:
        puzzles = path.setdefault(stage.name, [])
        for players, par in list(zip(stage.hands, stage.pars, strict=True))[len(puzzles) :]:
            puzzles.append(pick(stage, players, par))
            PATH_FILE.write_text(json.dumps(path), encoding="utf-8")


if __name__ == "__main__":
    main()
