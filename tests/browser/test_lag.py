"""Ada's line takes 150 ms each way. Where a test holds it up, all that she sees is her own page."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.lag import Film, SlowLine
from tests.browser.rounds import finger, hourglass, play, shows_moves, start_round
from tests.support.deals import stack_the_bag


@pytest.fixture
def slow_table(venue, gather, monkeypatch):
    def slow_table(hands):
        stack_the_bag(monkeypatch, hands)
        phones = gather("Fringers", "Ada Bo Cy")
        line = SlowLine(phones[0])
        phones[0].let_time_pass(0)
        start_round(venue, phones)
        return phones, line

    return slow_table


def flights_of(ring, pictures):
    """How often the ring took to the air."""
    aloft = [ring in "".join(picture.split()[2:]) for picture in pictures]
    return sum(now and not before for before, now in pairwise(aloft))


def test_quick_passes_are_drawn_before_any_answer_and_stay_put(slow_table):
    (ada, bo, _), line = slow_table("YR/T/-/-/- Y/-/-/-/- -/-/KRTPKTYPKRP/-/-")
    film = Film.of_hands(ada)
    line.hold("up")
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1))
    # Yellow may go there only because the red ring, which nobody else has seen yet, lies between.
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1))
    ada.drag(finger(ada, 1, 2), finger(ada, 2, 1))
    drawn = film.until("-/-/-/-/- YRYT/-/-/-/-")
    assert all(sorted(filter(str.isalpha, picture)) == list("RTYY") for picture in drawn)
    shows_moves(bo, 0)
    line.release("up")
    shows_moves(ada, 3)
    assert film.pictures == drawn


def test_a_ring_that_is_overtaken_flies_home(slow_table):
    phones, line = slow_table("R/T/-/-/- -/Y/-/-/- K/P/YRTPKTYPKR/-/-")
    ada, bo, _ = phones
    film = Film.of_hands(ada)

    ada.drag(finger(ada, 1, 2), finger(ada, 2, 3), end=None)
    play(phones, [parse_move("3.2>1.2")])
    assert "R/-/-/-/- -/Y/-/-/- PT" in film.until("R/TP/-/-/- -/Y/-/-/-")
    ada.touch("End")

    line.hold("up")
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1))
    sent = len(film.until("-/TP/-/-/- R/Y/-/-/-"))
    play(phones, [parse_move("3.1>1.1")], made=1)
    film.until("RK/TP/-/-/- -/Y/-/-/-")
    line.release("up")
    play(phones, [parse_move("1.1>2.1")], made=2)
    assert flights_of("R", film.pictures[sent - 1 :]) == 1

    # Bo uncovers a black ring just before Ada's next one would have lain on it.
    play(phones, map(parse_move, ["1.1>2.1", "3.3>1.1", "3.3>1.3"]), made=3)
    shows_moves(ada, 6)
    line.hold("up")
    ada.drag(finger(ada, 1, 3), finger(ada, 2, 1))
    play(phones, [parse_move("2.1>3.1")], made=6)
    shows_moves(bo, 7)
    sent = len(film.until("R/TP/-/-/- KK/Y/-/-/-"))
    line.release("up")
    ada.sees("Not on the same colour")
    assert film.until("R/TP/K/-/- K/Y/-/-/-")[sent:-1] == ["R/TP/-/-/- K/Y/-/-/- K"]


def test_the_glitter_ring_stays_on_the_hourglass_while_the_win_is_on_its_way(slow_table):
    (ada, *_), line = slow_table("R*/Y/T/P/K R/Y/T/P/K R/Y/T/P/K")
    film = Film.of_hands(ada)
    line.hold("up")
    ada.drag(finger(ada, 1, 1), hourglass(ada))
    line.release("up")
    ada.sees("You did it!")
    assert film.pictures[1:] == ["R/Y/T/P/K R/Y/T/P/K *", "R/Y/T/P/K R/Y/T/P/K"]


def test_late_news_never_turns_the_seconds_back_and_a_pause_drops_no_drag(venue, slow_table):
    phones, line = slow_table("R/T/-/-/- -/Y/-/-/- K/P/YRTPKTYPKR/-/-")
    ada, bo, _ = phones
    film = Film.of_seconds(ada)
    line.hold("down")
    play(phones, [parse_move("2.2>3.4")])
    ada.let_time_pass(1.5)
    film.until(29)
    line.release("down")
    shows_moves(ada, 1)
    assert film.pictures == [30, 29]

    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1), end=None)
    venue.wait(10)
    bo.tap("Menu")
    bo.tap("Pause")
    ada.sees("Paused")
    ada.touch("End")
    expect(ada.page.locator(".ring-in-air")).to_be_hidden()
    expect(ada.page.locator(".timer-seconds")).to_have_text("20")
    bo.tap("Go on")
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    play(phones, [parse_move("1.2>2.2")], made=1)
