import json

import pytest

SIMULATE = "fringers simulate --players 3 --level easy --colour green --seed 1 --rounds 2"


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_the_record_holds_the_seeds_deals_and_the_games_that_the_summary_counts(
    ringtable, tmp_path
):
    file = tmp_path / "rounds.jsonl"
    (summary,) = lines(ringtable(SIMULATE, "--skill", "EXPERT", "--json", "--record", file).out)
    rounds = lines(file.read_text())
    assert (summary["rounds"], summary["won"]) == (2, 2)
    assert summary["mean_moves"] == sum(len(each["moves"]) for each in rounds) / 2
    assert [each["outcome"] for each in rounds] == ["won", "won"]
    assert lines(ringtable("fringers check --json", file).out) == [{"result": "won"}] * 2
    deals = ringtable(
        "fringers deal --players 3 --level easy --colour green --seed 1 --count 2 --json"
    )
    assert [each["hands"] for each in rounds] == [each["hands"] for each in lines(deals.out)]


def test_without_a_win_there_is_no_mean(ringtable):
    outcome = ringtable(SIMULATE, "--players", 5, "--skill", "novice", "--time-rings", 1, "--json")
    (summary,) = lines(outcome.out)
    assert (summary["won"], summary["mean_moves"]) == (0, None)


def test_people_get_sentences(ringtable):
    assert ringtable(SIMULATE).out.startswith("3 steady bots won 2 of 2 rounds.\nA win took ")


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--rounds", "0", "--rounds"),
        ("--time-rings", "21", "--time-rings"),
        ("--skill", "wizard", "wizard"),
        ("--record", "no/such/folder.jsonl", "cannot write"),
        ("--record", "-", "name of a file"),
    ],
)
def test_bad_input_is_named(ringtable, option, value, cause):
    status, out, err = ringtable(SIMULATE, option, value)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pace 2", "--skill casual"),
        ("--skill casual --pace 0", "seconds from 0.1 to 60"),
        ("--skill casual --pace nan", "seconds from 0.1 to 60"),
        ("--tension tense --time-rings 3", "leave out --time-rings"),
    ],
)
def test_options_that_do_not_go_together_are_named(ringtable, options, cause):
    status, out, err = ringtable(f"{SIMULATE} {options}")
    assert (status, out) == (2, "")
    assert cause in " ".join(err.replace("│", "").split())


def test_casual_players_keep_their_pace_however_it_is_typed(ringtable):
    def seconds(pace):
        (summary,) = lines(ringtable(SIMULATE, "--skill", "casual", "--pace", pace, "--json").out)
        return summary["mean_seconds"]

    assert seconds("1.5") == seconds("1,5") == seconds(" 1.5 s")
    assert seconds("3") == pytest.approx(2 * seconds("1.5"), rel=0.1)


def test_a_fitted_timer_learns_from_the_earlier_rounds(ringtable, tmp_path):
    file = tmp_path / "rounds.jsonl"
    ringtable(f"{SIMULATE} --skill casual --pace 1 --tension tense --rounds 4 --record", file)
    first, *_, last = [
        each["time_rings"] * each["sand_seconds"] for each in lines(file.read_text())
    ]
    assert last < first / 2
