"""What goes wrong at a party."""

import re
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from ringtable.server.built_page import STATIC_FOLDER
from ringtable.server.http.pages import Pages
from tests.browser.support.offline import without_the_engine
from tests.browser.support.phone import centre
from tests.browser.support.rounds import (
    add_novices,
    finger,
    play,
    seconds_left,
    shows_moves,
    start_round,
)
from tests.browser.support.wifi import Wifi
from tests.support.deals import stack_the_bag

pytestmark = pytest.mark.still

SHIFT_THE_CLOCK = "(minutes) => { const now = Date.now; Date.now = () => now() + minutes * 60_000 }"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
FILL_STORAGE = """() => {
    localStorage.clear();
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage[size] = "x".repeat(size) } catch {}
    }
}"""
SPOIL_STATES = """(count) => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const message = parse(text);
        if (message?.room && count-- > 0) message.room.seats = null;
        return message;
    };
}"""


@pytest.fixture
def wifi(venue):
    wifi = Wifi(venue)
    with wifi.switched_on() as wifi.url:
        yield wifi


def count_loads(phone):
    loads = []
    phone.page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent.url))
    return loads


def upgrade(venue, monkeypatch, folder):
    """The server comes back with a build whose scripts all have other names."""
    shutil.copytree(STATIC_FOLDER, folder, ignore=shutil.ignore_patterns("*.gz"))
    for file in [folder / "index.html", *folder.glob("assets/*.js")]:
        text = re.sub(rb"(-[\w-]{8})\.js", rb"\1-new.js", file.read_bytes())
        file.unlink()
        file.with_name(file.name.replace(".js", "-new.js")).write_bytes(text)
    monkeypatch.setattr("ringtable.server.app.Pages", partial(Pages, folder))
    venue.close()
    venue.open()


