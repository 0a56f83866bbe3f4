"""Series, and what the result of a round offers."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.rounds import hourglass, sheet_fits, start_round, win_at_once
from tests.support.deals import deal_one_pass_short

pytestmark = pytest.mark.still


def scoreboard(phone):
    return phone.page.get_by_role("region", name="Scoreboard")


@pytest.mark.long
def test_three_in_a_row_survives_a_reload_and_a_restart(venue, gather, monkeypatch):
    deal_one_pass_short(monkeypatch)
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    ada.choose("Three in a row")
    ada.inspect("lobby-series")
    win_at_once(venue, phones)
    expect(scoreboard(bo)).to_contain_text("1 of 3")
    bo.page.reload()
    expect(scoreboard(bo)).to_contain_text("1 of 3")
    venue.close()
    ada.sees("Connection lost")
    venue.open()
    for phone in phones:
        phone.page.reload()
        expect(scoreboard(phone)).to_contain_text("1 of 3")
    ada.tap("Seats and options")
    for guest in phones[1:]:
        guest.tap("I'm ready")
    for other in "Yellow", "Medium", "The ladder":
        ada.choose(other)
        ada.sees("Three in a row: you have 1 of 3.")
        ada.tap("No, go back")
        expect(ada.page.get_by_label(other).first).not_to_be_checked()
    ada.choose("Yellow")
    ada.inspect("leave-series")
    ada.tap("Yes, change it")
    expect(scoreboard(bo)).to_be_hidden()
    ada.choose("Green")
    win_at_once(venue, phones)
    expect(scoreboard(ada)).to_contain_text("2 of 3")
    assert sheet_fits(ada)
    ada.inspect("between-rounds")
    win_at_once(venue, phones, "Next round")
    bo.sees("Three in a row. The cup is yours!")
    expect(ada.button("New series")).to_be_visible()


@pytest.mark.long
def test_ten_points_are_scored_by_colour_and_end_with_a_loss(venue, gather, monkeypatch):
    deal_one_pass_short(monkeypatch)
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    ada.choose("Ten points")
    expect(ada.page.get_by_label("Medium")).to_be_hidden()
    win_at_once(venue, phones)
    colour = venue.stored_table().play.position.deal.card(1).colour
    points = {"green": 1, "yellow": 2, "red": 3}[colour]
    expect(scoreboard(bo)).to_contain_text(f"{points} of 10")
    start_round(venue, phones, "Next round")
    venue.wait(30)
    ada.sees("No cup this time")
    assert sheet_fits(ada)
    ada.inspect("series-lost")


@pytest.mark.long
def test_the_ladder_repeats_a_step_stands_in_the_lobby_and_starts_over(venue, gather, monkeypatch):
    deal_one_pass_short(monkeypatch)
    phones = ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    ada.choose("The ladder")
    win_at_once(venue, phones)
    start_round(venue, phones, "Next round")
    venue.wait(30)
    expect(ada.button("Try again")).to_be_visible()
    assert sheet_fits(ada)
    ada.tap("Seats and options")
    for guest in bo, cy:
        guest.tap("I'm ready")
    expect(scoreboard(bo)).to_contain_text("Once more: Easy, yellow cards")
    ada.sees("Everyone is ready")
    ada.button("Start over").scroll_into_view_if_needed()
    ada.inspect("standing")
    ada.tap("Start over")
    ada.tap("Yes, start over")
    bo.sees("Get ready")
    assert venue.stored_table().play.series.rounds == ()


@pytest.mark.long
def test_a_comfortable_win_offers_the_same_again_a_step_up_and_more_tension(
    venue, gather, monkeypatch
):
    deal_one_pass_short(monkeypatch)
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    win_at_once(venue, phones)
    ada.sees("Par!")
    assert sheet_fits(ada)
    ada.inspect("offers")
    expect(bo.page.get_by_text("Again, but tense!")).to_be_hidden()
    win_at_once(venue, phones, "Easy, yellow cards")
    assert venue.stored_table().play.position.deal.card(1).colour == "yellow"
    win_at_once(venue, phones, "Play again")
    assert venue.stored_table().play.time_rings == 3
    replay = bo.page.get_by_role("link", name="Replay")
    expect(replay).to_have_attribute("href", f"{bo.page.url}/replay/3")
    replay.tap()
    expect(bo.page.get_by_role("slider")).to_be_visible()
    bo.page.go_back()
    bo.sees("You did it!")
    ada.double_tap(ada.button("Again, but tense!"), between=lambda: ada.sees("Get ready"))
    expect(ada.page.locator("[aria-pressed=true]")).to_have_count(0)
    expect(hourglass(ada)).to_be_visible()
    assert venue.stored_table().play.sand_ms == 5_000
