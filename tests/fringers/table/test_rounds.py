import pytest

from ringtable.fringers import parse_move
from ringtable.games import GAMES
from ringtable.tables.draft import Draft
from ringtable.tables.events import encode_entry
from ringtable.tables.protocol import encode
from ringtable.tables.table import Table
from tests.support.deals import stack_the_bag
from tests.support.party import Party

NAMES = ["Ada", "Bo", "Cy"]


@pytest.fixture
def party(monkeypatch):
    """Two passes from a win: 1.1>2.1 and 2.5>3.5."""
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    party = Party("fringers", "Ada Bo Cy")
    party.start()
    party.wait(3)
    return party


def pass_ring(party, text, ring, **more):
    giver, finger, receiver, target = parse_move(text)
    fields = {"finger": finger, "ring": ring, "receiver": receiver, "target": target}
    return party.send(NAMES[giver - 1], "pass-ring", **fields, **more)


def test_cards_lie_face_down_until_the_reveal_starts_the_sand():
    party = Party("fringers", "Ada Bo Cy")
    party.start(level="medium", colour="red")
    party.wait(2.9)
    assert [(hand.card, hand.accepts, hand.settled) for hand in party.play.hands] == [
        (None, (), ())
    ] * 3
    assert pass_ring(party, "1.1>2.1", "R") == "not-revealed"
    party.wait(1.1)
    assert all(hand.card.crossed for hand in party.play.hands)
    assert party.play.hourglass.left_ms == 29_000


@pytest.mark.parametrize(
    ("options", "time_rings"), [({}, 4), ({"bling": True}, 3), ({"time_rings": 20}, 20)]
)
def test_time_rings_default_to_one_per_player_and_one_fewer_with_bling(options, time_rings):
    party = Party("fringers", "A B C D")
    party.start(**options)
    assert party.play.hourglass.time_rings == time_rings


def test_a_win_stops_the_sand(party):
    party.wait(5)
    assert pass_ring(party, "1.1>2.1", "R") is None
    assert pass_ring(party, "2.5>3.5", "K") is None
    party.wait(100)
    assert (party.play.phase, party.play.moves, party.play.elapsed_ms) == ("won", 2, 5000)
    assert party.play.hourglass.left_ms == 25_000


def test_the_view_offers_exactly_the_legal_passes():
    party = Party("fringers", "A B C D E")
    party.start(level="difficult", colour="red", bling=True)
    party.wait(3)
    hands = party.play.hands
    offered = {
        (giver, finger, receiver, target)
        for giver, hand in enumerate(hands, 1)
        for finger, stack in enumerate(hand.stacks, 1)
        for receiver in hand.receivers
        for target, accepted in enumerate(hands[receiver - 1].accepts, 1)
        if stack and stack[-1] in accepted
    }
    assert offered == set(party.draft.table.play.position.legal_moves())


def test_a_ring_that_has_just_landed_is_not_sent_on_by_mistake(party):
    assert pass_ring(party, "1.1>2.5", "R") is None
    assert pass_ring(party, "2.5>3.5", "K") == "ring-changed"


@pytest.mark.parametrize(
    ("move", "ring", "reason"),
    [
        ("1.2>2.2", "Y", "same-colour"),
        ("1.2>3.1", "Y", "not-neighbour"),
        ("1.2>9.1", "Y", "not-neighbour"),
        ("2.1>3.1", "Y", "empty-finger"),
    ],
)
def test_a_refusal_names_the_rule(party, move, ring, reason):
    assert pass_ring(party, move, ring) == reason


def test_a_resend_applies_once(party):
    assert pass_ring(party, "1.1>2.3", "R", id="again") is None
    assert pass_ring(party, "1.1>2.3", "R", id="again") is None
    assert party.play.moves == 1


def test_two_who_reach_for_the_hourglass_together_use_one_time_ring(party):
    party.wait(28)
    party.do("Ada", "turn-hourglass", spare_rings=2)
    party.wait(0.5)
    assert party.send("Bo", "turn-hourglass", spare_rings=1) == "just-turned"
    assert (party.play.hourglass.left_ms, party.play.hourglass.spare_rings) == (27_500, 1)


def test_a_turn_that_was_meant_for_the_last_run_is_ignored_however_late(party):
    party.wait(28)
    party.do("Ada", "turn-hourglass", spare_rings=2)
    party.wait(5)
    assert party.send("Bo", "turn-hourglass", spare_rings=2) == "just-turned"


def test_a_pass_that_comes_as_the_sand_runs_out_is_too_late(party):
    party.now += 30_000
    assert pass_ring(party, "1.1>2.1", "R") == "round-over"
    assert (party.play.phase, party.play.hourglass.spare_rings) == ("lost", 2)


def test_the_glitter_ring_on_the_timer_wins(monkeypatch):
    stack_the_bag(monkeypatch, "R/Y/T/P/K R/Y*/T/P/K R/Y/T/P/K")
    party = Party("fringers", "Ada Bo Cy")
    party.start()
    party.wait(3)
    assert party.play.timer_move == (2, 2)
    assert party.send("Ada", "ring-to-timer", finger=2) == "not-ready"
    party.do("Bo", "ring-to-timer", finger=2)
    assert party.play.phase == "won"


def test_a_pause_stops_the_sand_and_the_passes(party):
    party.wait(10)
    party.do("Bo", "set-paused", paused=True)
    party.wait(600)
    assert pass_ring(party, "1.1>2.1", "R") == "paused"
    party.do("Cy", "set-paused", paused=False)
    party.wait(1)
    assert party.play.hourglass.left_ms == 19_000


def test_the_round_waits_for_a_player_who_stays_away(party):
    party.drops_out("Bo")
    party.wait(3)
    assert not party.room.paused
    party.wait(60)
    assert party.names(party.room.waiting_for) == "Bo"
    assert party.play.hourglass.left_ms == 30_000
    assert party.send("Ada", "set-paused", paused=False) == "players-away"
    party.comes_back("Bo")
    party.do("Ada", "set-paused", paused=False)


def test_a_reopened_round_is_paused_with_the_sand_that_it_had(party):
    party.wait(12)
    pass_ring(party, "1.1>2.1", "R")
    party.draft = Draft(Table.from_log(party.draft.entries, GAMES.drivers), rng=None)
    party.draft.reopen()
    party.wait(100)
    assert party.room.paused
    assert party.play.hourglass.left_ms == 18_000


def test_a_table_is_the_fold_of_its_stored_log(party):
    pass_ring(party, "1.1>2.1", "R")
    party.wait(20)
    party.do("Cy", "turn-hourglass", spare_rings=2)
    party.drops_out("Ada")
    party.wait(20)
    stored = [encode_entry(entry) for entry in party.draft.entries]
    assert Table.from_log(map(GAMES.decode_entry, stored), GAMES.drivers) == party.draft.table


def test_keys_are_in_no_view():
    party = Party("fringers", "Ada")
    party.do("secret-key", "join", name="Bo")
    assert b"secret-key" not in encode(party.room)
