"""Seats belong to people: new devices, the host's role, and the host's care of the others."""

import json

import pytest

from ringtable.games import GAMES
from ringtable.live.export import write_replay
from ringtable.tables.events import encode_entry
from tests.support.party import Party

REFUSED = "not-yours-to-answer"


@pytest.fixture
def party():
    return Party("fringers", "Ada Bo Cy")


def host(party):
    return party.names([party.room.host])


def test_a_seat_moves_in_mid_round_at_a_locked_table_and_the_old_token_is_a_stranger(party):
    party.do("Ada", "set-locked", locked=True)
    party.start()
    party.do("Bo", "set-paused", paused=True, id="1")
    party.drops_out("Bo")
    assert party.agrees("Cy", "Bo", "new phone") is None
    assert party.send("Bo", "set-paused", paused=False) == "not-a-member"
    party.do("new phone", "set-paused", paused=False, id="1")
    assert (party.room.paused, party.names(party.room.seats)) == (False, "Ada Bo Cy")


@pytest.mark.parametrize("has_played", [False, True])
def test_a_host_who_has_lost_the_phone_gets_seat_and_role_back(party, has_played):
    if has_played:
        party.start()
    party.wait(1)
    party.drops_out("Ada")
    party.wait(60)
    assert party.agrees("Cy", "Ada", "new phone") is None
    party.do("new phone", "set-locked", locked=True)


def test_somebody_who_joined_again_by_mistake_leaves_no_double_behind(party):
    party.do("new phone", "join", name="Bo")
    assert party.agrees("Ada", "Bo", "new phone") is None
    assert [member.name for member in party.room.members] == ["Ada", "Bo", "Cy"]


def test_the_old_device_may_agree_too(party):
    assert party.agrees("Ada", "Ada", "new phone") is None


def test_a_stranger_who_sits_down_in_the_lobby_cannot_agree(party):
    party.drops_out("Bo")
    party.wait(1)
    party.join("Eve")
    assert party.agrees("Eve", "Ada", "second token") == REFUSED
    assert party.agrees("Eve", "Bo", "second token") == REFUSED
    assert party.agrees("Eve", "Bo", "Eve") == REFUSED
    assert party.agrees("nobody", "Bo", "second token") == "not-a-member"


def test_a_stranger_who_becomes_host_cannot_agree_whatever_they_do_with_the_role(party):
    party.start()
    party.join("Eve")
    party.join("Mal")
    for name in ("Ada", "Bo", "Cy"):
        party.drops_out(name)
    party.wait(20)
    assert party.agrees("Eve", "Bo", "second token") == REFUSED
    party.do("Eve", "return-to-lobby")
    for member in (1, 2, 3):
        party.do("Eve", "seat-stand-in", member=member, skill="novice")
    party.do("Eve", "set-seated", seated=True)
    party.do("Eve", "start")
    party.do("Eve", "hand-over-host", member=party.id_of("Mal"))
    assert {party.agrees(name, "Bo", "second token") for name in ("Eve", "Mal")} == {REFUSED}


def test_no_seat_is_handed_to_somebody_who_is_playing_and_no_bots_seat_at_all(party):
    party.do("Ada", "add-bot", skill="novice")
    party.start()
    assert party.agrees("Ada", "Bo", "Cy") == "in-play"
    assert party.agrees("Ada", "Bolt", "new phone") == "no-such-member"


def test_the_host_hands_over_for_good(party):
    party.do("Ada", "hand-over-host", member=party.id_of("Cy"))
    party.drops_out("Cy")
    party.wait(14)
    assert host(party) == "Cy"
    party.wait(1)
    assert host(party) == "Ada"
    assert party.send("Ada", "hand-over-host", member=party.id_of("Cy")) == "cannot-host"
    party.comes_back("Cy")
    assert host(party) == "Cy"
    assert party.agrees("Cy", "Ada", "new phone") is None


def test_a_player_takes_over_from_a_host_who_does_not_answer(party):
    party.do("Cy", "ask-to-host")
    assert party.send("Bo", "ask-to-host") == "just-asked"
    party.wait(19)
    assert (host(party), party.room.asks_to_host) == ("Ada", 3)
    party.wait(1)
    assert (host(party), party.room.asks_to_host) == ("Cy", None)
    assert party.agrees("Cy", "Ada", "second token") == REFUSED
    party.do("Ada", "ask-to-host")
    assert host(party) == "Ada"


def test_a_host_who_answers_stays_and_is_left_alone_for_a_minute(party):
    party.do("Cy", "ask-to-host")
    party.do("Ada", "stay-host")
    party.wait(59)
    assert (host(party), party.send("Cy", "ask-to-host")) == ("Ada", "just-asked")
    party.wait(1)
    party.do("Cy", "ask-to-host")
    party.do("Ada", "remove", member=3)
    party.wait(20)
    assert host(party) == "Ada"


def test_only_a_player_asks_to_host_and_not_while_the_sand_runs(party):
    party.start()
    party.join("Eve")
    party.do("Eve", "set-seated", seated=True)
    assert party.send("Bo", "ask-to-host") == "in-play"
    party.do("Bo", "set-paused", paused=True)
    assert party.send("Eve", "ask-to-host") == "not-seated"
    party.do("Bo", "ask-to-host")


def test_a_player_who_is_never_ready_is_moved_to_the_watchers(party):
    party.join("Di")
    party.present.discard("Di")
    assert party.send("Bo", "set-seated", seated=False, member=4) == "not-host"
    party.do("Ada", "set-seated", seated=False, member=4)
    party.start()
    assert (len(party.room.lineup), len(party.room.members)) == (3, 4)


def test_a_name_that_the_host_has_changed_is_gone_from_the_game_and_its_replay(party):
    party.start()
    party.wait(40)
    assert party.send("Cy", "rename", name="X", member=2) == "not-host"
    party.do("Ada", "rename", name="cy", member=2)
    assert party.send("Bo", "rename", name="Rude") == "named-by-host"
    party.do("Ada", "remove", member=2)
    replay = json.loads(write_replay(GAMES, [*map(encode_entry, party.draft.entries)], 1))
    assert replay["names"] == [p.name for p in party.room.lineup] == ["Ada", "cy 2", "Cy"]
