"""An exercise as the child gets it."""

from collections.abc import Mapping, Sequence

from ringtable.carousel.printables.exercises import ROTATIONS, Exercise, Kind
from ringtable.carousel.printables.ride_art import carousel, ring_row, squared_paper
from ringtable.carousel.printables.words import Words
from ringtable.core.html.markup import Content, Markup, tag

_BLANK = "_"
_STEERED = (Kind.WAY, Kind.FEWEST, Kind.POSSIBLE, Kind.RIVAL)


def question(number: int, exercise: Exercise, words: Words) -> Markup:
    setup, kind = exercise.setup, exercise.kind
    facts = facts_of(exercise)
    work = (
        tag("p", words(f"{kind}.task", **facts)),
        ride_table(empty_rows(exercise, ROTATIONS), words) if kind in _STEERED else None,
        squared_paper(),
        (_answer_line(line, words) for line in words(f"{kind}.form", **facts).splitlines()),
    )
    return tag(
        "article.exercise",
        tag("div.heading", heading(number, exercise, words), tag("p", words("ride.size", **facts))),
        tag("div.scene", carousel(setup, words), tag("div.work", work)),
        ring_row(setup.rings, words),
    )


def heading(number: int, exercise: Exercise, words: Words) -> Markup:
    return tag("h2", tag("span.number", number), " ", words(f"{exercise.kind}.title"))


def facts_of(exercise: Exercise) -> dict[str, int]:
    """What every message about an exercise may name."""
    setup = exercise.setup
    you, rival = setup.players[0], setup.players[-1]
    return {"positions": setup.positions, "rings": setup.rings, "you": you, "rival": rival}


def empty_rows(exercise: Exercise, rotations: int) -> dict[str, list[Content]]:
    names = ("left", "you", "rival")[: 1 + len(exercise.setup.players)]
    return {name: [None] * rotations for name in names}


def ride_table(rows: Mapping[str, Sequence[Content]], words: Words) -> Markup:
    """A column for each rotation."""
    rotations = range(1, max(map(len, rows.values())) + 1)
    head = tag("tr", (tag("th", cell, scope="col") for cell in (words("row.rotation"), *rotations)))
    body = (
        tag("tr", tag("th", words(f"row.{row}"), scope="row"), (tag("td", cell) for cell in cells))
        for row, cells in rows.items()
    )
    return tag("table", head, body)


def _answer_line(line: str, words: Words) -> Markup:
    """In the catalogue, `_` stands for a box to write in or to tick."""
    first, *rest = line.split(_BLANK)
    box = tag("span.blank", role="img", aria_label=words("art.blank"))
    return tag("p.form", first, ((box, part) for part in rest))
