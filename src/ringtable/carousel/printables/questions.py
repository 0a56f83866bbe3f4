"""An exercise on the child's sheet."""

from collections.abc import Iterator

import htpy as h

from ringtable.carousel.printables import exercise_layout as layout
from ringtable.carousel.printables.exercises import ROTATIONS, Exercise, Kind
from ringtable.carousel.printables.ride_drawings import carousel, ring_row, squared_paper
from ringtable.carousel.printables.translator import Translator

_BOX = "\N{BALLOT BOX}"
_KINDS_WITH_TABLE = (Kind.WAY, Kind.FEWEST, Kind.POSSIBLE, Kind.RIVAL)


def question(number: int, exercise: Exercise, t: Translator) -> h.Element:
    setup, kind = exercise.setup, exercise.kind
    rows = layout.empty_rows(setup, ROTATIONS)
    work = h.div(".work")[
        h.p[" ".join(_task(exercise, t))],
        layout.ride_table(rows, t) if kind in _KINDS_WITH_TABLE else None,
        squared_paper(),
        (_with_boxes(line, t) for line in _lines_to_fill_in(exercise, t)),
    ]
    return h.article(".exercise")[
        h.div(".heading")[layout.heading(number, kind, t), h.p[layout.ride_size(setup, t)]],
        h.div(".scene")[carousel(setup, t), work],
        ring_row(setup.rings, t),
    ]


def _task(exercise: Exercise, t: Translator) -> Iterator[str]:
    kind, setup, you = exercise.kind, exercise.setup, exercise.setup.players[0]
    if kind in (Kind.PASS, Kind.FEWEST, Kind.POSSIBLE):
        yield t("You ride at position {you}.", you=you)
    match kind:
        case Kind.PREDICT:
            yield t("You ride at position {you}, and everybody takes.", you=you)
            yield t("Guess who will get the gold!")
            yield t("Then check: in each ring below, write the position that gets it.")
        case Kind.DIVIDE:
            yield t("Everybody takes.")
            yield t.plural(
                "Each full rotation uses up {count} ring. Draw a loop round every {count} ring.",
                "Each full rotation uses up {count} rings. Draw a loop round every {count} rings.",
                setup.positions,
            )
            yield t("What do the rings left over tell you?")
        case Kind.PASS:
            yield t("When you pass, the ring stays for the next rider.")
            yield t("Who gets the gold? Look for a pattern.")
        case Kind.WAY:
            yield t("You ride at position {you}, and you want the gold.", you=you)
            yield t(
                "For each of your turns, write how many rings are left, and T for take or P for"
                " pass. You may not need every column."
            )
        case Kind.FEWEST:
            yield t("Get the gold with as few passes as you can.")
            yield t("Can you work out how many before you ride?")
        case Kind.POSSIBLE:
            yield t("Can you get the gold? Careful: “it can't be done” is a possible answer.")
            yield t("Show a way, or say why there is none.")
        case Kind.RIVAL:
            rival = setup.players[1]
            yield t("You ride at {you}, and your rival at {rival}.", you=you, rival=rival)
            yield t("You may both pass.")
            yield t.plural(
                "Good Sportsmanship: once one of you leaves exactly {count} ring, the other must"
                " take.",
                "Good Sportsmanship: once one of you leaves exactly {count} rings, the other must"
                " take.",
                setup.positions,
            )
            yield t("Can you get the gold from a rival who makes no mistake?")
            yield t("“It can't be done” is a possible answer.")


def _lines_to_fill_in(exercise: Exercise, t: Translator) -> Iterator[str]:
    # Translators: {box} is a box for the child to write in or to tick.
    winner = t("The gold goes to position {box} in rotation {box}", box=_BOX)
    match exercise.kind:
        case Kind.PREDICT:
            yield from (t("My guess: position {box}", box=_BOX), winner)
        case Kind.DIVIDE:
            yield from (layout.division(exercise.setup, t, blank=_BOX), winner)
        case Kind.PASS:
            yield t("If you never pass: position {box}", box=_BOX)
            yield t("If you pass just once: position {box}", box=_BOX)
            yield t("If you pass just twice: position {box}", box=_BOX)
        case Kind.WAY:
            yield t("I get the gold with this many passes: {box}", box=_BOX)
        case Kind.FEWEST:
            yield t("With no pass, the gold goes to position {box}", box=_BOX)
            yield t("The fewest passes I need: {box}", box=_BOX)
        case Kind.POSSIBLE | Kind.RIVAL:
            yield t("{box} I can get the gold. {box} It can't be done.", box=_BOX)


def _with_boxes(line: str, t: Translator) -> h.Element:
    first, *rest = line.split(_BOX)
    box = h.span(".blank", role="img", aria_label=t("box for your answer"))
    return h.p(".form")[first, ((box, part) for part in rest)]
