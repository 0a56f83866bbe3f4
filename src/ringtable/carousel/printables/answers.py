"""An exercise in the answer key: the solver's result, and the reason for it."""

from collections.abc import Sequence

from ringtable.carousel import Move, Ride
from ringtable.carousel.printables.exercises import Exercise, Kind
from ringtable.carousel.printables.questions import empty_rows, facts_of, heading, ride_table
from ringtable.carousel.printables.words import Words
from ringtable.carousel.solver.search import Solver
from ringtable.core.html.markup import Content, Markup, tag

_MOST_WAYS_SHOWN = 6


def answer(number: int, exercise: Exercise, words: Words) -> Markup:
    kind, results = exercise.kind, results_of(exercise)
    ride = words("ride.pair" if kind is Kind.RIVAL else "ride.alone", **results)
    verdict = "answer" if exercise.can_be_won else "lost"
    return tag(
        "article.answer",
        heading(number, exercise, words),
        tag("p.aside", words("ride.size", **results), " · ", ride),
        tag("p.result", words(f"{kind}.{verdict}", **results)),
        _reasons(exercise, results, words),
    )


def results_of(exercise: Exercise) -> dict[str, int]:
    """What every message about an answer may name."""
    start, setup, solution = exercise.start, exercise.setup, exercise.solution
    quotient, remainder = divmod(setup.rings, setup.positions)
    results = facts_of(exercise) | {
        "gold": start.winning_position,
        "rotation": start.winning_rotation,
        "quotient": quotient,
        "remainder": remainder,
        "winner": solution.outcome.winner or 0,
        "ways": solution.sequence_count or 0,
        "passes": exercise.fewest_passes,
        "steps": exercise.steps_to_player,
        "chances": exercise.chances_to_pass,
    }
    if exercise.kind is Kind.PASS:
        results["once"], results["twice"] = map(exercise.winning_position_after, (1, 2))
    return results


def _reasons(exercise: Exercise, results: dict[str, int], words: Words) -> Content:
    def say(reason: str, **more: str) -> Markup:
        return tag("p", words(f"why.{reason}", **results, **more))

    match exercise.kind:
        case Kind.PREDICT | Kind.DIVIDE:
            return say("remainder" if results["remainder"] else "no_remainder")
        case Kind.PASS:
            return say("pass")
        case Kind.RIVAL:
            return say("rival"), _best_play(exercise, words)
        case _ if not exercise.can_be_won:
            return say("steps"), say("too_few")
        case Kind.WAY if results["ways"] <= _MOST_WAYS_SHOWN:
            ways = ", ".join(_spelt(way, words) for way in exercise.solution.first_sequences)
            return say("every_way", listed=ways), _walk(exercise, words)
        case _:
            return say("steps"), _walk(exercise, words)


def _walk(exercise: Exercise, words: Words) -> Markup:
    """The child's table, filled in for the way with the fewest passes."""
    way = exercise.best_way + Move.TAKE
    turns = [
        (exercise.start.play(way[:made]).after_takers(), Move(move))
        for made, move in enumerate(way)
    ]
    return _filled_table(exercise, turns, words)


def _best_play(exercise: Exercise, words: Words) -> Markup:
    line = Solver(exercise.setup).best_play(exercise.start)
    return _filled_table(exercise, [turn for turn in line if turn[1] is not Move.CLAIM], words)


def _filled_table(exercise: Exercise, turns: Sequence[tuple[Ride, Move]], words: Words) -> Markup:
    players = exercise.setup.players
    # A Taker may get the gold in a rotation in which no player has a turn.
    shown = [(ride, move) for ride, move in turns if ride.position in players]
    rows = empty_rows(exercise, shown[-1][0].rotation)
    for ride, move in shown:
        cell = words("move.gold") if ride.rings_remaining == 1 else _spelt(move, words)
        if ride.position == players[0]:
            rows["left"][ride.rotation - 1] = ride.rings_remaining
            rows["you"][ride.rotation - 1] = cell
        else:
            rows["rival"][ride.rotation - 1] = cell
    return ride_table(rows, words)


def _spelt(way: str, words: Words) -> str:
    return "".join(words(f"move.{letter}") for letter in way)
