import pytest

from ringtable.carousel.solution import solve
from ringtable.carousel.solver import Outcome
from ringtable.carousel.studies.explorer import (
    BestPlayRequest,
    SolveRideRequest,
    best_play,
    evaluate_moves,
    solve_ride,
)
from ringtable.carousel.studies.questions import EvidenceRequest, answer_question
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.timeline import WrittenRide, build_timeline
from ringtable.carousel.studies.winners import map_winners

DUEL = RideSetup(5, 18, (1, 3))


def test_each_move_has_its_outcome_and_distance():
    worth = evaluate_moves(WrittenRide(DUEL))
    assert (worth.taking.standing, worth.taking.outcome) == (1, Outcome(1, 21))
    assert (worth.passing.standing, worth.passing.outcome.winner) == (-1, 3)
    assert (worth.taking.lands, worth.passing.lands) == (3, 4)


def test_the_trail_marks_mistakes_and_a_bound_rival_cannot_pass():
    trail = evaluate_moves(WrittenRide(DUEL, "PTT")).trail
    assert [(move.position, move.mistake) for move in trail] == [(1, True), (3, True), (1, False)]
    assert evaluate_moves(WrittenRide(DUEL, "TTPTPTP")).passing is None
    assert evaluate_moves(WrittenRide(DUEL, "TTPTPTPT")).taking is None


def test_the_sequences_are_the_winners_whichever_player_that_is():
    solved = solve_ride(SolveRideRequest(RideSetup(5, 18, (3, 1)), 10))
    assert (solved.outcome.winner, solved.ways, solved.sequences) == (1, "1", ("TPPP",))
    assert solve_ride(SolveRideRequest(RideSetup(6, 20, (1,)), 10)).ways == "0"


@pytest.mark.parametrize("setup", [RideSetup(4, 28, (1,)), RideSetup(4, 21, (3, 1))])
def test_every_listed_sequence_plays_out_to_the_gold(setup):
    solved = solve_ride(SolveRideRequest(setup, 100))
    assert len(solved.sequences) == int(solved.ways) > 0
    for sequence in solved.sequences:
        choices = best_play(BestPlayRequest(setup, sequence)).choices
        assert build_timeline(WrittenRide(setup, choices)).frames[-1].winner == setup.players[0]


@pytest.mark.parametrize(
    ("setup", "seatings", "rings"),
    [
        (RideSetup(6, 24, (2,)), 6, (1, 24)),
        (RideSetup(6, 25, (1, 3)), 9, (25, 48)),
        (RideSetup(3, 200, (1, 2), allow_adjacent=True, rotations=70), 3, (190, 200)),
    ],
)
def test_the_map_agrees_with_solving_each_cell(setup, seatings, rings):
    sheet = map_winners(setup)
    assert (len(sheet.seatings), (sheet.rings[0], sheet.rings[-1])) == (seatings, rings)
    rules = setup.sportsmanship, setup.allow_adjacent, setup.rotations
    for seating in sheet.seatings:
        cells = [RideSetup(setup.positions, size, seating.players, *rules) for size in sheet.rings]
        assert list(seating.outcomes) == [solve(cell.read(), listed=0).outcome for cell in cells]


@pytest.mark.parametrize("positions", [5, 6])
@pytest.mark.parametrize("players", [(1, 4), (4, 1)])
def test_the_map_keeps_the_players_in_the_order_that_was_asked(positions, players):
    sheet = map_winners(RideSetup(positions, 19, players))
    assert players in [seating.players for seating in sheet.seatings]


@pytest.mark.parametrize(
    ("number", "surveys", "winners"),
    [
        (1, [{"follower": 517, "leader": 0, "taker": 1098}], [2]),
        (2, [{"first": 0, "second": 0, "endless": 59}], [None]),
        (3, [{"first": 0, "second": 0, "endless": 59}], [None]),
        (4, [{"first": 0, "second": 10, "endless": 0, "nobody": 9}], [2]),
        (5, [], [1, 3, 3, 3]),
        (6, [{"fewer": 66, "same": 30, "more": 0}], [1, 1]),
        (7, [{"player": 0, "taker": 48}, {"player": 33, "taker": 15}], [4, 1]),
    ],
)
def test_the_evidence_bears_out_the_answers_that_the_page_words(number, surveys, winners):
    evidence = answer_question(EvidenceRequest(number))
    assert [dict(survey.counts) for survey in evidence.surveys] == surveys
    assert [example.line.winner for example in evidence.examples] == winners


def test_order_matters_and_a_rival_leaves_fewer_ways():
    order, ways = (answer_question(EvidenceRequest(number)).examples for number in (5, 6))
    assert [example.sequence for example in order] == ["TPPP", "PTPP", "PPTP", "PPPT"]
    assert [example.ways for example in ways] == [11, 1]
