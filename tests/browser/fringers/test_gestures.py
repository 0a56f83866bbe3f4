import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.support.phone import centre
from tests.browser.support.rounds import finger, hourglass, play, rings_on, shows_moves, start_round
from tests.support.deals import stack_the_bag


@pytest.fixture
def phones(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "R/Y/-/-/- -/R/-/-/- -/-/KRYTPKTYPKTP/-/-", cards="RY/T/x/P/K")
    phones = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    return phones


def test_legal_fingers_light_up_and_a_refusal_says_why(phones):
    ada = phones[0]
    finger(ada, 1, 1).tap()
    lit = ada.page.locator("[data-lit]")
    expect(lit).to_have_count(3)
    assert lit.evaluate_all("(all) => all.map((f) => f.dataset.drop)") == ["2.1", "2.4", "2.5"]
    ada.photograph("picked-up")
    finger(ada, 2, 2).tap()
    ada.sees("Not on the same colour")
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 3))
    ada.sees("That finger is crossed out")
    ada.drag(finger(ada, 1, 1), finger(ada, 1, 4))
    ada.sees("Rings go to your neighbour")
    assert rings_on(ada, "Your hand") == "R/Y/-/-/-"


def test_the_ring_moves_at_once_and_comes_back_if_refused(venue, phones):
    ada = phones[0]
    venue.close()
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1))
    expect(finger(ada, 2, 1)).to_have_accessible_name("Thumb: red. Card: red and yellow")
    venue.open()
    ada.sees("The game is paused")
    ada.tap("Go on")
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    assert rings_on(ada, "Your hand") == "R/Y/-/-/-"


@pytest.mark.long
def test_a_cancelled_drag_puts_the_ring_back(phones):
    ada = phones[0]
    ada.drag(finger(ada, 1, 1), finger(ada, 2, 1), end=None)
    expect(ada.page.locator(".ring-in-air")).to_be_visible()
    ada.touch("Cancel")
    expect(ada.page.locator(".ring-in-air")).to_be_hidden()
    expect(ada.page.locator("[data-lit]")).to_have_count(0)
    assert rings_on(ada, "Your hand") == "R/Y/-/-/-"


@pytest.mark.long
def test_a_ring_that_lands_on_the_held_one_ends_the_hold(phones):
    bo = phones[1]
    finger(bo, 2, 2).tap()
    play(phones, [parse_move("1.2>2.2")])
    bo.sees("A new ring landed on top")
    expect(bo.page.locator("[data-lit]")).to_have_count(0)


@pytest.mark.long
def test_a_stack_of_twelve_stays_on_the_screen(phones):
    cy = phones[2]
    cy.photograph("twelve")
    rings = cy.page.get_by_role("group", name="Your hand").locator('[data-finger="3"][data-ring]')
    heights = [centre(ring)["y"] for ring in rings.all()]
    assert len(heights) == 12
    assert all(lower - upper >= 7 for lower, upper in pairwise(heights))


@pytest.mark.long
@pytest.mark.still
def test_the_tap_guard_holds_up_only_a_pass_to_a_neighbour_who_has_left(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RR/YY/TT/K/P -/-/T/P/K R/Y/-/P/K R*/Y/T/K/P")
    phones = ada, bo, _, di = gather("Fringers", "Ada Bo Cy Di")
    ada.tap("Start")
    ada.sees("Get ready")

    def tap(*fingers):
        for seat, number in fingers:
            ada.tap_at(centre(finger(ada, seat, number)))

    with ada.in_a_hurry():
        venue.wait(3)
        shows_moves(ada, 0)
        tap((1, 1), (2, 1))
        play(phones, [parse_move("4.1>1.1")], made=1)
        shows_moves(ada, 2)
        tap((1, 1), (4, 2))
        shows_moves(ada, 3)
        tap((1, 4))
        ada.tap_at(centre(ada.button("Call : purple")))
        expect(di.page.locator("[data-call]")).to_have_attribute("data-call", "1.4P")
        ada.drag(finger(ada, 1, 2), finger(ada, 2, 2))
        tap((3, 1), (1, 3), (3, 1))
        expect(finger(ada, 1, 3)).to_have_attribute("aria-pressed", "true")
    with ada.in_a_hurry():
        bo.tap("Bravo!")
        ada.sees("Bravo!")
        tap((3, 3))
        shows_moves(ada, 5)
    assert rings_on(ada, "Cy's hand") == "R/Y/T/P/K"


@pytest.mark.long
def test_a_turn_that_loses_time_takes_a_hold_and_one_that_gains_a_tap(venue, phones):
    ada, bo, _ = phones
    venue.wait(10)
    play(phones, [parse_move("1.1>2.1")])
    hourglass(ada).tap()
    ada.sees("Turning now loses time")
    assert venue.stored_table().play.hourglass.spare_rings == 2
    ada.touch("Start", centre(hourglass(ada)))
    expect(hourglass(bo)).to_contain_text("1 time-ring left")
    ada.touch("End")
    venue.wait(9)
    play(phones, [parse_move("1.2>2.1")], made=1)
    shows_moves(bo, 2)
    expect(hourglass(bo)).to_contain_text(re.compile(r"Turn gives (29|30) s"))
    bo.photograph("sand-low")
    hourglass(bo).tap()
    ada.sees("Last run!")
