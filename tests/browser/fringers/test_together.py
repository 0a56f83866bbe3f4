"""Tension, helping once finished, the ending, and several players on one tablet."""

import pytest
from playwright.sync_api import expect

from ringtable.fringers import solve
from ringtable.fringers.studies.table_setup import LinkRequest, write_link
from ringtable.fringers.table.options import FringersOptions, WrittenDeal
from tests.browser.support.phone import centre
from tests.browser.support.rounds import (
    finger,
    play,
    sheet_fits,
    shows_moves,
    start_round,
    win_at_once,
)
from tests.browser.support.wifi import Wifi

pytestmark = pytest.mark.still

TABLET = (820, 1180)
CARD = "R/Y/T/P/K"
FOUR = WrittenDeal("medium", ("RY/Y/T/P/K", "R/-/TP/P/K", "R/Y/T/-/KT", "R/Y/-/P/K"), (CARD,) * 4)


def test_a_comfortable_win_leads_to_a_tense_round_with_secret_cards(venue, gather):
    phones = ada, bo, _ = gather("Fringers", "Ada Bo Cy")
    expect(ada.page.get_by_label("By the box")).to_be_checked()
    ada.choose("Medium")
    ada.choose("Brutal")
    expect(bo.page.get_by_label("Secret cards")).to_be_checked()
    ada.page.get_by_label("Brutal").scroll_into_view_if_needed()
    ada.inspect("tension-lobby")
    ada.choose("By the box")
    expect(bo.page.get_by_label("Secret cards")).not_to_be_checked()

    win_at_once(venue, phones, seconds=20)
    ada.sees("70 seconds to spare")
    expect(bo.page.locator(".awards li")).to_have_count(2)
    ada.inspect("ending-won")
    assert sheet_fits(ada)

    ada.tap("Again, but tense!")
    expect(ada.page.locator(".countdown")).to_be_visible()
    expect(ada.page.locator(".timer-seconds")).to_be_visible()
    venue.wait(3)
    shows_moves(ada, 0)
    round_ = venue.stored_table().play
    assert round_.time_rings * round_.sand_ms < 45_000
    assert round_.has_secrets
    venue.wait(45)
    bo.sees("still missing")
    bo.sees("Won 1 of 2 · Record: 0:20")
    ada.inspect("ending-lost")


@pytest.mark.long
def test_whoever_has_finished_points_at_a_pass(venue, new_phone):
    widest = "W" * 20
    phones = ada, bo, cy, _ = [new_phone(name) for name in ("Ada", widest, "Cy", "Di")]
    link = write_link(LinkRequest(FringersOptions(deal=FOUR, hide_cards=True)))
    ada.page.goto(f"/fringers/table?{link.query}")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Open the table")
    for guest in phones[1:]:
        guest.join(ada.page.locator(".table-code").inner_text())
        guest.tap("I'm ready")
    start_round(venue, phones)
    first, *rest = solve(FOUR.read()).moves
    assert str(first) == "1.1>2.2"
    play(phones, [first])
    ada.sees("Done!")
    ada.inspect("finished")
    ada.page.get_by_role("button", name="Help").first.tap()
    ada.drag(finger(ada, 2, 3), finger(ada, 3, 4))
    expect(bo.page.locator(".pointer-arrow")).to_contain_text("Ada")
    expect(cy.page.locator(".pointer-arrow")).to_have_count(0)
    assert len(venue.stored_table().play.moves) == 1
    assert ada.fits_the_screen()
    ada.inspect("pointing")
    bo.page.reload()
    expect(bo.page.locator(".pointer-arrow")).to_be_visible()
    bo.inspect("pointed-at")
    play(phones, sorted(rest), made=1)
    cy.sees("Good coach")


