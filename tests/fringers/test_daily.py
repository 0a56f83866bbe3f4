from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from ringtable.fringers import Round, solve, to_document
from ringtable.fringers.daily import daily_puzzle

MONDAY = date(2030, 1, 7)


def week(number):
    return [daily_puzzle(MONDAY + timedelta(weeks=number, days=day)) for day in range(7)]


@pytest.mark.parametrize(
    ("day", "hands", "cards", "par"),
    [
        ("2030-01-07", "-/R/K/RP/YP T/YR/-/PT/- -/KK/-/Y/T", "T/K/P/R/Y", 14),
        ("2030-01-09", "K/T/-/RY/- RR/Y/TP/-/T YK/P/P/-/K", "K/P/Y/RT/- K/R/PT/-/Y Y/R/-/P/KT", 17),
        (
            "2024-02-29",
            "R/P/K/KY/T -/-/Y/PK/TT -/-/YP/R/R",
            "PTY/x/x/R/K K/x/Y/PR/T x/RPT/K/Y/x",
            20,
        ),
        (
            "2030-01-13",
            "-/PPKY/P/Y/- T/KK/-/-/T -/RY/R/R/T",
            "K/x/Y/PR/T K/x/PYT/x/R x/K/RP/Y/T",
            25,
        ),
    ],
)
def test_a_day_keeps_its_puzzle(day, hands, cards, par):
    dealt, solution = daily_puzzle(date.fromisoformat(day))
    document = to_document(dealt)
    assert (document["hands"], document["cards"], len(solution)) == (
        hands.split(),
        cards.split(),
        par,
    )


def test_only_the_random_numbers_that_python_promises_are_drawn(monkeypatch):
    expected = week(0)
    for method in ("getrandbits", "randrange", "choice", "choices", "sample", "shuffle"):
        monkeypatch.setattr(Random, method, None)
    assert week(0) == expected


@pytest.mark.parametrize("number", range(3))
def test_par_is_the_optimum_and_rises_through_the_week(number):
    puzzles = week(number)
    for dealt, solution in puzzles:
        start = Round.start(dealt)
        assert (dealt.players, start.play(solution).won) == (3, True)
        assert solve(start).lower_bound == len(solution)
    assert all(len(a.solution) < len(b.solution) for a, b in pairwise(puzzles))


def test_weeks_differ():
    assert len({puzzle.deal for puzzle in week(0) + week(1)}) == 14
