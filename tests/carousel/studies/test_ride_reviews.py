from random import Random

import pytest

from ringtable.carousel import MissedClaim, Move, Ride, Setup
from ringtable.carousel.analysis import GoldCount, Obstacle, has_choice
from ringtable.carousel.studies.review import review_ride
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import WrittenRide, build_timeline
from ringtable.core.refusals import RefusalError

DUEL = RideSetup(5, 18, (1, 3))


def first_rider(setup, choices):
    return review_ride(WrittenRide(setup, choices)).riders[0]


def test_alone_the_win_slips_when_too_few_turns_are_left_to_pass_in():
    rider = first_rider(RideSetup(5, 18, (1,)), "TPTT")
    (slip,) = rider.slips
    assert (rider.story, slip.chosen, slip.rotation, slip.rings) == ("slipped", 2, 3, 9)
    made, better = slip.after_take, slip.after_pass
    assert made.count == GoldCount(rings=8, first=2, rotations=1, remainder=3, lands=4)
    assert (made.passes_short, made.chances, made.obstacle) == (2, 1, Obstacle.TOO_FEW_TURNS)
    assert (better.count.lands, better.passes_short, better.obstacle) == (5, 1, None)


@pytest.mark.parametrize(
    ("setup", "choices", "stories"),
    [
        (DUEL, "TTPTPTPT", ["flawless", "never"]),
        (DUEL, "PPTPPTPTT", ["slipped", "let-in"]),
        (DUEL, "PTTTPTPT", ["let-in", "slipped"]),
        (DUEL, "TT", ["still-open", "never"]),
        (RideSetup(6, 20, (1,)), "TTTT", ["never"]),
        (RideSetup(4, 1, (1,)), "", ["flawless"]),
        (RideSetup(2, 2, (1, 2), allow_adjacent=True), "PPPP", ["never", "never"]),
    ],
)
def test_each_player_has_a_story(setup, choices, stories):
    assert [rider.story for rider in review_ride(WrittenRide(setup, choices)).riders] == stories


def test_a_rival_or_the_limit_can_be_what_is_in_the_way():
    assert first_rider(DUEL, "P").slips[0].after_pass.obstacle == Obstacle.RIVAL
    limited = first_rider(RideSetup(4, 8, (4,), rotations=2), "P")
    assert limited.slips[0].after_pass.obstacle == Obstacle.RIDE_ENDS


def test_a_pass_after_a_claim_shows_that_the_claim_was_missed():
    (slip,) = first_rider(DUEL, "TTPTPTPPT").slips
    assert (slip.chosen, slip.took, slip.missed_claim) == (6, False, True)
    assert slip.after_pass.count == GoldCount(5, 2, 1, 0, lands=1)
    assert build_timeline(WrittenRide(DUEL, "TTPTPTPPT", missed_claims=True)).frames[-1].winner == 2


def test_choices_beyond_the_end_are_refused():
    with pytest.raises(RefusalError, match="choice 9"):
        review_ride(WrittenRide(DUEL, "TTPTPTPTT"))


def ride_without_claims(rng):
    positions = rng.randint(3, 6)
    players = tuple(rng.sample(range(1, positions + 1), rng.randint(1, 2)))
    limit = rng.choice([None, rng.randint(1, 6)])
    setup = Setup(positions, rng.randint(1, 25), players, True, True, limit, MissedClaim.LOST)
    ride, choices = Ride.start(setup), ""
    while not ride.is_over:
        move = Move(rng.choice("TP")) if has_choice(ride) else Move.TAKE
        ride, choices = ride.apply(move), choices + move * has_choice(ride)
    return ride, choices


def test_any_ride_at_a_table_is_reviewed_truthfully():
    rng, missed = Random(5), 0
    for _ in range(400):
        ride, choices = ride_without_claims(rng)
        review = review_ride(WrittenRide(RideSetup.of(ride.setup), choices))
        assert (review.over, review.winner) == (True, ride.winner)
        for rider in review.riders:
            assert (rider.story in ("flawless", "let-in")) == (rider.position == ride.winner)
            for slip in rider.slips:
                missed += slip.missed_claim
                assert slip.took == (choices[slip.chosen] == "T")
                sides = (slip.after_take, slip.after_pass)
                made, other = sides if slip.took else sides[::-1]
                kept = made if slip.missed_claim else other
                assert kept.outcome.winner == rider.position
                assert kept.passes_short <= kept.chances
                # Alone, the arithmetic must be the whole reason.
                assert made.obstacle != Obstacle.RIVAL or len(review.riders) == 2
    assert missed
