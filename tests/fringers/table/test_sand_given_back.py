"""Nobody loses sand to a fault."""

import json

import pytest

from ringtable.games import GAMES
from ringtable.live.export import write_replay
from ringtable.tables.events import encode_entry
from tests.support.deals import stack_the_bag
from tests.support.party import Party


@pytest.fixture
def party(monkeypatch):
    """Two passes from a win, with 20 s of sand."""
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    party = Party("fringers", "Ada Bo Cy")
    party.start()
    party.wait(13)
    return party


def sand(party):
    return party.play.hourglass.left_ms / 1000


def test_a_silent_player_pauses_the_round_with_the_sand_of_when_they_were_last_heard(party):
    party.wait(10)
    party.drops_out("Bo", seconds_ago=10)
    assert (party.room.paused, sand(party), party.play.elapsed_ms) == (True, 20, 10_000)
    party.wait(60)
    party.comes_back("Bo")
    party.do("Ada", "set-paused", paused=False)
    party.wait(19.999)
    assert party.play.phase == "running"
    party.wait(0.001)
    assert party.play.phase == "lost"


def test_a_reload_neither_pauses_nor_costs_sand(party):
    party.drops_out("Bo")
    party.wait(2)
    party.comes_back("Bo")
    assert (party.room.paused, sand(party)) == (False, 20)


def test_sand_that_runs_out_in_the_grace_pauses_the_round(party):
    party.wait(18)
    party.drops_out("Bo")
    party.wait(2)
    assert (party.play.phase, party.room.paused, sand(party)) == ("running", True, 2)


def test_overlapping_outages_are_given_back_once_and_whole(party):
    party.wait(1)
    party.drops_out("Bo")
    party.wait(1)
    party.comes_back("Bo")
    party.wait(2)
    party.drops_out("Cy", seconds_ago=4)
    party.drops_out("Bo", seconds_ago=1)
    assert (party.room.paused, sand(party)) == (True, 20)


def test_silence_that_is_noticed_in_a_pause_is_made_up_for_as_far_as_the_sand_ran(party):
    party.wait(2)
    party.do("Ada", "set-paused", paused=True)
    party.wait(7)
    party.drops_out("Bo", seconds_ago=9)
    party.drops_out("Cy", seconds_ago=3)
    assert sand(party) == 20


def test_a_pause_within_the_outage_is_not_given_back_as_sand(party):
    party.do("Ada", "set-paused", paused=True)
    party.wait(6)
    party.do("Ada", "set-paused", paused=False)
    party.wait(1)
    party.drops_out("Bo", seconds_ago=6)
    assert (party.room.paused, sand(party)) == (True, 20)


@pytest.mark.parametrize(("waited", "left"), [(0, 12), (18, 30)])
def test_a_turn_in_the_outage_stands_and_the_glass_is_at_most_full(party, waited, left):
    party.wait(waited)
    party.drops_out("Bo")
    party.wait(1)
    party.do("Ada", "turn-hourglass", spare_rings=2)
    party.wait(3)
    assert (sand(party), party.play.hourglass.spare_rings) == (left, 1)


def test_a_replay_keeps_the_passes_of_an_outage_and_leaves_its_time_out(party):
    party.wait(3)
    party.do("Ada", "pass-ring", finger=1, ring="R", receiver=2, target=1)
    party.wait(2)
    party.drops_out("Bo", seconds_ago=5)
    party.comes_back("Bo")
    party.do("Bo", "set-paused", paused=False)
    party.wait(1)
    party.do("Bo", "pass-ring", finger=5, ring="K", receiver=3, target=5)
    replay = json.loads(write_replay(GAMES, [*map(encode_entry, party.draft.entries)], 1))
    assert (replay["times"], replay["seconds"]) == ([10, 11], 11)


def finished_among_bots(monkeypatch, **options):
    stack_the_bag(monkeypatch, "R/Y/T/P/K RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    party = Party("fringers", "Ada")
    for _ in range(3):
        party.do("Ada", "add-bot", skill="novice")
    party.start(**options)
    party.wait(13)
    party.drops_out("Ada")
    party.wait(5)
    return party


def test_the_round_waits_if_nobody_is_left_to_turn_the_hourglass(monkeypatch):
    party = finished_among_bots(monkeypatch)
    assert (party.names(party.room.waiting_for), sand(party)) == ("Ada", 20)


@pytest.mark.parametrize(
    "options", [{"hourglass_minder": "bot"}, {"time_rings": 1}, {"timer": "none"}]
)
def test_it_goes_on_if_a_bot_turns_it_or_nobody_could(monkeypatch, options):
    assert not finished_among_bots(monkeypatch, **options).room.paused
