import pytest

DEAL = "fringers deal --players 3 --colour red --seed 1 --json"
RIDE = "carousel solve --positions 5 --json"


@pytest.mark.parametrize(
    ("command", "tidy", "typed"),
    [
        (DEAL, ["--level", "easy"], ["--LEVEL", " Easy "]),
        (DEAL, ["--level", "easy"], ["--level=\uff25\uff21\uff33\uff39"]),
        (f"{DEAL} --level easy", ["--count", "2"], ["--count", " \uff12 "]),
        (f"{RIDE} --rings 18", ["--players", "1,3"], ["--players", "1, 3"]),
        (f"{RIDE} --rings 18", ["--players", "1,3"], ["--players", "\uff11\uff0c\uff13"]),
        (f"{RIDE} --players 1", ["--rings", "10-12"], ["--rings", "10\u201312"]),
        (f"{RIDE} --players 1", ["--rings", "10-12"], ["--rings", "10 \u2014 12"]),
        ("fringers daily --json", ["--date", "2030-01-07"], ["--date", " 2030\u20131\u20137"]),
    ],
)
def test_a_value_means_the_same_however_it_is_typed(ringtable, command, tidy, typed):
    expected = ringtable(command, *tidy)
    assert expected.status == 0
    assert ringtable(command, *typed) == expected


@pytest.mark.parametrize("typed", ["1,000", "1.000", "1.5", "", "1 0", "9" * 5000])
@pytest.mark.parametrize("option", ["--rings", "--rotations"])
def test_an_unclear_number_is_refused_by_the_name_of_its_option(ringtable, option, typed):
    outcome = ringtable(f"{RIDE} --players 1 --rings 9", option, typed)
    assert (outcome.status, outcome.out) == (2, "")
    assert option in outcome.err


@pytest.mark.parametrize("typed", ["01/02/2030", "2030-02-30", ""])
def test_an_unclear_date_is_refused(ringtable, typed):
    outcome = ringtable("fringers daily --date", typed)
    assert outcome.status == 2
    assert repr(typed) in outcome.err
