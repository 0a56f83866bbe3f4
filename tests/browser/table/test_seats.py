"""People come and go, and tap twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.lag import SlowLine
from tests.browser.support.phone import centre
from tests.browser.support.rounds import add_novices, finger, hourglass, seconds_left, start_round

pytestmark = pytest.mark.still


def shown_number(phone):
    return phone.page.locator(".request-number").last.inner_text()


@pytest.mark.long
def test_a_new_phone_gets_its_seat_in_mid_round_once_the_table_agrees(venue, gather, new_phone):
    ada, bo = gather("Fringers", "Ada Bo")
    add_novices(ada, 1)
    ada.choose("Lock the table")
    start_round(venue, [ada, bo])
    tablet = new_phone("Bo")
    tablet.page.goto(ada.page.url)
    tablet.tap("I already have a seat here")
    tablet.inspect("had-a-seat")
    tablet.tap("I am Bo")
    tablet.sees("Show this number to")
    tablet.page.reload()
    tablet.sees("Show this number to")
    tablet.inspect("asking-for-seat")

    expect(ada.button("Menu: someone is asking")).to_be_visible()
    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    ada.photograph("request-dot")
    ada.tap("Menu: someone is asking")
    ada.inspect("seat-request")
    ada.tap("No")
    tablet.sees("The table said no")
    tablet.tap("I already have a seat here")
    tablet.tap("I am Bo")
    assert shown_number(tablet) == shown_number(ada)
    ada.tap("Yes, it does")
    expect(tablet.page.get_by_role("group", name="Your hand")).to_be_visible()
    bo.sees("Your seat has moved")
    bo.photograph("seat-moved")

    tv = bo.another_tab(f"{ada.page.url}/screen")
    ada.tap("Players")
    ada.tap("Bo")
    ada.inspect("players")
    ada.tap("Change name")
    ada.page.get_by_label("New name for").fill("Bob")
    ada.tap("Save")
    tv.sees("Bob")


@pytest.mark.long
def test_whoever_reads_the_replay_is_called_back_and_loses_no_sand(venue, gather):
    ada, bo = gather("Fringers", "Ada Bo")
    add_novices(ada, 1)
    start_round(venue, [ada, bo])
    code = ada.page.url[-4:]
    venue.wait(30)
    bo.page.get_by_role("link", name="Replay").tap()
    bo.page.wait_for_url("**/replay/1")
    with bo.page.expect_websocket() as socket:
        bo.page.reload()
    socket.value.wait_for_event("framereceived")
    ada.tap("Play again")
    bo.sees("A new game has started")
    venue.wait(20)
    ada.sees("Waiting for Bo")
    bo.sees("The others are waiting for you")
    bo.inspect("called-back")
    bo.tap(f"Back to table {code}")
    ada.sees("Everyone is here")
    assert seconds_left(bo) == 30


def test_whoever_asks_why_is_told_that_the_lobby_waits(gather):
    ada, bo = gather("The Ring Game", "Ada Bo")
    code = ada.page.url[-4:]
    ada.set_number("Rings", 1)
    ada.choose("Draw cards for positions")
    ada.tap("Start")
    ada.tap("Take the gold!")
    bo.page.get_by_role("link", name="Why?").tap()
    bo.page.wait_for_url("**/carousel/review*")
    ada.tap("Seats and options")
    bo.sees("The others are waiting for you")
    expect(ada.page.locator(".seat-away")).to_have_count(0)
    bo.tap(f"Back to table {code}")
    bo.tap("I'm ready")
    expect(ada.button("Start")).to_be_enabled()


@pytest.mark.long
def test_an_idle_host_and_an_unready_player_block_nobody(venue, new_phone):
    ada, bo = new_phone("Ada", size=(375, 553)), new_phone("Bo")
    code = ada.host("The Ring Game")
    bo.page.clock.install()
    bo.join(code)
    bo.sees("Waiting for")
    actions = ada.page.locator(".member-actions")
    ada.double_tap(ada.page.get_by_role("list", name="Seats").get_by_text("Bo"), actions.wait_for)
    expect(actions).to_be_in_viewport(ratio=1)
    bo.page.clock.fast_forward(20_000)
    ada.page.get_by_role("link", name="Rules").tap()
    bo.tap("Let me be host")
    ada.sees("The others are waiting for you")
    ada.page.go_back()
    ada.sees("wants to be host")
    ada.inspect("host-asked")
    venue.wait(20)
    expect(bo.button("Start")).to_be_disabled()
    expect(ada.button("Be host again")).to_be_visible()
    bo.page.get_by_role("list", name="Seats").get_by_text("Ada").tap()
    bo.inspect("member-actions")
    bo.tap("Let them watch")
    expect(bo.button("Start")).to_be_enabled()
    bo.tap("Make host")
    expect(ada.button("Start")).to_be_visible()


@pytest.mark.long
def test_no_tap_lands_on_what_has_only_just_appeared(venue, new_phone):
    ada, bo = new_phone("Ada"), new_phone("Bo")
    code = ada.host("Fringers")
    bo.page.goto("/")
    bo.page.get_by_label("Code", exact=True).fill(code)
    bo.double_tap(bo.button("Join"), between=lambda: bo.sees("Here already"))
    bo.page.get_by_label("Your name").fill("Bo")
    bo.double_tap(bo.button("Join"), between=lambda: bo.sees("Waiting for"))
    bo.tap("I'm ready")

    line = SlowLine(ada, delay_ms=0)
    ada.tap("Add a bot")
    line.hold("down")
    for skill in ("Novice", "Novice", "Novice", "Expert"):
        ada.page.get_by_role("button", name=skill).tap()
    line.release("down")
    start_round(venue, [ada, bo])
    assert len(venue.stored_table().room.seats) == 3

    for phone, other, control in ((ada, bo, hourglass(ada)), (bo, ada, finger(bo, 2, 3))):
        aim = centre(control)
        with phone.in_a_hurry():
            other.tap("Menu")
            other.tap("Pause")
            phone.sees("Everyone is here")
            # Wherever the sheet's buttons happen to lie, one of them may be under the finger.
            for button in ("Go on", "Back to the start"):
                phone.tap_at(centre(phone.button(button)))
            phone.tap_at(aim)
        expect(phone.page.get_by_role("dialog")).to_have_count(1)
        phone.tap("Go on")

    bo.page.goto("about:blank")
    expect(ada.page.locator(".team-away")).to_be_visible()
    venue.wait(4)
    stand_in = ada.page.get_by_role("button", name="Let a bot play")
    stand_in.wait_for()
    ada.photograph("pause-host")
    ada.double_tap(stand_in, between=lambda: ada.sees("Everyone is here"))
    expect(ada.page.get_by_role("dialog")).to_have_count(1)
    ada.tap("Stop this game")
    ada.inspect("stop-asks")
    ada.tap("No, go back")
    assert venue.stored_table().running_play
