"""Sound, vibration, the warning and the celebration."""

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.support.rounds import finger, hourglass, play, start_round
from tests.browser.support.sound import Senses
from tests.support.deals import stack_the_bag


@pytest.mark.long
def test_a_round_is_heard_and_felt_except_on_a_muted_phone(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    cy.tap("Settings")
    cy.choose("Sound and vibration")
    cy.tap("Close")
    adas, bos, cys = map(Senses, phones)
    assert adas["locks"] == 0
    start_round(venue, phones)
    adas.hears("beat", "reveal")
    adas.holds_locks(1)

    finger(bo, 2, 1).tap()
    adas.hears("call")
    ada.drag(finger(ada, 1, 2), finger(ada, 2, 2))
    assert adas.hears("refuse") == ["pickUp", "refuse"]
    play(phones, [parse_move("1.1>2.1")])
    adas.hears("pass", "handDone")
    assert "refuse" not in bos.hears("fit")

    venue.wait(25)
    finger(cy, 3, 5).tap()
    bos.hears("warning")
    expect(cy.page.locator(".sand-alarm")).to_be_visible()
    expect(cy.page.get_by_role("log")).to_contain_text("The sand is nearly gone!")
    cy.inspect("sand-low")
    hourglass(ada).tap()
    bos.hears("turn")
    expect(cy.page.locator(".sand-alarm")).to_be_hidden()

    play(phones, [parse_move("2.5>3.5")], made=1)
    bos.hears("win")
    expect(cy.page.locator(".confetti")).to_be_visible()
    cy.inspect("celebration")
    assert min(bos["oscillators"], bos["shakes"]) > 0
    assert (cys["oscillators"], cys["shakes"]) == (0, 0)
    ada.tap("Seats and options")
    adas.holds_locks(0)


@pytest.mark.long
def test_sounds_that_could_not_play_are_dropped_and_a_loss_has_no_confetti(venue, gather):
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    bo.page.reload()
    bos = Senses(bo)
    # Bo's page has not been touched since it loaded, so it may not make a sound.
    start_round(venue, phones)
    ada.tap("Menu")
    ada.tap("Pause")
    bo.page.get_by_role("heading", name="Paused").tap()
    expect(bo.page.get_by_label("Sound and vibration")).to_be_checked()
    bo.inspect("paused")
    for reader in ada, bo:
        reader.page.get_by_role("link", name="Rules").tap()
        reader.sees("Back to table")
    ada.tap("Back")
    ada.tap("Go on")
    expect(bo.button("Menu")).to_be_visible()
    bo.page.wait_for_url(lambda url: "guide" not in url)
    assert bos.hears("resume") == ["resume"]
    venue.wait(30)
    bos.hears("lose")
    ada.sees("The sand ran out")
    expect(ada.page.locator(".confetti")).to_have_count(0)


@pytest.mark.long
def test_a_ride_is_heard_and_only_its_winner_celebrates(venue, gather):
    phones = ada, bo = gather("The Ring Game", "Ada Bo")
    ada.set_number("Positions", 4)
    ada.set_number("Rings", 4)
    ada.choose("Draw cards for positions")
    ada.page.get_by_text("Rules and star").tap()
    ada.choose("Good Sportsmanship")
    adas, bos = map(Senses, phones)
    ada.tap("Start")
    ada.tap("Pass")
    bos.hears("pass")
    venue.wait(5)
    bos.hears("clink", "call")
    bo.tap("Take")
    bo.sees("The Taker at 4")
    venue.wait(5)
    ada.tap("Take the gold!")
    adas.hears("win")
    bos.hears("lose")
    expect(ada.page.locator(".confetti")).to_be_visible()
    expect(bo.page.locator(".confetti")).to_have_count(0)
