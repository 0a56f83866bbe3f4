from random import Random

import pytest

from ringtable.core.limits import MAX_MEMBERS
from ringtable.tables.codes import ALPHABET, DEVICE_ALPHABET, RUDE, draw_code, tidy_code
from tests.support.party import Party


@pytest.fixture
def party():
    return Party("fringers", "Ada Bo Cy")


def test_whoever_opens_the_table_is_host_and_everybody_sits_in_order_of_arrival(party):
    assert party.names([party.room.host]) == "Ada"
    assert party.names(party.room.seats) == "Ada Bo Cy"


def test_the_eleventh_watches():
    party = Party("fringers", "A B C D E F G H I J K")
    assert party.names(party.room.seats) == "A B C D E F G H I J"
    assert party.send("K", "set-seated", seated=True) == "seats-full"
    party.do("B", "set-seated", seated=False)
    party.do("K", "set-seated", seated=True)
    assert party.names(party.room.seats) == "A C D E F G H I J K"


def test_a_table_holds_only_so_many():
    party = Party("fringers", " ".join(f"p{number}" for number in range(MAX_MEMBERS)))
    assert party.send("late", "join", name="late") == "table-full"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("set-locked", {"locked": True}),
        ("order-seats", {"seats": [3, 2, 1]}),
        ("set-options", {"options": {"game": "fringers"}}),
        ("remove", {"member": 3}),
        ("return-to-lobby", {}),
    ],
)
def test_the_hosts_powers_are_the_hosts_alone(party, kind, fields):
    assert party.send("Bo", kind, **fields) == "not-host"
    assert party.send("stranger", kind, **fields) == "not-a-member"


def test_the_host_orders_the_seats_but_cannot_lose_anybody_that_way(party):
    party.do("Ada", "order-seats", seats=[2, 1, 3])
    assert party.names(party.room.seats) == "Bo Ada Cy"
    assert party.send("Ada", "order-seats", seats=[1, 2]) == "seats-changed"
    assert party.send("Ada", "order-seats", seats=[1, 1, 2]) == "seats-changed"


def test_a_game_starts_with_enough_players_who_are_ready_and_here():
    party = Party("fringers", "Ada Bo")
    party.do("Bo", "set-ready", ready=True)
    assert party.send("Ada", "start") == "too-few-players"
    party.join("Cy")
    assert party.send("Ada", "start") == "players-not-ready"
    party.do("Cy", "set-ready", ready=True)
    party.drops_out("Cy")
    assert party.send("Ada", "start") == "players-away"
    party.comes_back("Cy")
    party.do("Ada", "start")
    assert party.play.phase == "dealt"


def test_a_removed_player_stays_out_of_a_locked_table(party):
    party.do("Ada", "remove", member=party.id_of("Cy"))
    party.do("Ada", "set-locked", locked=True)
    assert party.names(party.room.seats) == "Ada Bo"
    assert party.send("Cy", "join", name="Cy") == "locked"
    party.do("Ada", "set-locked", locked=False)
    party.do("Cy", "join", name="Cy")


def test_joining_twice_is_joining_once(party):
    party.do("Bo", "join", name="Somebody else")
    assert [member.name for member in party.room.members] == ["Ada", "Bo", "Cy"]


def test_a_latecomer_watches_and_plays_in_the_rematch(party):
    party.start()
    party.join("Di")
    assert party.send("Di", "turn-hourglass", spare_rings=2) == "not-seated"
    party.do("Di", "set-seated", seated=True)
    assert len(party.play.hands) == 3
    assert party.send("Ada", "start") == "in-play"
    party.wait(33)
    party.do("Ada", "start")
    assert len(party.play.hands) == 4


def test_nobody_is_removed_from_a_running_game_but_the_host_may_stop_it(party):
    party.start()
    assert party.send("Ada", "remove", member=2) == "in-play"
    party.do("Ada", "return-to-lobby")
    assert party.play is None
    party.do("Ada", "remove", member=2)


def test_the_host_role_moves_on_when_the_host_leaves_or_stays_away(party):
    party.drops_out("Ada")
    party.wait(14)
    assert party.names([party.room.host]) == "Ada"
    party.wait(1)
    assert party.names([party.room.host]) == "Bo"
    party.do("Bo", "remove", member=party.id_of("Bo"))
    assert party.names([party.room.host]) == "Cy"


def test_a_host_who_comes_back_is_host_again(party):
    party.drops_out("Ada")
    party.wait(60)
    party.comes_back("Ada")
    assert party.names([party.room.host]) == "Ada"


def test_options_must_be_those_of_the_tables_game(party):
    assert party.send("Ada", "set-options", options={"game": "carousel"}) == "wrong-game"


SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Di \n Da ", "Di Da"),
        ("ada", "ada 2"),
        ("A\u200bda", "Ada 2"),
        ("<b>Di</b>", "<b>Di</b>"),
        ("\u202eDi", "Di"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("ليلى", "ليلى"),
        ("\u0410d\u0430", "\u0410d\u0430 2"),
        ("\uff21da\ufe0f", "\uff21da\ufe0f 2"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("X" + "\u0489" * 19, "X" + "\u0489" * 3),
        (SCOTLAND + "\U000e0061", SCOTLAND),
    ],
)
def test_names_are_tidied_and_can_be_told_apart(party, typed, shown):
    party.do("new", "join", name=typed)
    assert party.room.members[-1].name == shown


def test_names_that_differ_only_in_their_apostrophe_are_namesakes(party):
    party.do("new", "join", name="D'Arcy")
    party.do("newer", "join", name="D\u2019Arcy")
    assert party.room.members[-1].name == "D\u2019Arcy 2"


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [("W" * 20, "W" * 20, "W" * 18 + " 2"), ("ВЕРА Ю", "вера ю", "вера ю 2"), ("มน", "มีน", "มีน")],  # noqa: RUF001
)
def test_only_a_name_that_looks_the_same_gets_a_number_and_it_fits(party, first, second, shown):
    party.do("first", "join", name=first)
    party.do("second", "join", name=second)
    assert party.room.members[-1].name == shown


@pytest.mark.parametrize("typed", ["", "   ", "\u200d", "\u0489 \ufe0f", "\u3164", "x" * 21])
def test_a_name_must_be_visible_and_short(party, typed):
    assert party.send("new", "join", name=typed) == "bad-name"


def test_codes_have_four_letters_no_vowel_and_no_letter_twice_running():
    rng = Random(1)
    codes = {draw_code(rng, 4) for _ in range(2000)}
    assert len(codes) > 1800
    for code in codes:
        assert len(code) == 4
        assert not set(code) & set("AEIOUY")
        assert not any(letter * 2 in code for letter in code)
        assert tidy_code(f" {code.lower()} ") == code


@pytest.mark.parametrize("alphabet", [ALPHABET, DEVICE_ALPHABET])
def test_codes_spell_nothing_rude_in_any_language(alphabet):
    rng = Random(1)
    codes = " ".join(draw_code(rng, length, alphabet) for length in (4, 5, 6, 7) * 2000)
    assert [word for words in RUDE.values() for word in words.split() if word in codes] == []
    assert set(codes) == {*alphabet, " "}
