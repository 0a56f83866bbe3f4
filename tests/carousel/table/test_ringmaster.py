import pytest

from ringtable.carousel.studies.review import review_ride
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import WrittenRide
from ringtable.carousel.table.advisor import CarouselAdvisor
from ringtable.games import GAMES
from ringtable.tables.events import encode_entry
from ringtable.tables.table import Table
from ringtable.tables.views import play_view
from tests.support.party import Party


def ride(**options):
    """Mum runs a ride for two children, at 1 and 3 of 4 positions unless the options differ."""
    party = Party("carousel", "Mum")
    party.do("Mum", "set-seated", seated=False)
    party.do("Mum", "add-guest", name="Ada")
    party.do("Mum", "add-guest", name="Bo")
    party.start(**{"positions": 4, "places": [1, 3], **options})
    return party


def play(party, kinds):
    for kind in kinds.split():
        party.do("Mum", kind, turn=party.play.turn)
        party.wait(20)


def scores(party):
    return {party.names([line.member]): line.gold for line in party.play.tally}


def test_the_cards_lie_face_down_and_the_neighbours_of_the_first_are_taken_away():
    party = ride(positions=6, places=None)
    assert (party.play.draw.cards, party.play.places) == ((None,) * 6, ())
    assert party.send("Mum", "take-ring", turn=0) == "not-your-turn"
    assert party.send("Mum", "next-step", turn=None) == "not-your-turn"
    party.do("Mum", "pick-card", seat=1, card=4)
    assert party.send("Mum", "pick-card", seat=1, card=4) == "not-your-turn"
    (first,), cards = party.play.places, party.play.draw.cards
    assert cards[3] == first
    assert set(cards) == {None, first, first % 6 + 1, (first - 2) % 6 + 1}
    for card in (cards.index(first % 6 + 1) + 1, 4, 0, 7):
        assert party.send("Mum", "pick-card", seat=2, card=card) == "card-gone"
    party.do("Mum", "pick-card", seat=2, card=cards.index(None) + 1)
    drawn = party.play.places
    party.wait(4)
    assert (party.play.draw, party.play.places, party.play.turn) == (None, drawn, 0)


@pytest.mark.parametrize(("pace", "moves"), [("step", 0), ("slow", 1), ("steady", 3), ("fast", 6)])
def test_takers_keep_the_pace_that_is_set_in_mid_ride(pace, moves):
    party = ride(positions=12, places=[9, 11], pace="step")
    party.wait(60)
    party.do("Mum", "set-pace", pace=pace)
    party.wait(4)
    assert party.play.turn == moves


def test_a_step_moves_one_taker_and_never_a_player():
    party = ride(positions=5, places=[3, 5], pace="step")
    party.do("Mum", "next-step", turn=0)
    assert party.send("Mum", "next-step", turn=0) == "not-your-turn"
    party.do("Mum", "next-step", turn=1)
    assert party.send("Mum", "next-step", turn=2) == "not-your-turn"
    party.do("Mum", "undo")
    assert party.play.turn == 1


def test_undo_goes_back_to_the_last_decision_and_keeps_the_marker_as_it_is():
    party = ride(rings=19, places=[2, 4])
    party.wait(20)
    assert party.send("Mum", "undo") == "nothing-to-undo"
    before = party.play
    play(party, "pass-silver")
    party.do("Mum", "set-marker", shown=False)
    party.do("Mum", "undo")
    assert party.play.winning_position is None
    party.do("Mum", "set-marker", shown=True)
    assert party.play == before


def test_undo_takes_back_the_gold_and_a_missed_claim_with_the_scores_right():
    party = ride(rings=5)
    play(party, "take-ring make-claim take-ring take-ring")
    party.start(positions=4, places=[3, 1], rings=5)
    play(party, "take-ring ride-on take-ring take-ring")
    assert scores(party) == {"Ada": 1, "Bo": 0.5}
    party.do("Mum", "undo")
    assert (party.play.over, scores(party)) == (False, {"Ada": 1})
    party.do("Mum", "undo")
    party.do("Mum", "undo")
    play(party, "make-claim take-ring take-ring")
    assert scores(party) == {"Ada": 1, "Bo": 1}
    assert (party.play.moves, party.play.choices) == ("TCTTTT", "TT")

    log = [GAMES.decode_entry(encode_entry(entry)) for entry in party.draft.entries]
    assert play_view(Table.from_log(log, GAMES.drivers), party.now) == party.play


def test_a_ruling_is_shown_until_a_real_player_moves_again():
    party = ride(rings=7)
    play(party, "take-ring make-claim")
    assert (party.play.position, party.play.ruling.rings_remaining) == (3, 6)
    play(party, "take-ring")
    assert party.play.ruling is None


def test_a_player_with_a_rival_on_another_phone_is_no_ringmaster():
    party = Party("carousel", "Ada Bo")
    party.start(places=[1, 3])
    party.do("Ada", "take-ring", turn=0)
    assert party.send("Ada", "undo") == "not-ringmaster"
    assert party.send("Ada", "set-marker", shown=False) == "not-ringmaster"
    assert party.send("Ada", "set-pace", pace="fast") == "not-ringmaster"


def test_the_review_follows_a_ride_whose_claim_was_lost():
    party = ride(rings=5, missed_claim="lost")
    play(party, "take-ring ride-on pass-silver ride-on take-ring ride-on")
    review = review_ride(WrittenRide(RideSetup(4, 5, (1, 3)), party.play.choices))
    assert review.winner == party.play.winner == 2


def test_wizards_on_their_own_draw_cards_and_step_the_ride_to_its_end():
    party = Party("carousel", "Mum")
    party.do("Mum", "set-seated", seated=False)
    party.do("Mum", "add-bot", skill="novice")
    party.do("Mum", "add-bot", skill="expert")
    party.start(pace="step")
    advisor, draft = CarouselAdvisor(), party.draft
    for _ in range(100):
        party.wait(3)
        advice = advisor.step(draft.table.play, draft.table.room.bot_seats, party.now)
        if advice.search:
            advisor.learn(advice.search())
        for seat, command in advice.commands:
            draft.submit_for_bot(1, seat, command, party.now)
    assert party.play.rings_remaining == 0