def test_the_hosts_wifi_dies_silently_and_she_comes_back(venue, wifi, new_phone, monkeypatch):
    stack_the_bag(monkeypatch, "RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    ada, bo = new_phone("Ada", wifi.url), new_phone("Bo")
    code = ada.host("Fringers")
    bo.join(code)
    bo.tap("I'm ready")
    add_novices(ada, 1)
    bo.page.evaluate(SHIFT_THE_CLOCK, 7)
    start_round(venue, [ada, bo])
    bo.page.evaluate(SHIFT_THE_CLOCK, 20)
    tv = bo.another_tab(f"/t/{code}/screen")

    wifi.fail()
    ada.page.evaluate(SHIFT_THE_CLOCK, -60)
    assert seconds_left(bo) > 0
    ada.sees("Connection lost")
    ada.photograph("wifi-gone")
    expect(bo.page.locator(".team-away")).to_be_visible()
    venue.wait(4)
    for screen in (bo, tv):
        screen.sees("Waiting for Ada")
    expect(bo.button("Stop this game")).to_be_hidden()
    venue.wait(11)
    expect(bo.button("Stop this game")).to_be_visible()

    wifi.come_back()
    ada.page.evaluate("dispatchEvent(new Event('online'))")
    ada.sees("Everyone is here")
    expect(ada.page.get_by_text("Connection lost")).to_have_count(0)
    expect(ada.button("Stop this game")).to_be_visible()
    assert seconds_left(ada) == seconds_left(bo) == 30
    ada.tap("Go on")
    expect(ada.page.get_by_role("dialog")).to_be_hidden()
    play([ada], [parse_move("1.1>2.1")], made=len(venue.stored_table().play.moves))


def test_two_tabs_share_a_seat_and_no_gesture_moves_the_page(venue, new_phone, monkeypatch):
    stack_the_bag(monkeypatch, "RRR/Y/T/P/K -/Y/T/P/K -/Y/T/P/K")
    ada = new_phone("Ada")
    code = ada.host("Fringers")
    sockets = []
    ada.page.on("websocket", sockets.append)
    add_novices(ada, 2)
    start_round(venue, [ada])

    # A browser that takes a gesture for itself cancels the pointer.
    ada.page.evaluate("onpointercancel = onscroll = () => taken++; window.taken = 0")
    for start in (centre(finger(ada, 1, 2)), {"x": 4, "y": 30}, {"x": 180, "y": 320}):
        for stop in ({**start, "y": 630}, {**start, "x": 355}):
            ada.touch("Start", start)
            ada.touch("Move", stop)
            ada.touch("Move", {"x": 180, "y": 4})
            ada.touch("End")
    assert ada.page.evaluate("[taken, scrollY, location.pathname]") == [0, 0, f"/t/{code}"]
    expect(ada.page.locator("html")).to_have_css("overscroll-behavior", "none")

    tab = ada.another_tab(f"/t/{code}")
    shows_moves(tab, 0)
    finger(tab, 1, 1).tap()
    finger(tab, 2, 1).tap()
    shows_moves(ada, 1)
    tab.page.close()
    play([ada], [parse_move("1.1>2.2")], made=1)
    assert venue.stored_table().room.members[0].away_since is None
    assert sockets == []


@pytest.mark.long
def test_an_old_page_reloads_once_and_keeps_its_seat_with_storage_blocked(
    venue, new_phone, monkeypatch, tmp_path
):
    ada = new_phone("Ada")
    ada.page.add_init_script(BLOCK_STORAGE)
    code = ada.host("The Ring Game")
    ada.choose("Draw cards for positions")
    ada.tap("Start")
    ada.sees("Rings Remaining")
    tv, home = ada.another_tab(f"/t/{code}/screen"), ada.another_tab("/")
    tv.sees("Rings Remaining")
    loads = count_loads(ada)

    with ada.page.expect_event("load"), tv.page.expect_event("load"):
        upgrade(venue, monkeypatch, tmp_path / "new")
    tv.sees("Rings Remaining")
    tv.page.close()
    ada.tap("Menu")
    expect(ada.button("Stop this game")).to_be_visible()
    home.open_from_home("Teach", "Ringmaster")
    expect(home.page.get_by_label("Name of child 1")).to_be_visible()
    assert len(loads) == 1

    # A reload that brings the same page again is not repeated.
    monkeypatch.setattr("ringtable.server.sockets.handler.PROTOCOL_VERSION", 2)
    with ada.page.expect_event("load"):
        venue.close()
        venue.open()
    ada.sees("Ringtable has been updated")
    venue.close()
    ada.tap("Reload")
    ada.sees("No answer from the game")
    assert len(loads) == 2


def test_damaged_or_full_storage_and_a_fault_in_drawing_cost_no_seat_and_copy_works(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/")
    ada.page.evaluate(
        """localStorage["ringtable.profile"] = '{"version": 1, "token": "x", "name": 7}';
        localStorage["ringtable.settings"] = '{"version": 1, "language": null}'"""
    )
    ada.page.goto("/")
    ada.page.evaluate(FILL_STORAGE)
    ada.host("Fringers")
    ada.page.reload()

    expect(ada.button("Add a bot")).to_be_visible()
    ada.page.evaluate(SPOIL_STATES, 1)
    with ada.page.expect_websocket():
        ada.choose("Lock the table")
    expect(ada.page.get_by_label("Lock the table")).to_be_checked()
    ada.page.evaluate(SPOIL_STATES, 1)
    ada.choose("Lock the table")
    ada.sees("this page has tripped")
    ada.inspect("tripped")
    assert len(ada.faults) == 2
    ada.faults.clear()
    ada.tap("Reload")

    ada.page.get_by_text("Time and extras").tap()
    ada.tap("Share this set-up")
    assert ada.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    link = ada.page.get_by_role("textbox", name="Link").input_value()
    ada.tap("Copy")
    ada.sees("Copied!")
    ada.page.goto("about:blank")
    ada.page.set_content("<textarea></textarea>")
    ada.page.get_by_role("textbox").press("ControlOrMeta+v")
    expect(ada.page.get_by_role("textbox")).to_have_value(link)


def test_the_ringmaster_is_told_when_no_socket_opens_and_odd_names_stay_in_place(new_phone):
    mum = new_phone("Mum")
    without_the_engine(mum)
    mum.page.goto("/carousel/ringmaster")
    mum.page.get_by_label("Name of child 2").fill("\u202e" + "W" * 19)
    mum.page.get_by_label("Name of child 1").fill("W" * 19)
    mum.choose("Draw cards for positions")
    mum.page.evaluate(
        """() => {
            window.Real = WebSocket;
            window.WebSocket = class extends Real { constructor(url) { super(`${url}-gone`) } };
        }"""
    )
    assert mum.page.evaluate("document.documentElement.scrollWidth") == 360
    mum.tap("Start the ride")
    mum.sees("blocks its WebSocket")
    expect(mum.button("Start the ride")).to_have_attribute("aria-busy", "true")
    mum.set_number("Rings", 7)
    mum.page.evaluate("() => { window.WebSocket = Real; dispatchEvent(new Event('online')) }")
    mum.sees("Rings Remaining 7")
    mum.sees("take or pass?")
    expect(mum.page.locator(".ride-tag .name-twin")).to_have_text("W" * 18 + " 2")
    mum.photograph("odd-names")
    assert mum.spilling_labels() == []
