import pytest

from ringtable.carousel import MissedClaim, Ride, Setup
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.ringmaster import (
    FairRideRequest,
    Peek,
    PeekRequest,
    ProspectsRequest,
    fair_ride,
    peek,
    prospects,
)
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.core.refusals import RefusalError


def test_a_real_player_wins_33_of_the_starter_kits_48_seatings():
    found = [prospects(ProspectsRequest(CarouselOptions(*kit), 2)) for kit in STARTER_KITS]
    assert (sum(p.winnable for p in found), sum(p.seatings for p in found)) == (33, 48)


def test_a_ride_that_cannot_start_has_no_prospects():
    with pytest.raises(RefusalError, match="adjacent"):
        prospects(ProspectsRequest(CarouselOptions(places=(1, 2)), 2))


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("positions", range(2, 9))
@pytest.mark.parametrize(
    "rules",
    [{}, {"sportsmanship": False}, {"allow_adjacent": True}, {"rotations": 1}, {"places": (1, 2)}],
)
def test_a_fair_ride_can_be_won_however_the_cards_fall(players, positions, rules):
    fair = fair_ride(FairRideRequest(CarouselOptions(positions, **rules), players, seed=positions))
    found = prospects(ProspectsRequest(fair, players))
    assert found.winnable == found.seatings > 0
    assert fair.positions == positions or positions < 4


def test_a_fair_ride_keeps_places_set_by_hand_and_varies_the_rings():
    options = CarouselOptions(6, 20, (1, 4))
    rides = {fair_ride(FairRideRequest(options, 2, seed)) for seed in range(10)}
    assert len(rides) > 1
    for fair in rides:
        setup = Setup(6, fair.rings, (1, 4))
        assert fair.places == (1, 4)
        assert Solver(setup).outcome(Ride.start(setup)).winner in (1, 4)


@pytest.mark.parametrize(
    ("missed", "moves", "claim_open", "expected"),
    [
        ("half", "", False, Peek(1, False, "take")),
        ("lost", "T", True, Peek(1, False, None)),
        ("half", "T", False, Peek(1, False, None)),
        ("lost", "T", False, Peek(2, False, None)),
        ("lost", "TT", False, Peek(2, False, "pass")),
        ("lost", "TCTTTT", False, Peek(1, False, None)),
    ],
)
def test_the_peek_follows_the_ride_and_its_claims(missed, moves, claim_open, expected):
    setup = RideSetup(4, 5, (1, 3))
    assert peek(PeekRequest(setup, MissedClaim(missed), moves, claim_open)) == expected


def test_a_peek_names_the_move_that_cannot_be():
    with pytest.raises(RefusalError, match="move 2"):
        peek(PeekRequest(RideSetup(4, 5, (1, 3)), MissedClaim.HALF, "TP", claim_open=False))
