"""Play now, and a game at once for people who share a device."""

import pickle
from random import Random

import pytest

from ringtable.carousel import Move, simulate, solve
from ringtable.carousel.curriculum.solo_rides import STAGES, rides_by_stage
from ringtable.carousel.table.driver import setup_of
from ringtable.carousel.table.messages import RiderMoved, RodeOn
from ringtable.carousel.wizards import Wizard, wizard_move
from ringtable.core.refusals import RefusalError
from ringtable.games import GAMES
from ringtable.server.built_page import read_precomputed
from ringtable.tables.events import encode_entry
from ringtable.tables.table import Table
from tests.support.party import Party


def alone(game, **request):
    return Party(game, "Ada", play_now=True, **request)


def bots(party):
    return [player.bot for player in party.room.lineup[1:]]


@pytest.mark.parametrize("game", GAMES.drivers)
def test_every_stage_starts_at_the_same_table_and_each_differs_from_the_last(game):
    party, seen = alone(game), []
    for stage in range(1, party.room.stages + 1):
        party.do("Ada", "return-to-lobby")
        party.do("Ada", "start-stage", stage=stage)
        assert (party.room.stage, party.room.lineup[0].name) == (stage, "Ada")
        assert len(party.room.members) == len(party.room.lineup)
        assert (party.room.options, bots(party)) not in seen
        seen.append((party.room.options, bots(party)))
    stored = [GAMES.decode_entry(encode_entry(entry)) for entry in party.draft.entries]
    assert Table.from_log(stored, GAMES.drivers) == party.draft.table


def test_a_stage_beyond_the_last_is_the_last():
    party = alone("carousel", stage=99)
    assert (party.room.stage, bots(party)) == (len(STAGES), ["expert"])
    assert party.play.winning_position is None


def test_a_game_with_options_of_ones_own_is_no_stage():
    party = alone("fringers")
    party.do("Ada", "return-to-lobby")
    party.start()
    assert party.room.stage is None
    assert alone("fringers", options=party.room.options).room.stage is None


def test_a_refused_stage_changes_nothing_and_a_resent_one_starts_once():
    party = alone("carousel")
    party.join("Bo")
    before = party.draft.table
    assert party.send("Ada", "start-stage", stage=7) == "in-play"
    assert party.send("Bo", "start-stage", stage=7) == "not-host"
    assert party.draft.table == before
    party.do("Ada", "return-to-lobby")
    for _ in range(2):
        party.do("Ada", "start-stage", stage=7, id="once")
    assert party.room.games_started == 2


def test_a_stage_takes_no_friends_seat():
    party = alone("fringers")
    party.do("Ada", "return-to-lobby")
    party.join("Bo")
    before = party.draft.table
    assert party.send("Ada", "start-stage", stage=2) == "seats-changed"
    assert party.draft.table == before


@pytest.mark.parametrize("stage", range(2, len(STAGES) + 1))
def test_later_rides_vary_and_are_won_by_thought_but_not_by_habit(stage):
    rides = [GAMES.drivers["carousel"].solo_table(stage, Random(seed)) for seed in range(8)]
    assert len({options for options, _ in rides}) > 3
    for options, (wizard,) in rides:
        setup, person = setup_of(options, options.places), options.places[0]
        assert solve(setup).outcome.winner == person
        for habit in Move.TAKE, Move.PASS:
            played = simulate(setup, wizard, bots={person: lambda _, habit=habit: habit})
            assert played.ride.winner != person


def test_the_build_leaves_the_rides_ready_for_the_server():
    built = pickle.loads(read_precomputed())[f"{rides_by_stage.__module__}.rides_by_stage"]
    assert pickle.loads(built) == rides_by_stage()


@pytest.mark.parametrize(
    ("game", "guests", "others"),
    [
        ("fringers", ("Bo",), [None, "steady"]),
        ("fringers", ("Bo", "Bo"), [None, None]),
        ("carousel", ("Bo",), [None]),
    ],
)
def test_guests_play_at_once_with_a_bot_for_a_missing_hand(game, guests, others):
    party = alone(game, guests=guests)
    assert (bots(party), party.room.stage) == (others, None)
    assert party.room.options == GAMES.drivers[game].default_options()


def test_no_more_than_three_share_a_device():
    with pytest.raises(RefusalError) as refusal:
        alone("fringers", guests=("Bo", "Cy", "Di"))
    assert refusal.value.reason == "seats-full"


def test_nor_by_sitting_down_later():
    party = Party("fringers", "Ada", guests=("Bo", "Cy"))
    party.do("Ada", "set-seated", seated=False)
    party.do("Ada", "add-guest", name="Di")
    assert party.send("Ada", "set-seated", seated=True) == "seats-full"


def test_an_offer_that_is_taken_up_keeps_the_stage():
    party = alone("carousel")
    while not (play := party.draft.table.play).is_over:
        if play.seat_to_act is None:
            party.wait(5)
        elif play.history.awaiting_claim:
            party.draft.impose(RodeOn(), party.now)
        else:
            took = wizard_move(Wizard.ALDEBRAND, play.ride) == Move.TAKE
            party.draft.impose(RiderMoved(play.ride.position, took), party.now)
    party.do("Ada", "accept-offer")
    assert (party.room.stage, party.room.options.work_it_out) == (1, True)
