"""Watchers at a full table."""

from collections import Counter

from ringtable.fringers.table.play import WATCHERS_REST_MS
from tests.support.party import Party

FOURTEEN = "A B C D E F G H I J K L M N"


def full_table(names=FOURTEEN, *, by_turns=True):
    party = Party("fringers", names)
    party.do("A", "set-by-turns", by_turns=by_turns)
    party.start()
    return party


def play_again(party):
    party.wait(60)
    party.do("A", "start")
    return party.names(player.id for player in party.room.lineup)


def test_a_rematch_keeps_its_players_unless_the_table_plays_by_turns():
    party = full_table(by_turns=False)
    assert party.names(party.room.next_in) == "K L M N"
    assert play_again(party) == "A B C D E F G H I J"
    party.do("A", "set-by-turns", by_turns=True)
    assert play_again(party) == "A B C D E F N M L K"


def test_over_an_evening_nobody_watches_twice_in_a_row_and_all_play_about_as_often():
    party, games, watched = full_table(), Counter(), set("KLMN")
    for _ in range(14):
        players = set(play_again(party).split())
        assert watched <= players
        games.update(players)
        watched = set(FOURTEEN.split()) - players
    assert max(games.values()) - min(games.values()) <= 2


def test_nobody_is_brought_in_who_is_away_or_would_rather_watch():
    party = full_table()
    party.wait(60)
    party.drops_out("K")
    party.do("L", "set-takes-turns", takes_turns=False)
    party.do("B", "set-seated", seated=False)
    party.do("M", "set-seated", seated=True)
    party.drops_out("C")
    assert party.names(party.room.next_in) == "N"
    assert play_again(party) == "A N D E F G H I J M"


def test_a_bot_makes_way_first():
    party = Party("carousel", "A")
    party.do("A", "add-bot", skill="novice")
    party.do("A", "set-by-turns", by_turns=True)
    party.join("B")
    party.start(positions=4, rings=2, places=[1, 3])
    party.do("A", "take-ring", turn=0)
    party.do("A", "ride-on", turn=1)
    assert play_again(party) == "A B"


def test_watchers_cheer_but_not_all_at_once_and_do_nothing_else():
    party = full_table()
    party.wait(3)
    party.do("K", "cheer", cheer="go")
    event = party.draft.entries[-1].event
    assert (party.names([event.member]), event.cheer) == ("K", "go")
    assert party.send("L", "cheer", cheer="go") == "too-fast"
    party.wait(WATCHERS_REST_MS / 1000)
    party.do("L", "cheer", cheer="bravo")
    assert party.send("L", "turn-hourglass", spare_rings=9) == "not-seated"
