from random import Random

import pytest

from ringtable.core.refusals import RefusalError
from ringtable.fringers import CardColour, Level, deal
from ringtable.fringers.deck import DECK
from ringtable.fringers.studies import table_setup
from ringtable.fringers.table.options import FringersOptions, ResultToBeat, WrittenDeal
from tests.support.links import packed

DEAL = WrittenDeal.of(deal(10, Level.DIFFICULT, CardColour.RED, bling=True, rng=Random(1)))
LARGEST = FringersOptions(
    deal=DEAL, custom_cards=tuple(map(str, DECK)), to_beat=ResultToBeat(120, 300)
)


def write(options):
    return table_setup.write_link(table_setup.LinkRequest(options)).query


def read(query):
    return table_setup.read_link(table_setup.SetupLink(query))


def refusal(query):
    with pytest.raises(RefusalError) as caught:
        read(query)
    return caught.value


@pytest.mark.parametrize("options", [FringersOptions(), FringersOptions(timer="none"), LARGEST])
@pytest.mark.parametrize(
    "tail", ["", ".", ").", "!?", "%22", "%E3%80%82", "_", "%20quiz", "=", "&utm=quiz"]
)
def test_a_link_brings_back_its_options_whatever_is_tacked_on(options, tail):
    assert read(write(options) + tail).options == options


def test_a_link_is_found_behind_a_tracking_tag_and_with_its_signs_escaped():
    escaped = write(LARGEST).replace("-", "%2D").replace("_", "%5F")
    assert read(f"fbclid=7-quiz&{escaped}=").options == LARGEST


def test_a_link_of_version_1_stays_readable():
    options = read("1-eNqrVspJLUvNUbJSyk1NySzNVdJRyshMSY1PTixKKVayKikqTa0FAOTzDMQz").options
    assert options == FringersOptions(level=Level.MEDIUM, hide_cards=True)


def test_only_a_link_that_needs_it_has_version_2():
    options = read(
        "2-eNqrVspJLUvNUbJSyk1NySzNVdJRKknNK87MzwMKJRWVliTmAIXyC1Lz4pMTi1KKlaxKikpTawEQCxNUz"
    ).options
    assert options == FringersOptions(level=Level.MEDIUM, tension="brutal", open_cards=True)
    assert (write(options)[:2], write(LARGEST)[:2]) == ("2-", "1-")


def test_a_challenge_of_version_1_stays_readable():
    options = read(
        "1-eNpFj9EKgzAMRf8lzx2FscHwF3wZ4ssYUqLNXKG20FRhiP--lKF7u7k5uUlWyG4ik1wYGaqzAsZgDdMQgxXjcl"
        "XwjnMaPTKbyQVLCSroYwZpOEtmwFTAnGZSMMyc47R7T6j1Xbf6oRvoFFhCD9UKnhYSAYT8KSkYfnDTCNnKRC3uad"
        "el2BunEnOE__FuU5Cj6QlzWTDFhYSQ048_bls5N2SRL_RM2xcDyk4Dz"
    ).options
    assert options.deal.hands == ("RR/Y/T/P/K", "-/Y/T/P/KK", "R/Y/T/P/-")
    assert (options.to_beat.moves, options.custom_cards) == (5, ("K/P/T/Y/R",))
    assert (options.time_rings, options.sand_seconds, options.hourglass_minder) == (2, 45, "bot")


def test_what_is_shown_of_a_challenge_leaves_the_deal_out():
    shown = read(write(LARGEST)).shown
    assert (shown.deal, shown.sealed_hands, shown.level) == (None, 10, "difficult")


def test_a_link_that_is_cut_or_has_lost_a_letter_is_never_misread():
    query = write(LARGEST)
    for at in range(len(query)):
        assert refusal(query[:at]).reason == "malformed"
        assert refusal(query[:at] + query[at + 1 :]).reason == "malformed"


@pytest.mark.parametrize(
    ("query", "reason", "cause"),
    [
        ("3" + write(FringersOptions())[1:], "newer-format", "version 3"),
        (packed(b'{"time_rings": 99}'), "malformed", "time_rings"),
        (packed(b" " * 100_000 + b"{}"), "malformed", "damaged"),
    ],
)
def test_a_refused_link_names_the_cause(query, reason, cause):
    error = refusal(query)
    assert error.reason == reason
    assert cause in error.detail


def test_each_card_is_judged_by_itself():
    cards = ("R/Y/T/P/K", "RYTP/-/-/-/K", "RY/-/T/P/K", "RYT/x/x/x/PK", "RYT/x/-/x/PK", "")
    colours = table_setup.card_colours(table_setup.WrittenCards(cards)).colours
    assert colours == ("green", None, "yellow", None, "red", None)
