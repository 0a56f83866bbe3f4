"""An exercise in the answer key: the solver's result, and the reason for it."""

from collections.abc import Iterator, Sequence

import htpy as h

from ringtable.carousel import Move, Ride
from ringtable.carousel.printables import exercise_layout as layout
from ringtable.carousel.printables.exercises import Exercise, Kind
from ringtable.carousel.printables.translator import Translator
from ringtable.carousel.solver.search import Solver

_MOST_WAYS_SHOWN = 6


def answer(number: int, exercise: Exercise, t: Translator) -> h.Element:
    kind, setup, values = exercise.kind, exercise.setup, answer_values(exercise)
    seats = t("you at {you}", **values)
    if kind is Kind.RIVAL:
        seats = t("you at {you}, rival at {rival}", **values)
    return h.article(".answer")[
        layout.heading(number, kind, t),
        h.p(".aside")[layout.ride_size(setup, t), " · ", seats],
        h.p(".result")[_result(exercise, values, t)],
        (h.p[reason] for reason in _reasons(exercise, values, t)),
        _filled_table(exercise, t),
    ]


def answer_values(exercise: Exercise) -> dict[str, int]:
    """The numbers in an exercise's answer, by the names of their placeholders."""
    start, setup, solution = exercise.start, exercise.setup, exercise.solution
    values = {
        "positions": setup.positions,
        "you": setup.players[0],
        "rival": setup.players[-1],
        "gold": start.winning_position,
        "rotation": start.winning_rotation,
        "quotient": setup.rings // setup.positions,
        "remainder": setup.rings % setup.positions,
        "winner": solution.outcome.winner or 0,
        "ways": solution.sequence_count or 0,
        "passes": exercise.fewest_passes,
        "steps": exercise.steps_to_player,
    }
    if exercise.kind is Kind.PASS:
        values["once"], values["twice"] = map(exercise.winning_position_after, (1, 2))
    return values


def _result(exercise: Exercise, values: dict[str, int], t: Translator) -> str:
    match exercise.kind:
        case Kind.PREDICT:
            return t("Position {gold}, in rotation {rotation}.", **values)
        case Kind.DIVIDE:
            worked = layout.division(exercise.setup, t)
            return t(
                "{division}. Position {gold}, in rotation {rotation}.", division=worked, **values
            )
        case Kind.PASS:
            return t(
                "No pass: position {gold}. One pass: position {once}. Two passes: position"
                " {twice}.",
                **values,
            )
        case Kind.WAY:
            return t("Ways to win: {ways}. Passes in this one: {passes}.", **values)
        case Kind.FEWEST:
            return t("With no pass: position {gold}. Fewest passes: {passes}.", **values)
        case Kind.POSSIBLE if exercise.can_be_won:
            return t("It can be done. Fewest passes: {passes}.", **values)
        case Kind.POSSIBLE:
            return t("It can't be done.")
        case Kind.RIVAL if exercise.can_be_won:
            return t("It can be done.")
        case Kind.RIVAL:
            return t("It can't be done. Position {winner} gets the gold.", **values)


def _reasons(exercise: Exercise, values: dict[str, int], t: Translator) -> Iterator[str]:
    match exercise.kind:
        case Kind.PREDICT | Kind.DIVIDE if values["remainder"]:
            yield t.plural(
                "Full rotations: {quotient}. That leaves {remainder} of the {count} ring, so the"
                " last one goes to position {gold}.",
                "Full rotations: {quotient}. That leaves {remainder} of the {count} rings, so the"
                " last one goes to position {gold}.",
                exercise.setup.rings,
                **values,
            )
        case Kind.PREDICT | Kind.DIVIDE:
            yield t(
                "Full rotations: {quotient}, and nothing is left over. So the last ring goes to the"
                " last rider, at position {gold}.",
                **values,
            )
        case Kind.PASS:
            yield t(
                "{division}. Each pass moves the gold on by one position. After position"
                " {positions} comes position 1.",
                division=layout.division(exercise.setup, t),
                **values,
            )
        case Kind.RIVAL:
            yield t("Best play by both. Other moves need other replies.")
        case Kind.WAY if values["ways"] <= _MOST_WAYS_SHOWN:
            listed = ", ".join(_letters(way, t) for way in exercise.solution.first_sequences)
            yield t("Every way: {listed}.", listed=listed)
        case _:
            yield t(
                "The gold starts out for position {gold}. Steps from there to you: {steps}, and"
                " each takes one pass, in any rotation.",
                **values,
            )
            if not exercise.can_be_won:
                yield t.plural(
                    "Even if you always pass, you meet only {count} silver ring before the gold is"
                    " gone.",
                    "Even if you always pass, you meet only {count} silver rings before the gold is"
                    " gone.",
                    exercise.chances_to_pass,
                )


def _filled_table(exercise: Exercise, t: Translator) -> h.Element | None:
    players = exercise.setup.players
    # A Taker may get the gold in a rotation in which no player has a turn.
    turns = [(ride, move) for ride, move in _best_turns(exercise) if ride.position in players]
    if not turns:
        return None
    rings_left, *moves = rows = layout.empty_rows(exercise.setup, turns[-1][0].rotation)
    for ride, move in turns:
        cell = t("Gold") if ride.rings_remaining == 1 else _letters(move, t)
        moves[players.index(ride.position)][ride.rotation - 1] = cell
        if ride.position == players[0]:
            rings_left[ride.rotation - 1] = ride.rings_remaining
    return layout.ride_table(rows, t)


def _best_turns(exercise: Exercise) -> Sequence[tuple[Ride, Move]]:
    """Best play against a rival, or else the win with the fewest passes if one is asked for."""
    start = exercise.start
    if exercise.kind is Kind.RIVAL:
        turns = Solver(exercise.setup).best_play(start)
        return [(ride, move) for ride, move in turns if move is not Move.CLAIM]
    if exercise.kind in (Kind.PREDICT, Kind.DIVIDE, Kind.PASS) or not exercise.can_be_won:
        return []
    way = exercise.best_way + Move.TAKE
    return [(start.play(way[:made]).after_takers(), Move(move)) for made, move in enumerate(way)]


def _letters(way: str, t: Translator) -> str:
    # Translators: T and P are the first letters of "take" and "pass".
    return "".join(t("T") if move == Move.TAKE else t("P") for move in way)
