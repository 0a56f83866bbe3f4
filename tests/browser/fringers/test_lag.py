"""Ada's line takes 150 ms each way. Where a test holds it up, all that she sees is her own page."""

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.support.lag import Film, SlowLine
from tests.browser.support.rounds import finger, play, shows_moves, start_round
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


@pytest.mark.long
def test_passes_are_drawn_before_any_answer_and_one_that_is_overtaken_flies_home(slow_table):
    phones, line = slow_table("R/YT/-/-/- -/Y/-/-/- K/P/RTPKTYPKR/-/-")
    ada, bo, _ = phones
    film = Film.of_hands(ada)
    line.hold("up")
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1))
    ada.drag(finger(ada, 1, 2), finger(ada, 2, 2))
    drawn = film.until("-/Y/-/-/- R/YT/-/-/-")
    assert all(sorted(filter(str.isalpha, picture)) == list("RTYY") for picture in drawn)
    shows_moves(bo, 0)

    play(phones, [parse_move("3.1>1.1")])
    settled = film.until("RK/Y/-/-/- -/YT/-/-/-")
    assert any("R" in "".join(picture.split()[2:]) for picture in settled[len(drawn) :])
    line.release("up")
    shows_moves(ada, 2)
    assert film.pictures == settled


@pytest.mark.long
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
