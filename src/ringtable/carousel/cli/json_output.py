"""A solved ride, as `--json` prints it."""

from ringtable.carousel.solution import Solution


def solution_record(solution: Solution) -> dict[str, object]:
    start, outcome = solution.start, solution.outcome
    return {
        "positions": start.setup.positions,
        "rings": start.setup.rings,
        "players": start.setup.players,
        "winning_position": start.winning_position,
        "winning_rotation": start.winning_rotation,
        "winner": outcome.winner,
        "turns": outcome.turns,
        "endless": outcome.endless,
        "winning_sequences": solution.sequence_count,
        "sequences": solution.first_sequences,
    }
