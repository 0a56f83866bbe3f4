import csv
import multiprocessing
import os
import re
import signal
import subprocess
import sys

import pytest

from ringtable.core.console.list_options import numbers_in
from ringtable.core.parallel import on_cores
from ringtable.fringers.report.sweep import Sweep

SMALL = "fringers report --players 3 --level easy --colour green --rounds 2 --seed 1 --out"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def rows(file):
    return list(csv.DictReader(file.read_text().splitlines()))


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr(Sweep, "jobs", lambda _: pytest.fail("the work began"))


def test_the_command_on_the_page_gives_the_same_files_on_more_cores(ringtable, tmp_path):
    outcome = ringtable(SMALL, tmp_path / "new" / "one", "--cores", 1)
    assert (outcome.status, outcome.err.splitlines()[-1]) == (0, "Played 4 of 4 deals.")
    assert outcome.out.startswith("Wrote a report on 4 deals from seed 1.")
    files = contents(tmp_path / "new" / "one")
    assert sorted(files) == ["par.csv", "report.html", "rounds.csv", "wins.csv"]
    code = re.search("<code>(.*)</code>", files["report.html"].decode())[1]
    again = re.sub("</?span>", "", code).removeprefix("ringtable ")
    ringtable(again, "--out", tmp_path / "two", "--cores", 2)
    assert contents(tmp_path / "two") == files


def test_the_estimates_sum_up_the_rounds_and_narrowing_keeps_them(ringtable, tmp_path):
    ringtable(SMALL, tmp_path, "--cores", 1, "--time-rings", "1-3")
    rounds, wins = rows(tmp_path / "rounds.csv"), rows(tmp_path / "wins.csv")
    assert (len(rounds), len(wins)) == (2 * 2 * 3, 2 * 3 * 3)
    for row in wins:
        own = [r for r in rounds if (r["bling"], r["skill"]) == (row["bling"], row["skill"])]
        won = sum(int(r["time_rings_needed"]) <= int(row["time_rings"]) for r in own)
        assert (int(row["won"]), float(row["win_rate"])) == (won, won / 2)
        assert int(row["is_default"]) == (int(row["time_rings"]) == 3 - int(row["bling"]))
    for row in rows(tmp_path / "par.csv"):
        assert (
            float(row["par"])
            == sum(int(r["par"]) for r in rounds if r["bling"] == row["bling"]) / 6
        )
    ringtable(SMALL, tmp_path, "--bling", "--SKILL", " Novice, ", "--rounds", 1)
    kept = [r for r in rounds if (r["bling"], r["skill"], r["deal"]) == ("1", "novice", "1")]
    assert rows(tmp_path / "rounds.csv") == kept


@pytest.mark.parametrize(
    "typed", [["3,5-7"], ["7; 6 5,3,3,"], [" \uff13 , 5 \u2013 7"], ["5..7", "3"]]
)
def test_lists_are_read_forgivingly(typed):
    assert numbers_in(typed, "--players", range(3, 11)) == (3, 5, 6, 7)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--players", "2-5", "from 3 to 10"),
        ("--players", "6-4", "write 4-6"),
        ("--players", "4-", "from 3 to 10"),
        ("--time-rings", "1,000", "from 1 to 20"),
        ("--time-rings", " ", "from 1 to 20"),
        ("--level", "easy,hard", "easy, medium, difficult"),
        ("--rounds", "0", "from 1 to 10000"),
    ],
)
def test_bad_options_are_refused_before_the_work(
    ringtable, tmp_path, no_work, option, value, cause
):
    outcome = ringtable("fringers report --out", tmp_path / "new", option, value)
    assert (outcome.status, outcome.out, contents(tmp_path)) == (2, "", {})
    assert cause in outcome.err


@pytest.mark.parametrize(
    ("out", "cause"), [("file", "is a file"), ("file/below", "cannot write"), (".", "wins.csv")]
)
def test_an_unwritable_folder_is_refused_before_the_work(ringtable, tmp_path, no_work, out, cause):
    (tmp_path / "file").touch()
    (tmp_path / "wins.csv").mkdir()
    outcome = ringtable(SMALL, tmp_path / out)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.not_on("win32", reason="needs process groups")
def test_ctrl_c_ends_every_process_and_keeps_the_earlier_report(tmp_path):
    (tmp_path / "par.csv").write_text("earlier")
    command = [sys.executable, "-m", "ringtable", *SMALL.split(), tmp_path]
    with subprocess.Popen(
        [*command, "--rounds", "30", "--cores", "2"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # Tests that were started in the background inherit a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith("Played ")
        os.killpg(process.pid, signal.SIGINT)
        # The workers share the pipe, so it only closes once they have gone too.
        said = [line for line in process.stderr if not line.startswith("Played ")]
    assert (process.returncode, said) == (130, ["Stopped. No file was written.\n"])
    assert contents(tmp_path) == {"par.csv": b"earlier"}


def test_a_job_that_fails_leaves_no_process_behind():
    before = set(multiprocessing.active_children())
    with pytest.raises(ValueError, match="two"), on_cores(int, ["1", "two", "3"], 2) as results:
        list(results)
    assert set(multiprocessing.active_children()) <= before
