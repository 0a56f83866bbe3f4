"""One person, with bots, Wizards and hints."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.phone import centre
from tests.browser.support.rounds import shows_moves, start_round
from tests.support.deals import stack_the_bag


def play_now(phone, game):
    phone.page.goto("/")
    phone.page.get_by_role("region", name=game).get_by_text("Play now").tap()


def follow_a_hint(phone):
    """False if the hint is to wait."""
    with_answer = phone.page.locator(".round-side .button:not([aria-busy])", has_text="Hint")
    phone.tap("Hint")
    expect(with_answer).to_be_visible()
    lit = phone.page.locator("[data-lit]")
    if lit.count() != 1:
        return False
    phone.photograph("hint")
    assert phone.page.locator("#app > .notices").bounding_box()["y"] > centre(lit)["y"]
    lit.tap()
    return True


def test_one_tap_starts_a_round_with_bots_that_hints_win(venue, new_phone):
    ada = new_phone("Ada")
    play_now(ada, "Fringers")
    ada.sees("Get ready")
    venue.wait(3)
    shows_moves(ada, 0)
    assert ada.fits_the_screen()
    while not (play := venue.stored_table().play).is_over:
        if not follow_a_hint(ada):
            venue.run_until(lambda table, before=play: table.play != before)
        expect(ada.page.locator(".ring-in-air")).to_have_count(0)
    assert play.position.won
    ada.sees("Stage 1 of 10 won!")
    ada.inspect("stage-won")
    ada.double_tap(ada.button("Next stage"), between=lambda: ada.sees("Get ready"))
    assert venue.stored_table().room.options.colour == "yellow"

    play_now(ada, "Fringers")
    ada.sees("Get ready")
    assert venue.stored_table().room.stage == 2
    venue.run_until(lambda table: table.play.is_over)
    ada.sees("Stage 2 of 10")
    ada.inspect("stage-lost")
    ada.tap("Easier")
    ada.sees("Get ready")
    assert venue.stored_table().room.stage == 1


@pytest.mark.long
def test_a_bot_stands_in_for_a_player_who_drops_out(venue, gather, monkeypatch):
    stack_the_bag(monkeypatch, "R/Y/T/P/K R/Y/T/P/KK R/Y/T/P/-")
    ada, bo = gather("Fringers", "Ada Bo")
    ada.tap("Add a bot")
    ada.inspect("bots")
    ada.page.get_by_role("button", name="Expert").tap()
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    start_round(venue, [ada, bo])
    bo.page.goto("about:blank")
    expect(ada.page.locator(".team-away")).to_be_visible()
    venue.wait(4)
    ada.sees("Waiting for Bo")
    ada.inspect("waiting")
    ada.tap("Let a bot play for Bo")
    ada.tap("Go on")
    venue.run_until(lambda table: table.play.is_over)
    ada.sees("Par! Nobody can do it in fewer moves.")


def test_one_tap_starts_a_ride_against_a_wizard_that_hints_win(venue, new_phone):
    ada = new_phone("Ada")
    play_now(ada, "The Ring Game")
    ada.sees("take or pass?")
    while not (play := venue.stored_table().play).is_over:
        ada.tap("Hint")
        advice = ada.page.locator(".ride-advice").inner_text()
        ada.photograph("ride-hint")
        ada.page.get_by_role("button", name=re.match(r"[\w ]+", advice)[0]).tap()
        venue.run_until(
            lambda table, before=play: (
                table.play != before and (table.play.is_over or table.play.seat_to_act == 1)
            )
        )
        expect(ada.page.locator(".ride-advice")).to_be_hidden()
    ada.sees("You win the gold!")
    assert ada.fits_the_screen()
    ada.inspect("ride-stage-won")
    assert ada.page.evaluate("JSON.parse(localStorage['ringtable.play-now']).carousel") == 2
    ada.tap("Seats and options")
    ada.page.get_by_role("list", name="Seats").get_by_role("button", name="Pip").tap()
    ada.tap("Remove Pip")
    ada.tap("Add a Wizard")
    ada.inspect("wizards")
    ada.page.get_by_role("button", name="Aldebrand").tap()
    expect(ada.page.get_by_role("list", name="Seats")).to_contain_text("Aldebrand")
