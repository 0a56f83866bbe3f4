from ringtable.fringers.table.messages import ParFound
from tests.support.deals import stack_the_bag
from tests.support.party import Party


def test_bots_get_names_of_their_own_and_are_always_ready():
    party = Party("fringers", "Ada Bolt")
    for skill in ("novice", "expert"):
        party.do("Ada", "add-bot", skill=skill)
    assert party.names(party.room.seats) == "Ada Bolt Cog Dot"
    assert party.send("Bolt", "add-bot", skill="novice") == "not-host"
    party.start()
    assert [player.bot for player in party.room.lineup] == [None, None, "novice", "expert"]


def test_wizards_have_their_names_and_take_a_seat_like_anybody():
    party = Party("carousel", "Ada")
    party.do("Ada", "add-bot", skill="expert")
    assert party.names(party.room.seats) == "Ada Aldebrand"
    assert party.send("Ada", "add-bot", skill="novice") == "seats-full"


def test_a_stand_in_plays_only_while_its_player_is_away():
    party = Party("fringers", "Ada Bo Cy")
    party.start()
    assert party.send("Ada", "seat-stand-in", member=2, skill="steady") == "not-away"
    party.drops_out("Bo")
    party.wait(10)
    party.do("Cy", "seat-stand-in", member=2, skill="steady")
    party.do("Cy", "set-paused", paused=False)
    party.wait(10)
    assert (party.room.paused, party.draft.table.room.bot_seats) == (False, {2: "steady"})
    party.comes_back("Bo")
    assert party.draft.table.room.bot_seats == {}


def test_a_bot_never_becomes_host():
    party = Party("carousel", "Ada")
    party.do("Ada", "add-bot", skill="novice")
    party.do("Ada", "remove", member=1)
    assert party.room.host is None
    party.join("Bo")
    assert party.names([party.room.host]) == "Bo"


def finished_round(monkeypatch, par):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    party = Party("fringers", "Ada Bo Cy")
    party.start()
    party.wait(3)
    party.draft.note_analysis(1, par, party.now)
    party.do("Ada", "pass-ring", finger=1, ring="R", receiver=2, target=1)
    assert party.play.par is None
    party.do("Bo", "pass-ring", finger=5, ring="K", receiver=3, target=5)
    return party.play.par


def test_par_is_proved_only_when_it_meets_the_lower_bound(monkeypatch):
    assert finished_round(monkeypatch, ParFound(2, lower_bound=2)).proved
    assert not finished_round(monkeypatch, ParFound(2, lower_bound=1)).proved


def test_a_team_that_beats_the_solver_holds_the_best_known(monkeypatch):
    par = finished_round(monkeypatch, ParFound(5, lower_bound=1))
    assert (par.moves, par.beaten) == (2, True)


def test_a_member_can_change_their_name():
    party = Party("fringers", "Ada Bo")
    party.do("Bo", "rename", name="bo")
    party.do("Ada", "rename", name="Bo")
    assert party.names(party.room.seats) == "Bo 2 bo"
