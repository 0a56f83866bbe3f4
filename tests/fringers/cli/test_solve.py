import json

import pytest

ONE_AWAY = {
    "level": "easy",
    "hands": ["R/Y/T/P/KR", "-/Y/T/P/K", "R/Y/T/P/K"],
    "cards": ["R/Y/T/P/K"],
}


def lines(*deals):
    return "\n".join(map(json.dumps, deals)).encode()


def test_each_deal_gets_the_rest_of_a_win_in_order(ringtable):
    deals = lines(ONE_AWAY, ONE_AWAY | {"moves": ["1.5>2.1"]}, ONE_AWAY | {"moves": ["1.5>2.2"]})
    status, out, err = ringtable("fringers solve - --json", stdin=deals)
    first, won, detour = map(json.loads, out.splitlines())
    assert (status, err) == (0, "")
    assert first == {"moves": ["1.5>2.1"], "lower_bound": 1, "optimal": True}
    assert won == {"moves": [], "lower_bound": 0, "optimal": True}
    assert (len(detour["moves"]), detour["optimal"]) == (3, True)


@pytest.mark.parametrize("limit", ["--seconds 0", "--nodes 100"])
def test_a_win_comes_whatever_the_limit(ringtable, limit):
    dealt = ringtable(
        "fringers deal --players 10 --level difficult --colour red --bling --seed 1 --json"
    ).out
    solved = json.loads(ringtable(f"fringers solve - --json {limit}", stdin=dealt.encode()).out)
    assert not solved["optimal"]
    checked = ringtable("fringers check - --json", stdin=lines(json.loads(dealt) | solved))
    assert json.loads(checked.out) == {"result": "won"}


def test_people_see_the_hands_and_the_moves(ringtable):
    out = ringtable("fringers solve -", stdin=lines(ONE_AWAY)).out
    assert "Deal 1: 1 move, proved the fewest" in out
    assert "Seat 3" in out
    assert "1 (R♥) 1.5>2.1" in out


def test_an_illegal_move_is_bad_input_even_in_the_last_deal(ringtable):
    deals = lines(ONE_AWAY, ONE_AWAY | {"moves": ["1.5>3.1"]})
    status, out, err = ringtable("fringers solve - --json", stdin=deals)
    assert (status, out) == (2, "")
    assert "deal 2: move 1, 1.5>3.1, is illegal" in err


@pytest.mark.parametrize("seconds", ["-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_length_of_time(ringtable, seconds):
    status, out, err = ringtable(f"fringers solve - --seconds {seconds}", stdin=lines(ONE_AWAY))
    assert (status, out) == (2, "")
    assert "--seconds" in err
