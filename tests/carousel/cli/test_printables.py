import json
import re

import pytest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "paper.html"


def test_each_exercise_has_the_answers_of_solve(ringtable, out):
    status, printed, _ = ringtable("carousel worksheet --count 9 --seed 4 --json --out", out)
    records = [json.loads(line) for line in printed.splitlines()]
    assert (status, len(records)) == (0, 9)
    sizes = re.findall(r"<p>(\d+) positions · (\d+) rings</p>", out.read_text(encoding="utf-8"))
    for record, (positions, rings) in zip(records, sizes, strict=True):
        players = ",".join(map(str, record["players"]))
        ride = f"--positions {positions} --rings {rings} --players {players}"
        solved = json.loads(ringtable(f"carousel solve --json {ride}").out)
        assert record == solved | {"kind": record["kind"], "seed": 4}


def test_a_drawn_seed_is_told_and_gives_the_same_file_again(ringtable, out):
    seed = int(re.search(r"seed (\d+)", ringtable("carousel worksheet --out", out).out)[1])
    first = out.read_bytes()
    assert f"Seed {seed} ".encode() in first
    ringtable(f"carousel worksheet --seed {seed} --out", out)
    assert out.read_bytes() == first


@pytest.mark.parametrize(
    ("command", "present", "absent"),
    [
        ("worksheet --language DE", "Lösungen", "Answer key"),
        ("worksheet --no-key", "Who gets the gold?", "Answer key"),
        ("kit --positions 7", "Kit for 7 positions", "Bastelbogen"),
        ("guide --lang de", "45 Minuten", "minutes"),
    ],
)
def test_the_options_shape_the_file(ringtable, out, command, present, absent):
    assert ringtable(f"carousel {command} --out", out).status == 0
    html = out.read_text(encoding="utf-8")
    assert present in html
    assert absent not in html


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("worksheet --json --count 0", "1 to 100 exercises, not 0"),
        ("worksheet --count 101", "1 to 100 exercises, not 101"),
        ("worksheet --count many", "--count"),
        (f"worksheet --seed {10**20}", "at most 20 digits"),
        ("kit --positions 9", "4 to 8 positions, not 9"),
        ("guide --language xx", "xx"),
    ],
)
def test_bad_choices_leave_the_file_alone(ringtable, out, command, cause):
    out.write_text("precious")
    status, printed, error = ringtable(f"carousel {command} --out", out)
    assert (status, printed, out.read_text()) == (2, "", "precious")
    assert cause in error


@pytest.mark.parametrize("command", ["worksheet --json", "kit", "guide"])
def test_a_file_that_cannot_be_written_is_bad_input(ringtable, tmp_path, command):
    for path, cause in [
        (tmp_path, "cannot write"),
        (tmp_path / "no/a", "No such"),
        ("-", "name of"),
    ]:
        status, printed, error = ringtable(f"carousel {command} --out", path)
        assert (status, printed) == (2, "")
        assert cause in error
