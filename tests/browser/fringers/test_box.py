"""One phone on the table, for a group with the real box."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.app.test_screens import at_every_size
from tests.browser.support.offline import without_the_engine
from tests.browser.support.rounds import hourglass, seconds_left, studies_cut_off

pytestmark = pytest.mark.still


def open_the_box(new_phone, **settings):
    ada = new_phone("Ada", **settings)
    without_the_engine(ada)
    ada.page.clock.install()
    ada.page.goto("/fringers/box")
    return ada


def cards(phone):
    buttons = phone.page.locator(".box-card button").all()
    return [button.get_attribute("aria-label") for button in buttons]


def reveal(phone, button="We're ready"):
    phone.tap(button)
    expect(phone.page.locator(".box-table")).to_be_visible()
    phone.page.clock.fast_forward(3000)
    expect(phone.page.get_by_role("timer")).to_be_hidden()


def test_a_double_tap_on_deal_shows_no_card_however_slowly_the_test_runs(new_phone):
    ada = open_the_box(new_phone)

    def a_slow_deal():
        ada.sees("3 rings of each colour")
        ada.page.clock.run_for(5000)

    ada.double_tap(ada.button("Deal"), between=a_slow_deal)
    ada.tap("We're ready")
    expect(ada.page.locator(".box-table")).to_be_visible()


@pytest.mark.long
def test_a_series_is_dealt_timed_and_scored_across_reloads(new_phone):
    ada = open_the_box(new_phone)
    ada.choose("Three in a row")
    ada.inspect("box-options")
    ada.set_number("Seconds of sand", 120)
    ada.page.reload()
    ada.tap("Deal")
    ada.sees("3 rings of each colour")
    ada.inspect("box-preparation")
    reveal(ada)
    dealt = cards(ada)
    ada.page.clock.fast_forward(70_000)
    expect(ada.page.locator(".timer-ripe")).to_be_visible()
    hourglass(ada).tap()
    ada.sees("1 time-ring left")
    ada.photograph("box-easy")
    ada.tap("Pause")
    ada.sees("Paused")
    assert cards(ada) == ["The card"]
    paused_at = seconds_left(ada)
    ada.page.clock.fast_forward(60_000)
    ada.page.reload()
    ada.sees("1 time-ring left")
    assert seconds_left(ada) == paused_at > 50
    ada.inspect("box-paused")
    ada.tap("Go on")
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    assert cards(ada) == dealt

    ada.double_tap(ada.button("Done!"), between=lambda: ada.sees("1 of 3"))
    ada.tap("Oops, we were not done")
    ada.tap("Go on")
    ada.page.clock.fast_forward(120_000)
    ada.sees("No cup this time")
    ada.double_tap(ada.button("We were done in time"), between=lambda: ada.sees("1 of 3"))
    ada.page.reload()
    ada.sees("1 of 3")
    ada.inspect("box-result")
    older = ada.another_tab("/fringers/box")
    older.sees("1 of 3")
    ada.double_tap(ada.button("Next round"), between=lambda: ada.sees("Round 2"))
    older.sees("Round 2")
    older.page.close(run_before_unload=True)
    ada.tap("New game")
    ada.choose("The ladder")
    ada.tap("Deal")
    ada.sees("Your game so far is wiped")
    ada.tap("No, go back")
    ada.tap("Back to our game")
    ada.sees("Round 2")
    ada.sees("1 of 3")
    reveal(ada)
    assert cards(ada) != dealt
    ada.sees("2 time-rings left")
    ada.page.clock.fast_forward(120_000)
    ada.tap("Play again")
    ada.sees("0 of 3")


def test_ten_players_get_a_card_each_and_a_reload_pauses(new_phone):
    ada = open_the_box(new_phone, locale="de")
    ada.set_number("Mitspielende", 10)
    for option in ("Schwer", "Rot", "Bling-Bling"):
        ada.choose(option)
    ada.set_number("Sekunden Sand", 120)
    ada.choose("Zeitringe selbst wählen")
    expect(ada.page.get_by_role("textbox", name="Zeitringe")).to_have_value("9")
    ada.photograph("box-options-de")
    ada.tap("Karten geben")
    ada.sees("10 Ringe von jeder Farbe und der Glitzerring")
    expect(ada.page.locator(".rule-tip")).to_have_count(3)
    ada.photograph("box-preparation-de")
    reveal(ada, "Wir sind bereit")
    assert len({card.partition(". ")[2] for card in cards(ada)}) == 10
    ada.page.get_by_role("button", name="Karte 2.").tap()
    ada.inspect("box-ten")
    for label in at_every_size(ada, "box-ten"):
        assert ada.fits_the_screen(), label
    ada.page.clock.fast_forward(40_000)
    ada.page.reload()
    expect(ada.page.get_by_role("dialog")).to_be_visible()
    assert 0 < seconds_left(ada) <= 80


@pytest.mark.long
def test_a_damaged_game_keeps_what_is_whole_and_an_outage_loses_nothing(new_phone):
    ada = open_the_box(new_phone)
    ada.sees("You bring the rings")
    game = {"version": 1, "stage": "won", "setup": {"players": 7}, "cards": ["R/Y/T/P/K"]}

    def reload_with(**damage):
        saved = json.dumps(game | damage)
        ada.page.evaluate("(saved) => localStorage.setItem('ringtable.box', saved)", saved)
        ada.page.reload()

    for damage, players in [({"cards": ["R/Y"]}, "7"), ({"stage": 4}, "7"), ({"setup": []}, "3")]:
        reload_with(**damage)
        ada.sees("The saved game could not be read")
        expect(ada.page.get_by_role("textbox", name="Players")).to_have_value(players)
        assert json.loads(ada.page.evaluate("localStorage['ringtable.box']")) == game | damage
    ada.inspect("box-damaged")

    with studies_cut_off(ada):
        reload_with(left_ms="soon")
    expect(ada.page.get_by_role("definition")).to_have_text(["1", "0"])
    assert seconds_left(ada) == 30
    ada.inspect("box-tally")

    ada.tap("Oops, we were not done")
    ada.tap("Go on")
    with studies_cut_off(ada):
        ada.tap("Done!")
        ada.tap("Next round")
        expect(ada.button("Next round")).to_have_attribute("aria-busy", "true")
    ada.sees("Round 2")
