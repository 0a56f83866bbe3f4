import pytest

from ringtable.carousel.studies.film import Ridden, film_ride
from ringtable.carousel.studies.setups import RideSetup
from ringtable.carousel.wizards import Wizard
from ringtable.core.refusals import RefusalError

ALONE = RideSetup(5, 18, (3,))
DUEL = RideSetup(5, 18, (1, 3))


def test_takers_ride_up_to_the_first_choice():
    frames = film_ride(Ridden(ALONE)).frames
    assert [(f.position, f.rings_remaining, f.asks) for f in frames] == [
        (1, 18, False),
        (2, 17, False),
        (3, 16, True),
    ]


def test_the_gold_ring_needs_no_letter():
    last = film_ride(Ridden(ALONE, "TTT")).frames[-1]
    assert (last.over, last.winner, last.chosen, last.claim) == (True, 3, 3, None)


def test_a_pass_moves_the_winning_position_on():
    before, after = film_ride(Ridden(ALONE, "P")).frames[2:4]
    assert (before.winning_position, after.winning_position) == (3, 4)
    assert (after.last_move.position, after.last_move.took) == (3, False)


def test_a_wizard_answers_and_its_letters_are_kept():
    film = film_ride(Ridden(DUEL, "P", Wizard.PIP))
    assert film.choices == "PP"
    assert film.frames[-1].position == 1
    assert film_ride(Ridden(DUEL, film.choices)) == film


@pytest.mark.parametrize(
    ("ridden", "reason"),
    [
        (Ridden(ALONE, "TTTT"), "ride-over"),
        (Ridden(DUEL, "TTPTPTPP"), "must-take"),
        (Ridden(RideSetup(5, 18, (1, 2))), "adjacent"),
        (Ridden(RideSetup(5, 18, (2, 2))), "bad-options"),
        (Ridden(RideSetup(5, 18, (5, 6))), "bad-options"),
    ],
)
def test_what_cannot_be_ridden_is_refused(ridden, reason):
    with pytest.raises(RefusalError) as refusal:
        film_ride(ridden)
    assert refusal.value.reason == reason
