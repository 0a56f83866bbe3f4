import json

import pytest
from rich.text import Text

from ringtable.fringers import read_games

DEAL = "fringers deal --players 4 --level medium --colour red"


def test_json_is_one_deal_a_line_as_asked_for(ringtable):
    status, out, err = ringtable(f"{DEAL} --bling --count 3 --json")
    assert (status, err) == (0, "")
    assert [list(json.loads(line)) for line in out.splitlines()] == [
        ["level", "hands", "cards"]
    ] * 3
    for deal, _ in read_games(out):
        assert (deal.players, deal.level, deal.bling) == (4, "medium", True)
        assert {card.colour for card in deal.cards} == {"red"}


def test_a_seed_repeats_the_deals_and_without_one_they_differ(ringtable):
    assert ringtable(f"{DEAL} --json --seed 0") == ringtable(f"{DEAL} --json --seed 0")
    assert ringtable(f"{DEAL} --json --seed 0") != ringtable(f"{DEAL} --json --seed 1")
    assert ringtable(f"{DEAL} --json") != ringtable(f"{DEAL} --json")


def test_color_is_colour_and_values_take_any_case(ringtable):
    shouted = ringtable("fringers deal --players 4 --level MEDIUM --color Red --seed 1")
    assert shouted == ringtable(f"{DEAL} --seed 1")


def test_people_see_the_same_deal_drawn_with_a_mark_for_each_colour(ringtable):
    document = json.loads(ringtable(f"{DEAL} --bling --seed 5 --json").out)
    drawn = ringtable(f"{DEAL} --bling --seed 5").out
    assert all(text in drawn for text in document["hands"] + document["cards"])
    assert [drawn.count(ring) for ring in ("R♥", "Y★", "T▲", "P◆", "K●", "*✦")] == [8] * 5 + [1]
    assert max(map(len, drawn.splitlines())) <= 80


def test_a_terminal_gets_colour(ringtable, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "48;5;160m(R♥)" in ringtable(DEAL).out


@pytest.mark.parametrize(
    "option",
    ["--players 2", "--players 11", "--players x", "--level [/hard]", "--colour blue", "--count 0"],
)
def test_a_bad_option_is_bad_input(ringtable, option):
    status, out, err = ringtable(f"{DEAL} --json {option}")
    assert (status, out) == (2, "")
    assert f"Invalid value for '{option.split()[0]}'" in Text.from_ansi(err).plain
