"""The guide's table of the lesson's phases. The solver works out its examples."""

from collections.abc import Iterator
from dataclasses import replace

import htpy as h

from ringtable.carousel.curriculum.school_lesson import (
    CANNOT_BE_WON,
    EXAMPLE,
    LAST_EXAMPLE,
    PHASE_MINUTES,
)
from ringtable.carousel.printables.answers import answer_values
from ringtable.carousel.printables.exercise_layout import division
from ringtable.carousel.printables.exercises import Exercise, Kind
from ringtable.carousel.printables.translator import Translator

_TOO_MANY_TO_COUNT = replace(EXAMPLE, rings=99)


def lesson_plan(t: Translator) -> h.Element:
    values = answer_values(Exercise.of(Kind.PASS, EXAMPLE))
    phases = (
        # Translators: The title of a phase of the lesson; a verb.
        (t("Ride"), _ride(values, t)),
        (t("Predict"), _predict(t)),
        (t("Name it"), _name_it(t)),
        (t("Pass"), _pass(values, t)),
        (t("Prove it"), _prove_it(t)),
        (t("Look back"), _look_back(t)),
    )
    rows = []
    for (title, sentences), (start, end) in zip(phases, PHASE_MINUTES.values(), strict=True):
        time = h.span(".aside")[t("{start}\N{EN DASH}{end} min", start=start, end=end)]
        rows.append(h.tr[h.th(scope="row")[title, time], h.td[" ".join(sentences)]])
    return h.table(".plan")[rows]


def _ride(values: dict[str, int], t: Translator) -> Iterator[str]:
    rings = t.phrase("in a circle with {rings}", "{count} ring", "{count} rings", EXAMPLE.rings)
    yield t.plural(
        "Seat {count} child in a circle with {rings}.",
        "Seat {count} children in a circle with {rings}.",
        EXAMPLE.positions,
        rings=rings,
    )
    yield t(
        "Everybody takes. Collect guesses first, then play: position {gold} wins, in rotation"
        " {rotation}. Ask: was that luck?",
        **values,
    )


def _predict(t: Translator) -> Iterator[str]:
    yield t(
        "Groups ride with 5 to 16 rings, always guessing first, and list each number of rings"
        " beside its winner. Ask: which numbers are good for position 1? Exercises 1 and 2."
    )


def _name_it(t: Translator) -> Iterator[str]:
    yield t(
        "Gather the lists on the board, a column for each position. Ask: who wins with {rings}"
        " rings? Only now write {division}. The remainder is the winner, and 0 means the last"
        " position. Exercise 3.",
        rings=_TOO_MANY_TO_COUNT.rings,
        division=division(_TOO_MANY_TO_COUNT, t),
    )


def _pass(values: dict[str, int], t: Translator) -> Iterator[str]:
    yield t.plural(
        "Back to {count} ring, but position {you} may pass.",
        "Back to {count} rings, but position {you} may pass.",
        EXAMPLE.rings,
        **values,
    )
    yield t(
        "Put the star on position {gold}. One pass moves it to {once}, and a second to {twice}.",
        **values,
    )
    ways = t.phrase("there are {ways} in all", "{count} way", "{count} ways", values["ways"])
    yield t.plural(
        "Let them find that: {count} pass wins, and there are {ways} in all. Exercises 4 to 6.",
        "Let them find that: {count} passes win, and there are {ways} in all. Exercises 4 to 6.",
        values["passes"],
        ways=ways,
    )


def _prove_it(t: Translator) -> Iterator[str]:
    lost = Exercise.of(Kind.POSSIBLE, setup := CANNOT_BE_WON)
    rings = t.phrase("Draw … and {rings}", "{count} ring", "{count} rings", setup.rings)
    yield t.plural(
        "Draw {count} position and {rings}, with the player at {you}.",
        "Draw {count} positions and {rings}, with the player at {you}.",
        setup.positions,
        rings=rings,
        you=setup.players[0],
    )
    yield t("Say that “it can't be done” is a possible answer.")
    chances = t.phrase(
        "there are only {chances} to pass",
        "{count} chance",
        "{count} chances",
        lost.chances_to_pass,
    )
    yield t.plural(
        "It is the right one: the star must move {count} step, and there are only {chances} to"
        " pass. Exercise 7.",
        "It is the right one: the star must move {count} steps, and there are only {chances} to"
        " pass. Exercise 7.",
        lost.steps_to_player,
        chances=chances,
    )


def _look_back(t: Translator) -> Iterator[str]:
    setup = LAST_EXAMPLE
    rings = t.phrase("and {rings}, so who wins?", "{count} ring", "{count} rings", setup.rings)
    yield t.plural(
        "Each child answers on a slip: {count} position and {rings}, so who wins?",
        "Each child answers on a slip: {count} positions and {rings}, so who wins?",
        setup.positions,
        rings=rings,
    )
    yield t(
        "And after one pass? (Position {gold}, then {once}.) Ask where else we count in circles:"
        " clocks, weekdays, dealing cards.",
        **answer_values(Exercise.of(Kind.PASS, setup)),
    )
