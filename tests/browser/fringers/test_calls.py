"""Calls, cheers and hidden cards; the keyboard, the screen reader and left hands."""

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.support.phone import centre
from tests.browser.support.rounds import (
    add_novices,
    finger,
    hourglass,
    play,
    rings_on,
    shows_moves,
    start_round,
)
from tests.support.deals import stack_the_bag

pytestmark = pytest.mark.still


def calls_on(phone):
    return phone.page.locator("[data-call]")


def spoken(phone):
    return phone.page.get_by_role("log")


@pytest.mark.long
def test_a_call_shows_until_it_is_met_and_can_be_passed_on(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "-/P/T/P/K RR/YY/T/P/K R/Y/T/-/K")
    phones = ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    finger(ada, 1, 1).tap()
    expect(calls_on(cy)).to_have_attribute("data-call", "1.1R")
    expect(spoken(cy)).to_contain_text("Ada calls for red: Thumb.")
    finger(ada, 1, 2).tap()
    ada.inspect("call-offer")
    ada.tap("Call : yellow")
    expect(calls_on(cy)).to_have_count(2)
    finger(cy, 1, 1).tap()
    expect(bo.button("Also needed: red. Pass the call on")).to_be_visible()
    cy.inspect("calls")
    bo.inspect("call-passed-on")
    assert bo.fits_the_screen()
    with bo.in_a_hurry():
        play(phones, [parse_move("2.1>3.4")])
        expect(bo.page.locator(".call-corner")).to_be_hidden()
        expect(bo.page.locator("[data-drop][data-guarded]")).to_have_count(0)
    expect(calls_on(cy)).to_have_count(2)
    play(phones, [parse_move("3.4>1.1")], made=1)
    expect(calls_on(cy)).to_have_attribute("data-call", "1.2Y")


def test_bots_call_and_answer_while_cards_are_hidden(venue, gather, monkeypatch):
    hands, cards = "-/Y/T/PP/K RY/-/T/-/K RY/R/T/P/K", "R/Y/T/P/K RY/x/T/P/K RY/-/T/P/K"
    stack_the_bag(monkeypatch, hands, cards, "medium")
    monkeypatch.setattr("ringtable.fringers.table.play.FringersPlay.has_secrets", True)
    (ada,) = gather("Fringers", "Ada")
    add_novices(ada, 2)
    start_round(venue, [ada])
    expect(finger(ada, 2, 4)).to_have_accessible_name("Ring finger: bare. Calls for purple")
    expect(finger(ada, 2, 2)).to_have_accessible_name("Pointer: bare. Crossed out")
    finger(ada, 1, 1).tap()
    expect(calls_on(ada)).to_have_count(2)
    ada.inspect("hidden-cards")
    venue.run_until(lambda table: table.play.moves)
    expect(calls_on(ada)).to_have_count(1)
    expect(calls_on(ada)).to_have_attribute("data-call", "2.4P")
    assert rings_on(ada, "Your hand") == "R/Y/T/PP/K"


@pytest.mark.long
def test_who_has_finished_cheers(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "R/Y/T/P/K RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, *_ = gather("Fringers", "Ada Bo Cy Di")
    start_round(venue, phones)
    assert ada.fits_the_screen()
    ada.tap("Bravo!")
    expect(bo.page.locator(".cheers")).to_have_text("AdaBravo!")
    bo.photograph("cheered")


@pytest.mark.long
def test_a_round_by_keyboard_is_announced(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    cy.page.keyboard.press("5")
    expect(spoken(bo)).to_contain_text("Cy calls for black: Pinkie.")
    ada.page.keyboard.type("t")
    ada.sees("Press again")
    ada.page.keyboard.type("11")
    expect(spoken(ada)).to_contain_text("Ada passes red to Bo: Thumb.")
    expect(spoken(bo)).to_contain_text("You get red: Thumb.")
    for keys in ("Tab " * 10 + "Enter", "Shift+Tab " * 5 + "Space"):
        for key in keys.split():
            bo.page.keyboard.press(key)
    cy.sees("You did it!")


@pytest.mark.long
def test_a_left_handed_screen_is_mirrored_and_plays_the_same(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    ada.tap("Settings")
    ada.choose("Left-handed")
    ada.inspect("settings")
    ada.page.reload()
    start_round(venue, phones)
    finger(bo, 2, 1).tap()
    expect(calls_on(ada)).to_be_visible()
    thumb, pinkie, glass = (
        centre(it)["x"] for it in (finger(ada, 1, 1), finger(ada, 1, 5), hourglass(ada))
    )
    assert glass < pinkie < thumb
    ada.inspect("left-handed")
    play(phones, [parse_move("1.1>2.1")])
    shows_moves(bo, 1)
    assert rings_on(bo, "Your hand") == "R/Y/T/P/KK"
