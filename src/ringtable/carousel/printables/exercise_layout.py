"""What a question and its answer both show: the heading, the ride's size and its table."""

from collections.abc import Sequence

import htpy as h

from ringtable.carousel import Setup
from ringtable.carousel.printables.exercises import Kind
from ringtable.carousel.printables.translator import Translator


def heading(number: int, kind: Kind, t: Translator) -> h.Element:
    titles = {
        Kind.PREDICT: t("Who gets the gold?"),
        Kind.DIVIDE: t("What is left over?"),
        Kind.PASS: t("What does a pass do?"),
        Kind.WAY: t("Find a way to the gold"),
        Kind.FEWEST: t("The fewest passes"),
        Kind.POSSIBLE: t("Can it be done?"),
        Kind.RIVAL: t("Two players"),
    }
    return h.h2[h.span(".number")[number], " ", titles[kind]]


def ride_size(setup: Setup, t: Translator) -> str:
    positions = t.plural("{count} position", "{count} positions", setup.positions)
    rings = t.plural("{count} ring", "{count} rings", setup.rings)
    return f"{positions} · {rings}"


def division(setup: Setup, t: Translator, blank: str | None = None) -> str:
    """Rings divided by positions. `blank` replaces the quotient and the remainder."""
    quotient, remainder = (blank, blank) if blank else divmod(setup.rings, setup.positions)
    given = {"rings": setup.rings, "positions": setup.positions}
    found = {"quotient": quotient, "remainder": remainder}
    # Translators: Every {division} on paper. Write it as your country's schools do.
    return t("{rings} ÷ {positions} = {quotient} remainder {remainder}", **given, **found)


def empty_rows(setup: Setup, rotations: int) -> list[list[h.Node]]:
    """A row for the rings left, and one for each player."""
    return [[None] * rotations for _ in range(1 + len(setup.players))]


def ride_table(rows: Sequence[Sequence[h.Node]], t: Translator) -> h.Element:
    """A column for each rotation."""
    columns = t("Rotation"), *range(1, len(rows[0]) + 1)
    titles = t("Rings left"), t("You: T or P"), t("Rival: T or P")
    body = (
        h.tr[h.th(scope="row")[title], (h.td[cell] for cell in row)]
        for title, row in zip(titles, rows, strict=False)
    )
    return h.table[h.tr[(h.th(scope="col")[column] for column in columns)], body]
