"""Series, timers, custom cards, challenges and hidden cards."""

import pytest
from msgspec import ValidationError, to_builtins

from ringtable.fringers import solve
from ringtable.fringers.table.messages import ParFound
from ringtable.games import GAMES
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import encode
from ringtable.tables.table import Table
from tests.support.party import Party

NAMES = ["Ada", "Bo", "Cy"]


def start(**options):
    party = Party("fringers", " ".join(NAMES))
    party.start(**options)
    return party


def find_par(party, moves=20):
    party.draft.note_analysis(party.room.games_started, ParFound(moves, moves), party.now)
    party.wait(0)


def win(party, seconds=1):
    party.wait(3 + seconds)
    for move in solve(party.draft.table.play.position, nodes=0).moves:
        giver, finger, receiver, target = move
        ring = party.play.hands[giver - 1].stacks[finger - 1][-1]
        fields = {"finger": finger, "ring": ring, "receiver": receiver, "target": target}
        party.do(NAMES[giver - 1], "pass-ring", **fields)
    assert party.play.phase == "won"


def lose(party):
    party.wait(200)
    assert party.play.phase == "lost"


def test_three_in_a_row_is_scored_and_then_begins_anew():
    party = start(series="three-in-a-row", level="medium", colour="red")
    for score in 1, 2, 3:
        assert party.play.series.score == score - 1
        win(party)
        assert party.play.series.outcome == ("won" if score == 3 else None)
        party.do("Ada", "start")
    assert party.play.series.rounds == ()
    lose(party)
    assert party.play.series.outcome == "lost"


def test_the_ladder_survives_the_lobby_other_time_rings_and_a_restart():
    party = start(series="ladder")
    win(party)
    party.do("Ada", "start")
    lose(party)
    party.do("Ada", "return-to-lobby")
    assert party.room.standing.score == 1
    party.start(series="ladder", time_rings=9, level="difficult")
    assert (party.play.level, party.play.hands[0].card_colour) == ("easy", "yellow")
    stored = [GAMES.decode_entry(encode_entry(entry)) for entry in party.draft.entries]
    assert Table.from_log(stored, GAMES.drivers) == party.draft.table


def test_a_stopped_round_does_not_count_and_a_series_can_start_afresh():
    party = start(series="ten-points")
    win(party)
    party.do("Ada", "start")
    party.do("Ada", "return-to-lobby")
    assert len(party.room.standing.rounds) == 1
    for name in NAMES:
        party.do(name, "set-ready", ready=True)
    party.do("Ada", "start", afresh=True)
    assert party.play.series.rounds == ()


def test_the_sand_can_be_shorter():
    party = start(sand_seconds=12)
    party.wait(3 + 11.9)
    assert party.play.hourglass.left_ms == 100
    party.wait(0.1)
    assert party.play.phase == "lost"


def test_with_no_timer_a_round_waits_for_ever():
    party = start(timer="none")
    party.wait(100_000)
    assert (party.play.phase, party.play.hourglass) == ("running", None)
    assert party.send("Ada", "turn-hourglass", spare_rings=0) == "no-timer"


def all_the_time(party):
    return party.play.hourglass.time_rings * party.play.hourglass.capacity_ms / 1000


def test_a_tight_timer_waits_for_par_and_fits_the_pace_shown():
    party = start()
    find_par(party, 10)
    win(party, seconds=20)
    party.start(timer="tight")
    party.wait(10)
    assert party.play.phase == "dealt"
    find_par(party, 30)
    assert (party.play.phase, party.play.elapsed_ms) == ("running", 0)
    assert 60 < all_the_time(party) <= 70


def test_a_tight_timer_eases_after_a_loss():
    party = start(timer="tight")
    find_par(party)
    first = all_the_time(party)
    lose(party)
    party.do("Ada", "start")
    find_par(party)
    assert all_the_time(party) > first


def test_a_comfortable_win_is_offered_more():
    party = start(colour="red")
    win(party, seconds=10)
    offer = party.play.offer
    assert (offer.step, offer.time_rings, offer.tight) == (("medium", "green"), 1, True)


def test_a_narrow_win_is_offered_nothing():
    party = start(time_rings=1)
    win(party, seconds=25)
    assert party.play.offer is None


def test_custom_cards_replace_the_deck():
    party = start(level="medium", custom_cards=["krt/-/p/x/y"])
    party.wait(3)
    assert {hand.card.stacks for hand in party.play.hands} == {("KRT", "", "P", "", "Y")}


def test_another_table_of_the_same_size_can_play_the_very_same_deal():
    first = start(level="difficult", bling=True)
    hands = [hand.stacks for hand in first.play.hands]
    assert first.play.deal is None
    lose(first)
    deal = to_builtins(first.play.deal)
    second = start(deal=deal)
    assert [hand.stacks for hand in second.play.hands] == hands
    assert (second.play.level, second.play.hourglass.time_rings) == ("difficult", 2)
    second.do("Ada", "return-to-lobby")
    second.join("Di")
    assert second.room.unplayable == "other-table-size"


FIXED = {
    "level": "medium",
    "hands": ["RR/Y/T/P/K", "*/Y/T/P/KK", "R/Y/T/P/-"],
    "cards": ["KRT/x/P/x/Y", "R/Y/T/P/K", "Y/R/T/P/K"],
}


def test_a_fixed_deal_is_told_to_nobody_until_its_round_is_over():
    party = start(deal=FIXED, hide_cards=True)
    shown = party.room.options
    assert (shown.deal, shown.sealed_hands, shown.level, shown.bling) == (None, 3, "medium", True)
    assert b"KRT" not in encode((party.room, party.seen_by("Ada")))
    party.wait(3)
    assert b"KRT" not in encode((party.room, party.seen_by("Bo")))
    lose(party)
    assert party.seen_by("Bo").deal.cards == tuple(FIXED["cards"])


def test_a_fixed_deal_stays_for_as_long_as_its_seal_is_sent_back():
    party = start(deal=FIXED, to_beat={"moves": 9, "seconds": 20})
    lose(party)
    party.start(**to_builtins(party.room.options) | {"time_rings": 7})
    assert (party.play.hands[0].stacks[0], party.play.hourglass.time_rings) == ("RR", 7)
    assert party.room.options.to_beat.moves == 9
    party.do("Ada", "return-to-lobby")
    party.start(**to_builtins(party.room.options) | {"sealed_hands": None})
    assert party.draft.table.room.options.deal is None
    assert party.room.options.to_beat is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"custom_cards": ["R/Y/T/P/K", "R/R/T/P/K"]}, "card 2 needs exactly one ring of each"),
        ({"deal": {"level": "easy", "hands": ["R/Y/T/P/K"], "cards": []}}, "1 hand"),
        ({"sealed_hands": 3, "series": "ladder"}, "a series needs new deals"),
        ({"sand_seconds": 0}, "sand_seconds"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(ValidationError, match=cause):
        start(**options)


def test_hidden_cards_reach_their_owners_alone_until_the_round_is_over():
    party = start(level="medium", colour="red", hide_cards=True)
    party.wait(3)
    mine, theirs, _ = party.seen_by("Ada").hands
    assert mine.card
    assert (theirs.card, theirs.settled, theirs.wants) == (None, (), ())
    assert "" in theirs.accepts
    assert b"crossed" not in encode(party.play)
    lose(party)
    assert all(hand.card for hand in party.seen_by("Ada").hands)


def test_the_one_card_of_easy_is_never_hidden():
    party = start(hide_cards=True)
    party.wait(3)
    assert all(hand.card for hand in party.play.hands)
