import pytest

from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import WrittenRide, build_timeline
from ringtable.carousel.wizards import Wizard
from ringtable.core.refusals import RefusalError

ALONE = RideSetup(5, 18, (3,))
DUEL = RideSetup(5, 18, (1, 3))


def test_takers_ride_up_to_the_first_choice():
    frames = build_timeline(WrittenRide(ALONE)).frames
    assert [(f.position, f.rings_remaining, f.asks) for f in frames] == [
        (1, 18, False),
        (2, 17, False),
        (3, 16, True),
    ]


def test_the_gold_ring_needs_no_letter():
    last = build_timeline(WrittenRide(ALONE, "TTT")).frames[-1]
    assert (last.over, last.winner, last.chosen, last.claim) == (True, 3, 3, None)


def test_a_pass_moves_the_winning_position_on():
    before, after = build_timeline(WrittenRide(ALONE, "P")).frames[2:4]
    assert (before.winning_position, after.winning_position) == (3, 4)
    assert (after.last_move.position, after.last_move.took) == (3, False)


def test_a_wizard_answers_and_its_letters_are_kept():
    timeline = build_timeline(WrittenRide(DUEL, "P", Wizard.PIP))
    assert timeline.choices == "PP"
    assert timeline.frames[-1].position == 1
    assert build_timeline(WrittenRide(DUEL, timeline.choices)) == timeline


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        (WrittenRide(ALONE, "TTTT"), "ride-over"),
        (WrittenRide(DUEL, "TTPTPTPP"), "must-take"),
        (WrittenRide(RideSetup(5, 18, (1, 2))), "adjacent"),
        (WrittenRide(RideSetup(5, 18, (2, 2))), "bad-options"),
        (WrittenRide(RideSetup(5, 18, (5, 6))), "bad-options"),
    ],
)
def test_what_cannot_be_ridden_is_refused(written, reason):
    with pytest.raises(RefusalError) as refusal:
        build_timeline(written)
    assert refusal.value.reason == reason
