import pytest

from tests.support.party import Party


def ride(**options):
    """Ada at 1 and Bo at 3 of 4 positions, unless the options say otherwise."""
    party = Party("carousel", "Ada Bo")
    party.start(**{"positions": 4, "places": [1, 3], **options})
    return party


def move(party, name, kind):
    return party.send(name, kind, turn=party.play.turn)


def play(party, *moves):
    for name, kind in map(str.split, moves):
        assert move(party, name, kind) is None
        party.wait(10)


def scores(party):
    return {line.member: line.gold for line in party.play.tally}


def test_takers_take_by_themselves_one_after_another():
    party = ride(positions=6, places=[3, 5], rings=19)
    party.wait(2.5)
    assert (party.play.position, party.play.rings_remaining) == (2, 18)
    party.wait(60)
    assert (party.play.position, party.play.rings_remaining) == (3, 17)


def test_nobody_moves_for_somebody_else():
    party = ride()
    assert move(party, "Bo", "take-ring") == "not-your-turn"
    party.do("Ada", "take-ring", turn=0)
    assert move(party, "Ada", "take-ring") == "not-your-turn"
    assert move(party, "Bo", "make-claim") == "no-claim"


@pytest.mark.parametrize("seed", range(8))
def test_the_card_draw_keeps_players_apart(seed):
    party = Party("carousel", "Ada Bo", seed)
    party.start(positions=4)
    party.do("Ada", "pick-card", seat=1, card=2)
    party.do("Bo", "pick-card", seat=2, card=party.play.draw.cards.index(None) + 1)
    first, second = party.play.places
    assert abs(first - second) == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"positions": 3}, "adjacent"),
        ({"positions": 5, "places": [5, 1]}, "adjacent"),
        ({"positions": 5, "places": [1, 8]}, "bad-options"),
        ({"places": [2, 2]}, "bad-options"),
    ],
)
def test_a_seating_that_cannot_be_is_refused_at_the_start(options, reason):
    party = Party("carousel", "Ada")
    party.do("Ada", "add-guest", name="Bo")
    party.do("Ada", "set-options", options={"game": "carousel", **options})
    assert party.send("Ada", "start") == party.room.unplayable == reason


def test_near_the_end_the_carousel_waits_for_a_claim_valid_or_not():
    party = ride(rings=7)
    play(party, "Ada take-ring")
    assert (party.play.awaiting_claim, party.play.turn) == (True, 1)
    play(party, "Ada make-claim")
    assert [claim.verdict for claim in party.play.claims] == ["wrong-count"]
    assert (party.play.position, party.play.may_pass) == (3, True)


def test_a_valid_claim_binds_the_rival_and_wins_a_whole_ring():
    party = ride(rings=5)
    play(party, "Ada take-ring", "Ada make-claim")
    assert move(party, "Bo", "pass-silver") == "must-take"
    play(party, "Bo take-ring", "Ada take-ring")
    assert scores(party) == {1: 1}


def test_the_scores_run_over_rides_and_count_halves():
    party = ride(rings=5)
    for expected in (0.5, 1):
        play(party, "Ada take-ring", "Ada ride-on", "Bo take-ring", "Ada take-ring")
        assert scores(party) == {1: expected}
        party.do("Ada", "return-to-lobby")
        party.start(positions=4, places=[1, 3], rings=5)


def test_a_lost_claim_frees_the_rival_and_a_taker_wins():
    party = ride(rings=5, missed_claim="lost")
    play(party, "Ada take-ring", "Ada ride-on", "Bo pass-silver", "Bo ride-on")
    play(party, "Ada take-ring", "Ada ride-on")
    assert (party.play.winner, scores(party)) == (2, {None: 1})


def test_the_ringmaster_can_claim_for_the_player():
    party = ride(rings=5, missed_claim="automatic")
    play(party, "Ada take-ring", "Bo take-ring", "Ada take-ring")
    assert scores(party) == {1: 1}


def test_two_play_on_one_phone_and_a_double_tap_moves_once():
    party = Party("carousel", "Ada")
    party.do("Ada", "add-guest", name="Bo")
    party.start(positions=2, places=[1, 2], allow_adjacent=True)
    party.do("Ada", "take-ring", turn=0)
    assert party.send("Ada", "take-ring", turn=0) == "not-your-turn"
    party.do("Ada", "take-ring", turn=1)
    assert party.play.rings_held == (1, 1)


def test_an_endless_ride_may_be_ended():
    party = ride(positions=2, places=[1, 2], rings=2, allow_adjacent=True, sportsmanship=False)
    assert party.send("Bo", "end-ride") == "not-endless"
    play(party, "Ada pass-silver", "Bo pass-silver")
    party.do("Bo", "end-ride")
    assert (party.play.over, party.play.winner) == (True, None)


def test_the_marker_is_optional():
    assert ride(rings=19).play.winning_position == 3
    assert ride(rings=19, marker=False).play.winning_position is None
