import json
from datetime import date

import pytest


def test_the_puzzle_is_a_deal_that_its_solution_wins(ringtable):
    puzzle = json.loads(ringtable("fringers daily --date 2030-01-07 --json").out)
    assert (puzzle["date"], puzzle["par"], len(puzzle["solution"])) == ("2030-01-07", 14, 14)
    for document, result in (puzzle, "unfinished"), (puzzle | {"moves": puzzle["solution"]}, "won"):
        checked = ringtable("fringers check - --json", stdin=json.dumps(document).encode())
        assert json.loads(checked.out) == {"result": result}


def test_the_day_is_today_unless_it_is_given(ringtable):
    before = date.today()
    shown = date.fromisoformat(json.loads(ringtable("fringers daily --json").out)["date"])
    assert before <= shown <= date.today()


def test_people_see_the_solution_only_if_they_ask(ringtable):
    plain = ringtable("fringers daily --date 2030-01-07").out
    assert "Puzzle of Monday, 2030-01-07: easy, green, par 14" in plain
    assert "2.4>3.1" not in plain
    assert "2.4>3.1" in ringtable("fringers daily --date 2030-01-07 --solution").out


@pytest.mark.parametrize("typed", ["2030-1-7", " 2030/01/07 ", "2030.01.07"])
def test_a_date_with_the_year_first_is_forgiven(ringtable, typed):
    assert json.loads(ringtable("fringers daily --json --date", typed).out)["date"] == "2030-01-07"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("01/02/2030", "YYYY-MM-DD"), ("", "YYYY-MM-DD"), ("2030-02-30", "no day of the calendar")],
)
def test_any_other_date_is_bad_input(ringtable, typed, cause):
    status, out, err = ringtable("fringers daily --json --date", typed)
    assert (status, out) == (2, "")
    assert cause in err
