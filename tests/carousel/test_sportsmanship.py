import pytest

from ringtable.carousel import Claim, IllegalMoveError, MissedClaim, Move, Verdict
from tests.carousel.rides import ride


def duel(choices, **options):
    """Five rings on four positions: if position 1 takes, the gold is theirs next time round."""
    return ride(4, 5, (1, 3), choices, **options)


def verdict(claimed):
    return claimed.claims[-1].verdict


def test_a_claim_is_valid_with_as_many_rings_left_as_positions():
    assert duel("TC").claims == (Claim(1, 1, 4, Verdict.VALID),)


def test_a_pass_can_earn_a_claim_too():
    assert verdict(ride(4, 4, (1, 3), "PC")) == "valid"


def test_after_a_valid_claim_the_rival_must_take_and_the_claimant_wins_a_whole_ring():
    assert duel("TC").after_takers().why_illegal(Move.PASS) == "must-take"
    end = duel("TC T T")
    assert (end.winner, end.prize) == (1, 1)


@pytest.mark.parametrize("rings", [4, 6, 9])
def test_after_an_invalid_claim_play_goes_on_and_the_claim_is_kept(rings):
    after = ride(4, rings, (1, 3), "TC P")
    assert after.claims == (Claim(1, 1, rings - 1, Verdict.WRONG_COUNT),)


def test_an_invalid_claim_does_not_spoil_a_later_one():
    end = ride(4, 9, (1, 3), "TC T TC T T")
    assert [claim.verdict for claim in end.claims] == ["wrong-count", "valid"]
    assert (end.winner, end.prize) == (1, 1)


def test_the_claimed_turn_must_fall_within_the_ride():
    assert verdict(duel("TC", rotations=1)) == "ride-ends-first"
    assert verdict(duel("TC", rotations=2)) == "valid"


def test_no_claim_holds_against_a_follower_whom_one_pass_would_bring_the_gold():
    assert verdict(ride(4, 5, (1, 2), "TC", allow_adjacent=True)) == "rival-can-win"
    assert ride(4, 5, (1, 2), "TC P T T", allow_adjacent=True).winner == 2


def test_the_follower_can_claim_against_the_leader():
    assert verdict(ride(4, 6, (1, 2), "T TC", allow_adjacent=True)) == "valid"


@pytest.mark.parametrize(("rotations", "ruling"), [(2, "valid"), (3, "rival-can-win")])
def test_a_follower_is_no_threat_if_the_ride_ends_before_their_gold(rotations, ruling):
    claimed = ride(2, 2, (1, 2), "P PC", allow_adjacent=True, rotations=rotations)
    assert verdict(claimed) == ruling


@pytest.mark.parametrize(
    "position",
    [
        pytest.param(duel(""), id="before one's own move"),
        pytest.param(duel("T").apply(Move.TAKE), id="after the next rider has moved"),
        pytest.param(duel("TC"), id="twice"),
        pytest.param(duel("T", sportsmanship=False), id="without the rule"),
    ],
)
def test_when_there_is_no_claiming(position):
    with pytest.raises(IllegalMoveError) as refused:
        position.apply(Move.CLAIM)
    assert refused.value.reason == "no-claim"


def test_without_the_rule_the_rival_can_hand_the_gold_to_a_taker():
    assert duel("T P T", sportsmanship=False).after_takers().winner == 2


def test_by_default_a_missed_claim_still_binds_the_rival_but_wins_half_a_ring():
    assert duel("T").after_takers().why_illegal(Move.PASS) == "must-take"
    end = duel("T T T")
    assert (end.winner, end.prize) == (1, 0.5)


def test_an_earlier_invalid_claim_does_not_make_up_for_a_missed_one():
    assert ride(4, 9, (1, 3), "TC T T T T").prize == 0.5


def test_a_lost_claim_leaves_the_rival_free():
    assert duel("T P T", missed_claim=MissedClaim.LOST).after_takers().winner == 2
    assert duel("T T T", missed_claim=MissedClaim.LOST).prize == 1


def test_the_ringmaster_can_claim_for_the_player():
    claimed = duel("T", missed_claim=MissedClaim.AUTOMATIC)
    assert verdict(claimed) == "valid"
    assert claimed.after_takers().why_illegal(Move.PASS) == "must-take"
    assert claimed.play("T T").prize == 1


def test_a_player_with_no_rival_needs_no_claim():
    assert ride(4, 5, (1,), "T T").prize == 1
