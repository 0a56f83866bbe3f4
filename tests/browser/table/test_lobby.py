import pytest
from playwright.sync_api import expect

from tests.browser.support.gatherings import enter
from tests.browser.support.rounds import start_round
from tests.support.gatherings import Gathering

pytestmark = pytest.mark.still


def seat_names(phone):
    return phone.page.get_by_role("list", name="Seats").locator(".name")


def test_the_host_orders_seats_removes_a_player_and_locks_the_table(gather):
    ada, bo, cy = gather("Fringers", "Ada Bo Cy")
    seat_names(ada).get_by_text("Cy").tap()
    ada.tap("Move back")
    expect(seat_names(bo)).to_have_text(["Ada", "Cy", "Bo"])
    ada.tap("Remove Cy")
    cy.sees("You are no longer at this table")
    ada.choose("Lock the table")
    cy.sees("This table is locked")
    expect(ada.button("Start")).to_be_disabled()
    expect(bo.page.get_by_label("Medium")).to_be_disabled()


@pytest.mark.long
def test_a_latecomer_watches_and_takes_a_seat_for_the_next_round(venue, gather, new_phone):
    phones = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    di = new_phone("Di")
    di.join(phones[0].page.url[-4:])
    expect(di.page.get_by_role("group")).to_have_count(3)
    di.inspect("watching")
    di.tap("Play in the next game")
    di.sees("You have a seat in the next game")
    venue.wait(30)
    start_round(venue, [*phones, di], "Play again")
    expect(di.page.get_by_role("group", name="Your hand")).to_be_visible()


def test_the_invitation_shows_the_link_as_text_and_as_a_qr_code(venue, new_phone):
    ada = new_phone("Ada")
    ada.page.route("**/qr.svg?*", lambda route: route.abort(), times=2)  # It is asked for again.
    code = ada.host("Fringers")
    ada.tap("Invite")
    ada.sees(f"{venue.url}/t/{code}")
    ada.page.wait_for_function("() => document.querySelector('dialog img').naturalWidth > 0")
    ada.inspect("invite")


@pytest.mark.long
def test_names_stay_text_and_inside_the_screen(venue, gather):
    names = ["<img/src=x>🦄", "W" * 20, "عبدالرحمنعبدالله", "عبدالرحمنعبدالله"]
    ada, *_ = gather("Fringers", " ".join(names))
    expect(seat_names(ada)).to_have_text([*names[:3], f"{names[3]} 2"])
    assert ada.page.evaluate("document.documentElement.scrollWidth") == 360
    assert ada.spilling_labels() == []
    start_round(venue, [ada])
    tv = ada.another_tab(f"{ada.page.url}/screen")
    tv.page.set_viewport_size({"width": 1280, "height": 720})
    tv.sees(names[0])
    for screen in (ada, tv):
        expect(screen.page.locator(".name-twin").first).to_have_text(f"{names[3]} 2")
        assert screen.spilling_labels() == []


def test_a_wrong_code_or_address_is_explained_and_home_remembers_the_table(new_phone):
    ada, bo = new_phone("Ada"), new_phone("Bo")
    code = ada.host("Fringers")
    ada.page.goto(f"/t/{bo.host('Fringers')}")
    ada.sees("Here already")
    for address in (f"/t/{code}/replay/x", "/fringers/daily/x", "/a/b/c/d/e"):
        ada.page.goto(address)
        ada.sees("There is no such page")
    ada.tap("Back to the start")
    ada.sees(f"Back to table {code}")
    ada.inspect("home")
    ada.page.get_by_label("Code", exact=True).fill("abc")
    ada.tap("Join")
    ada.sees("A code has four to seven letters")
    ada.page.get_by_label("Code", exact=True).fill(" no ne ")
    ada.tap("Join")
    ada.sees("No table has that code")


def test_home_does_not_lead_back_to_a_table_or_a_party_that_was_left(venue, new_phone):
    ada = new_phone("Ada")
    # A slow phone draws no frame between the news of the leaving and the home page.
    no_frames = "void (window.requestAnimationFrame = () => 0)"
    enter(ada, venue.run(Gathering.open, venue.site(), "party", "Bo").code, "Your name")
    ada.tap("Leave the party")
    ada.page.evaluate(no_frames)
    ada.tap("Yes, leave")
    ada.sees("Play now")
    ada.host("Fringers")
    ada.page.evaluate(no_frames)
    ada.tap("Leave the table")
    ada.sees("Play now")
    expect(ada.page.get_by_text("Back to")).to_have_count(0)


def test_a_longer_code_can_be_typed_and_is_no_wider_than_a_short_one(gather, monkeypatch):
    codes = iter(["WMWM", "WMWMW", "WMWMWMW"])
    monkeypatch.setattr("ringtable.live.registry.draw_table_code", lambda *_: next(codes))
    widths = []
    for _ in range(3):
        _, bo = gather("Fringers", "Ada Bo")
        widths.append(bo.page.locator(".table-code").bounding_box()["width"])
    assert max(widths) <= widths[0] * 1.05
