import json

import pytest


def records(ringtable, options):
    status, out, err = ringtable(f"carousel solve {options} --json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_the_record_of_a_ride(ringtable):
    assert records(ringtable, "--positions 5 --rings 18 --players 1,3") == [
        {
            "positions": 5,
            "rings": 18,
            "players": [1, 3],
            "winning_position": 3,
            "winning_rotation": 4,
            "winner": 1,
            "turns": 21,
            "endless": False,
            "winning_sequences": 1,
            "sequences": ["TPPP"],
        }
    ]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("5 --rings 18 --players 3,1", {"winner": 1, "winning_sequences": 0}),
        ("5 --rings 18 --players 1,3 --no-sportsmanship", {"winning_sequences": 0}),
        ("4 --rings 1 --players 1", {"winning_sequences": 1, "sequences": [""]}),
        ("4 --rings 19 --players 1 --rotations 2", {"winner": None, "endless": False}),
        (
            "2 --rings 5 --players 1,2 --allow-adjacent",
            {"winner": None, "endless": True, "winning_sequences": None, "sequences": []},
        ),
        ("2 --rings 5 --players 1,2 --allow-adjacent --rotations 10", {"winner": 2}),
    ],
)
def test_options(ringtable, options, expected):
    [record] = records(ringtable, f"--positions {options}")
    assert {key: record[key] for key in expected} == expected


def test_the_first_hundred_sequences_come_with_takes_first(ringtable):
    [record] = records(ringtable, "--positions 4 --rings 60 --players 1")
    assert record["winning_sequences"] > len(set(record["sequences"])) == 100
    assert record["sequences"] == sorted(record["sequences"], reverse=True)


def test_a_range_is_its_rides_one_by_one(ringtable):
    options = "--positions 4 --players 1,3 --rotations 7 --rings"
    singly = [records(ringtable, f"{options} {rings}")[0] for rings in range(10, 26)]
    assert records(ringtable, f"{options} 10-25") == singly
    lines = ringtable(f"carousel solve {options} 10-25").out.splitlines()
    assert [line.split()[0] for line in lines] == [str(rings) for rings in range(10, 26)]


def test_the_line_of_best_play_is_drawn(ringtable):
    out = ringtable("carousel solve --positions 5 --rings 18 --players 1,3").out
    assert "With best play: position 1 wins in rotation 5." in out
    assert (
        "Rotation  Rings     1    2    3    4    5\n"
        "       1     18     T    .    T    .    .\n"
        "       2     13     P    .    T    .    .\n"
        "       3      9     P    .    T    .    .\n"
        "       4      5    PC    .    T    .    .\n"
        "       5      1  GOLD\n"
    ) in out


def test_a_long_ride_fits_a_plain_console(ringtable):
    out = ringtable("carousel solve --positions 12 --rings 3000 --players 1").out
    assert out.isascii()
    assert "more rotations" in out
    assert "GOLD" in out
    assert len(out.splitlines()) < 40
    assert max(map(len, out.splitlines())) <= 80


def test_an_endless_ride_is_said_to_be(ringtable):
    out = ringtable("carousel solve --positions 2 --rings 3 --players 1,2 --allow-adjacent").out
    assert "With best play: endless" in out
    assert "and so on" in out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("13 --rings 19 --players 1", "2 to 12 positions"),
        ("4 --rings 0-5 --players 1", "at least the gold ring"),
        ("4 --rings many --players 1", "--rings takes a number"),
        ("4 --rings 40-10 --players 1", "write 10-40"),
        ("4 --rings 20001 --players 1", "at most 20,000 rings"),
        ("4 --rings 1-20000 --players 1", "range"),
        ("4 --rings 19 --players 1,", "--players takes"),
        ("4 --rings 19 --players 5", "no position 5"),
        ("4 --rings 19 --players 1,2", "adjacent"),
        ("6 --rings 19 --players 1,3,5", "one or two"),
        ("4 --rings 19 --players 1 --rotations 0", "at least one rotation"),
    ],
)
def test_bad_input_is_named(ringtable, options, message):
    status, out, err = ringtable(f"carousel solve --json --positions {options}")
    assert (status, out) == (2, "")
    assert message in err
