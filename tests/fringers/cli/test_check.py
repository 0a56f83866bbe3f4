import json

import pytest

from tests.support.paths import SAMPLES
from tests.support.replays import SAMPLE, SAMPLE_FILE

RECORDED = SAMPLES / "checks.jsonl"


def game(*moves):
    hands = ["R/Y/T/P/KR", "-/Y/T/P/K", "R/Y/T/P/K"]
    document = {"level": "easy", "hands": hands, "cards": ["R/Y/T/P/K"], "moves": moves}
    return json.dumps(document).encode() + b"\n"


def test_every_recorded_game_gets_its_verdict_in_order(ringtable):
    status, out, err = ringtable("fringers check --json", RECORDED)
    expected = [json.loads(line)["expected"] for line in RECORDED.read_bytes().splitlines()]
    assert (status, err) == (0, "")
    assert list(map(json.loads, out.splitlines())) == expected


def test_standard_input_may_be_utf_16_as_powershell_writes_it(ringtable):
    typed = game("1.5>2.1").decode().replace("\n", "\r\n").encode("utf-16")
    assert ringtable("fringers check - --json", stdin=typed) == (0, '{"result": "won"}\n', "")


def test_people_are_told_why_and_shown_the_position_before_the_illegal_move(ringtable):
    status, out, _ = ringtable("fringers check -", stdin=game("1.5>2.2", "1.1>2.2"))
    assert status == 0
    assert "illegal at move 2, 1.1>2.2: a ring may not go onto a ring of its own colour" in out
    assert "-/YR/T/P/K" in out


def test_a_long_file_is_listed_and_summed_up_but_not_drawn(ringtable):
    lines = ringtable("fringers check -", stdin=game("1.5>2.1") + game() * 9).out.splitlines()
    assert lines[:2] == ["Deal 1: won after 1 move", "Deal 2: unfinished after 0 moves"]
    assert lines[10:] == ["10 deals: 1 won, 9 unfinished, 0 illegal"]


@pytest.mark.parametrize("flags", ["", "--json"])
def test_one_bad_deal_at_the_end_leaves_standard_output_empty(ringtable, flags):
    outcome = ringtable(f"fringers check - {flags}", stdin=game() * 2 + game("1.1>1.1", "4.1>1.1"))
    message = "Error: deal 3: move 2 is 4.1>1.1, but there is no seat 4 among 3 players\n"
    assert outcome == (2, "", message)


def test_users_text_is_never_taken_for_markup(ringtable):
    status, _, err = ringtable("fringers check -", stdin=game("[/red] [bold]:smile:"))
    assert status == 2
    assert "[/red] [bold]:smile:" in err


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_bad_input(ringtable, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    status, out, err = ringtable("fringers check", name)
    assert (status, out) == (2, "")
    assert err.startswith(f"Error: cannot read '{name}': ")


def test_oversized_input_is_refused_not_cut_short(ringtable):
    status, out, err = ringtable("fringers check -", stdin=game().ljust(33 * 1024 * 1024))
    assert (status, out) == (2, "")
    assert "larger than 32 MB" in err


def test_a_replay_file_is_checked_and_solved_unless_its_format_is_newer(ringtable):
    assert ringtable("fringers check --json", SAMPLE_FILE).out == '{"result": "won"}\n'
    assert json.loads(ringtable("fringers solve --json", SAMPLE_FILE).out)["moves"] == []
    newer = json.dumps(SAMPLE | {"version": 2}).encode()
    status, out, err = ringtable("fringers check -", stdin=newer)
    assert (status, out) == (2, "")
    assert "format version 2, and this Ringtable reads up to 1; update Ringtable" in err