@pytest.mark.long
def test_a_tablet_that_loses_the_wifi_loses_no_sand(venue, new_phone):
    wifi = Wifi(venue)
    with wifi.switched_on() as url:
        tablet = new_phone("Ada", url=url, size=TABLET)
        ask_for_one_tablet(tablet)
        start_round(venue, [tablet])
        wifi.fail()
        venue.wait(31)
        venue.run_until(lambda table: table.room.paused or table.play.is_over)
        wifi.come_back()
        tablet.page.evaluate("dispatchEvent(new Event('online'))")
        tablet.sees("Paused")
        assert not venue.stored_table().play.is_over


def ask_for_one_tablet(tablet):
    tablet.page.goto("/")
    tablet.page.get_by_role("region", name="Fringers").get_by_text("With friends").tap()
    tablet.tap("Two or three on one tablet")


def station(tablet, name):
    return tablet.page.get_by_role("region", name=name, exact=True)


def test_the_lobby_offers_a_third_player_on_a_tablet_but_not_on_a_phone(new_phone):
    ada = new_phone("Ada", size=TABLET)
    ada.host("Fringers")
    offer = ada.button("Add a player on this device")
    offer.tap()
    ada.page.get_by_label("Their name").fill("Bo")
    ada.tap("Add")
    expect(ada.page.get_by_role("list", name="Seats")).to_contain_text("Bo")
    expect(offer).to_be_visible()
    ada.page.set_viewport_size({"width": 360, "height": 640})
    expect(offer).to_be_hidden()


def test_fingers_are_guarded_as_soon_as_a_hand_changes_its_shape(venue, new_phone):
    tablet = new_phone("Ada", size=TABLET)
    ask_for_one_tablet(tablet)
    start_round(venue, [tablet])
    with tablet.in_a_hurry():
        guarded = tablet.page.evaluate(
            """async () => {
                const hand = document.querySelector(".hand");
                hand.style.setProperty("--shape", 0.5);
                hand.querySelector("svg").setAttribute("viewBox", "0 0 1 2");
                await null;
                return hand.querySelectorAll("[data-drop][data-guarded]").length;
            }"""
        )
    assert guarded


@pytest.mark.parametrize(("people", "size"), [(2, TABLET), (3, TABLET[::-1])])
def test_several_fingers_pass_at_once_on_one_tablet(venue, new_phone, people, size):
    tablet = new_phone("Ada", size=size)
    ask_for_one_tablet(tablet)
    tablet.choose(str(people))
    tablet.page.get_by_label("Player 1").fill("Ada")
    tablet.inspect("tablet-names")
    start_round(venue, [tablet])
    table = venue.stored_table()
    assert [bool(player.bot) for player in table.room.lineup] == [False, False, people == 2]
    assert tablet.fits_the_screen()
    tablet.inspect(f"tablet-{people}")

    def ends(name, move):
        drops = f"{move.giver}.{move.finger}", f"{move.receiver}.{move.target}"
        return [station(tablet, name).locator(f'[data-drop="{drop}"]') for drop in drops]

    position = table.play.position
    second = position.legal_moves(2)[0]
    first = next(move for move in position.legal_moves(1) if move.target != second.finger)
    starts, stops = zip(ends("Ada", first), ends("Player 2", second), strict=True)
    tablet.touch("Start", *map(centre, starts))
    tablet.touch("Move", *map(centre, stops))
    expect(tablet.page.locator("[data-flying]")).to_have_count(2)
    tablet.photograph(f"tablet-{people}-dragging")
    tablet.touch("End")
    shows_moves(tablet, 2)

    # By taps too: the second player lifts a ring while the first holds one.
    position = venue.stored_table().play.position
    assert position == table.play.position.play([first, second])
    second = position.legal_moves(2)[0]
    first = next(move for move in position.legal_moves(1) if move.target != second.finger)
    for pair in zip(ends("Ada", first), ends("Player 2", second), strict=True):
        for place in pair:
            place.tap()
    shows_moves(tablet, 4)
    assert venue.stored_table().play.position == position.play([first, second])
