import re
from itertools import count
from random import Random
from xml.etree import ElementTree

import pytest

from ringtable import carousel, fringers
from ringtable.carousel import Ride, Setup
from ringtable.fringers import Deal, MalformedError, Round, solving

DEAL = fringers.deal(rng=1)
START = Round.start(DEAL)
SETUP = Setup(5, 18, (1, 3))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: fringers.deal(2), MalformedError, "takes 3 to 10 players"),
        (lambda: fringers.deal("3"), TypeError, "players must be a whole number, not '3'"),
        (lambda: fringers.deal(3, "hard"), MalformedError, "easy, medium or difficult, not 'hard'"),
        (lambda: fringers.deal(colour="blue"), MalformedError, "colour must be green, yellow or"),
        (lambda: fringers.deal(rng=0.5), TypeError, "rng, unless"),
        (lambda: Deal.parse("easy", "R/Y", ""), MalformedError, "the hand 'R/Y' has 2 fingers"),
        (lambda: Deal("easy", ["R/Y/T/P/K"] * 3, []), TypeError, "use Deal.parse"),
        (lambda: START.apply("1-2"), MalformedError, "the move '1-2' is not written like"),
        (lambda: START.apply((1, 1, 2, 1)), TypeError, "neither a move nor text"),
        (lambda: START.play("9.1>1.1"), MalformedError, "there is no seat 9"),
        (lambda: START.top_ring(1, 0), MalformedError, "there is no finger 0"),
        (lambda: START.settled(0), MalformedError, "there is no seat 0"),
        (lambda: START.left_of(4), MalformedError, "seat 4 is not in the circle (1, 2, 3)"),
        (lambda: START.legal_moves(0), MalformedError, "there is no seat 0"),
        (lambda: fringers.solve("R/Y"), TypeError, "position must be a Deal or a Round, not str"),
        (lambda: fringers.solve(DEAL, seconds=float("nan")), MalformedError, "seconds must be"),
        (lambda: fringers.solve(DEAL, nodes=-1), MalformedError, "nodes must be at least 0"),
        (lambda: fringers.simulate(START), TypeError, "deal must be a Deal, not Round"),
        (lambda: fringers.simulate(DEAL, "good"), MalformedError, "novice, steady or expert"),
        (lambda: fringers.simulate(DEAL, bots={0: print}), MalformedError, "[1, 2, 3], not 0"),
        (lambda: fringers.simulate(DEAL, bots=[print]), TypeError, "must map seats to functions"),
        (lambda: fringers.simulate(DEAL, time_rings=0), MalformedError, "must be 1 to 20"),
        (lambda: Setup(5, 18.5), TypeError, "rings must be a whole number"),
        (lambda: Setup(5, 18, 1), TypeError, "players must be a tuple or a list"),
        (lambda: Setup(5, 18, missed_claim="x"), MalformedError, "half, lost or automatic"),
        (lambda: Ride.start(SETUP).play("TX"), MalformedError, "must be T, P or C, not 'X'"),
        (lambda: carousel.solve(Setup(5, 10**6)), carousel.TooLargeError, "at most 20,000"),
        (lambda: carousel.simulate(SETUP, bots={2: print}), MalformedError, "[1, 3], not 2"),
        (lambda: carousel.simulate(SETUP, bots={1: lambda _: None}), MalformedError, "T or P"),
    ],
)
def test_a_bad_argument_is_named(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()


def test_words_seeds_and_lists_stand_for_the_proper_types():
    proper = fringers.deal(4, fringers.Level.MEDIUM, fringers.CardColour.RED, rng=Random(7))
    assert fringers.deal(4, "Medium", "red", rng=7) == proper
    assert {Setup(5, 18, [1, 3], missed_claim="half")} == {SETUP}
    assert fringers.deal(10) != fringers.deal(10)


def test_what_is_printed_reads_back():
    dealt = fringers.deal(4, "difficult", "red", bling=True, rng=2)
    solution = fringers.solve(dealt, nodes=0)
    game = fringers.Game(dealt, solution.moves)
    assert eval(repr(dealt)) == fringers.read_games(str(dealt))[0].deal == dealt
    assert fringers.read_games(str(game)) == [game]
    assert fringers.judge(dealt, str(solution)).result == "won"


def test_seconds_stop_the_search_and_nothing_else_reads_the_clock(monkeypatch):
    ticks, dealt = count(), fringers.deal(8, "difficult", "red", rng=1)
    monkeypatch.setattr(solving, "monotonic", lambda: next(ticks))
    fringers.solve(dealt, nodes=50)
    assert next(ticks) == 0
    assert Round.start(dealt).play(fringers.solve(dealt, seconds=5).moves).won
    assert next(ticks) == 7


@pytest.mark.parametrize("rings", range(1, 30, 4))
def test_expert_rides_end_as_solved_and_can_be_played_again(rings):
    setup = Setup(5, rings, (2, 4))
    played = carousel.simulate(setup, "expert")
    best = carousel.solve(setup).outcome.winner
    assert (played.ride.winner == best) or not {best, played.ride.winner} & {2, 4}
    assert Ride.start(setup).play(played.choices).after_takers() == played.ride


def test_an_endless_ride_is_given_up():
    setup = Setup(2, 5, (1, 2), allow_adjacent=True, sportsmanship=False)
    played = carousel.simulate(setup, bots=dict.fromkeys((1, 2), lambda _: "P"))
    assert (played.ride.is_over, played.choices) == (False, "P" * 200)


def drawn(thing, name):
    return list(ElementTree.fromstring(thing._repr_svg_()).iterfind(f".//{{*}}{name}"))


def test_every_ring_is_drawn_with_the_mark_of_its_colour():
    dealt = fringers.deal(10, "medium", "red", bling=True, rng=1)
    for thing, counts in (
        (dealt, [1, *[20] * 5]),
        (Round.start(dealt), [1, *[20] * 5]),
        (dealt.card(1), [1] * 5),
    ):
        marks = [
            group[0].get("d")
            for group in drawn(thing, "g")
            if group.get("transform", "").startswith("translate(0.0 1.0)")
        ]
        assert sorted(map(marks.count, set(marks))) == counts


def test_a_ride_is_drawn_as_it_stands():
    ride = Ride.start(SETUP).play("TP")
    words = [text.text for text in drawn(ride, "text")]
    assert (words[0], words[-1]) == ("Rotation 1: position 4 to move", "16 left")
    assert words[2:-1:2] == ["1", "1", "0", "0", "0"]
    assert drawn(carousel.simulate(SETUP, "expert").ride, "text")[0].text.endswith("1 has the gold")
