"""The lobby's variants, and the links that share them."""

import json
import re

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.support.rounds import (
    finger,
    hourglass,
    play,
    sheet_fits,
    start_round,
    win_at_once,
)
from tests.support.deals import deal_one_pass_short, stack_the_bag

pytestmark = pytest.mark.still


def open_extras(phone):
    phone.page.get_by_text("Time and extras").tap()


def shared_link(phone):
    return phone.page.get_by_role("textbox", name="Link").input_value()


def open_table_from(phone, link):
    phone.page.goto(link)
    phone.page.get_by_label("Your name").fill(phone.name)
    phone.inspect(f"link-{phone.name}")
    phone.tap("Open the table")
    return phone.page.locator(".table-code").inner_text()


@pytest.mark.long
def test_the_sand_and_the_time_rings_are_chosen_or_left_out(venue, gather):
    phones = ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    open_extras(ada)
    ada.tap("Seconds of sand: less")
    ada.choose("Choose the time-rings")
    ada.set_number("Time-rings", 7)
    bo.sees("25 s of sand")
    bo.sees("7 time-rings")
    ada.inspect("extras")
    start_round(venue, phones)
    expect(hourglass(bo)).to_have_accessible_name(re.compile("6 time-rings left"))
    venue.wait(25)
    ada.tap("Seats and options")
    open_extras(ada)
    ada.choose("No timer")
    for guest in bo, cy:
        guest.tap("I'm ready")
    start_round(venue, phones)
    expect(hourglass(bo)).to_be_hidden()
    assert venue.stored_table().play.hourglass is None


@pytest.mark.long
def test_secret_cards_are_sent_to_their_owners_alone(venue, gather, monkeypatch):
    cards = "R/Y/T/P/K KRT/x/P/x/Y Y/R/T/P/K"
    stack_the_bag(monkeypatch, "RY/Y/T/P/K KR/-/P/T/- Y/R/T/P/K", cards, "medium")
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    heard = []
    ada.page.on("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
    ada.page.reload()
    expect(ada.page.get_by_label("Secret cards")).to_be_hidden()
    ada.choose("Medium")
    ada.choose("Secret cards")
    start_round(venue, phones)
    expect(finger(bo, 2, 5)).to_have_accessible_name("Pinkie: bare. Card: yellow")
    expect(finger(ada, 2, 5)).to_have_accessible_name("Pinkie: bare")
    finger(bo, 2, 5).tap()
    expect(finger(ada, 2, 5)).to_have_accessible_name("Pinkie: bare. Calls for yellow")
    ada.inspect("secret-cards")
    play(phones, [parse_move("1.1>2.5")])
    assert '"running"' in "".join(heard)
    assert "KRT" not in "".join(heard)


@pytest.mark.long
def test_cards_are_made_kept_and_played(venue, gather):
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    damaged = json.dumps({"version": 1, "cards": [7, "R/R", "K/P/T/Y/R"]})
    ada.page.evaluate("(cards) => localStorage.setItem('ringtable.cards', cards)", damaged)
    open_extras(ada)
    ada.tap("Our own cards")
    ada.tap("Make a card")
    fingers = ada.page.locator(".card-editor button")

    def tap(*numbers):
        for number in numbers:
            fingers.nth(number - 1).tap()

    tap(2, 1, 3, 1, 4, 1)
    ada.sees("At most three rings on a finger")
    expect(ada.button("Keep this card")).to_be_disabled()
    ada.page.reload()
    open_extras(ada)
    ada.tap("Our own cards")
    ada.tap("Finish your card")
    tap(1, 4, 2, 5)
    ada.sees("A red card")
    assert sheet_fits(ada)
    ada.inspect("card-editor")
    tap(3)
    ada.tap("Keep this card")
    bo.sees("1 card of our own")
    ada.page.reload()
    open_extras(ada)
    ada.tap("Our own cards")
    cards = ada.page.locator(".own-card")
    expect(cards).to_have_count(2)
    ada.inspect("own-cards")
    ada.tap("Throw card 1 away")
    expect(cards).to_have_count(1)
    ada.tap("Bring it back")
    bo.sees("2 cards of our own")
    cards.last.tap()
    ada.tap("Done")
    start_round(venue, phones)
    assert str(venue.stored_table().play.position.deal.card(1)) == "RYT/x/K/P/-"


@pytest.mark.long
def test_a_link_shares_the_set_up_and_a_damaged_one_says_so(venue, new_phone):
    ada, di = new_phone("Ada"), new_phone("Di")
    code = ada.host("Fringers")
    for label in "Three in a row", "Difficult", "Tense", "Secret cards", "Bling-Bling":
        ada.choose(label)
    open_extras(ada)
    ada.tap("Our own cards")
    ada.tap("Make a card")
    ada.tap("Keep this card")
    ada.tap("Done")
    ada.tap("Share this set-up")
    link = shared_link(ada)
    ada.inspect("share")
    options = venue.stored_table().room.options
    for damaged, message in (link[:-9], "is damaged"), (link.replace("?2", "?3"), "newer"):
        di.page.goto(damaged)
        expect(di.page.get_by_role("alert")).to_contain_text(message)
    di.inspect("link-refused")
    assert open_table_from(di, f"{link}).") != code
    assert venue.stored_table().room.options == options
    open_extras(di)
    for ticked in "true", "false":
        di.tap("Our own cards")
        expect(di.page.locator(".own-card")).to_have_attribute("aria-pressed", ticked)
        di.page.locator(".own-card").tap()
        di.tap("Done")


@pytest.mark.long
def test_another_group_is_challenged_with_the_very_same_deal(venue, gather, new_phone, monkeypatch):
    deal_one_pass_short(monkeypatch)
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    ada.choose("Three in a row")
    win_at_once(venue, phones, seconds=12)
    deal = venue.stored_table().play.position.deal
    bo.tap("Challenge")
    link = shared_link(bo)
    bo.inspect("challenge")

    host = new_phone("Ed")
    code = open_table_from(host, link)
    rivals = [host, ada, bo]
    for guest in ada, bo:
        guest.join(code)
        guest.tap("I'm ready")
    ada.sees("To beat: 0:12, in 1 move.")
    host.choose("Hints")
    host.button("Deal new hands instead").scroll_into_view_if_needed()
    host.inspect("fixed-deal")
    host.tap("Deal new hands instead")
    host.tap("No, go back")
    start_round(venue, rivals)
    expect(host.button("Challenge")).to_be_hidden()
    venue.wait(30)
    expect(host.button("New deal")).to_be_visible()
    assert sheet_fits(host)
    host.inspect("challenge-lost")
    bo.page.goto("/")
    expect(host.page.locator(".team-away")).to_be_attached()
    entries = venue.stored_table().seq
    host.tap("New deal")
    host.sees("Someone is still away")
    assert venue.stored_table().seq == entries
    bo.page.go_back()
    bo.sees("The sand ran out")
    win_at_once(venue, rivals, "Try the same deal again", seconds=5)
    assert venue.stored_table().play.position.deal == deal
    host.sees("You were faster!")
    assert sheet_fits(host)
    host.inspect("challenge-won")
    assert venue.stored_table().play.options.deal
    start_round(venue, rivals, "New deal")
    assert not venue.stored_table().play.options.deal
