"""A server's page fetches the engine only for a reason, and then plays on without the server."""

import json

import pytest
from playwright.sync_api import expect

from ringtable.fringers import Pass
from tests.browser.fringers.test_box import reveal
from tests.browser.fringers.test_puzzles import TWO_MOVES
from tests.browser.support.cut_text import cut_text
from tests.browser.support.offline import (
    DEVICE_CODE,
    play_now,
    take_a_ring,
    until_it_says,
)
from tests.browser.support.puzzles import move_rings
from tests.browser.support.wifi import Wifi
from tests.support.paths import SAMPLES

pytestmark = pytest.mark.still

KEEP = "Keep it for playing offline"
UNTIL_CLOSED = "Plays offline as long as this page stays open."


def secure(venue):
    return f"http://127.0.0.1:{venue.port}"


def test_nothing_of_the_engine_is_fetched_until_the_page_is_installed(venue, new_phone):
    ada, fetched = new_phone("Ada", secure(venue)), []
    ada.page.context.on("request", lambda request: fetched.append(request.url))
    ada.page.goto(TWO_MOVES)
    move_rings(ada, [Pass(1, 2, 2, 1)])
    ada.page.goto("/t/CDGN")
    ada.sees("No table has that code.")
    ada.page.goto("/")
    ada.page.get_by_role("region", name="The Ring Game").get_by_text("Play now").tap()
    ada.sees("take or pass?")
    assert [url for url in fetched if any(x in url for x in ("engine", "offline", "sw.js"))] == []
    with ada.page.expect_request("**/engine-wasm-*"):
        ada.page.evaluate("dispatchEvent(new Event('appinstalled'))")


@pytest.mark.long
def test_a_kept_page_opens_and_plays_with_its_server_off(venue, new_phone):
    ada = new_phone("Ada", secure(venue))
    ada.page.goto("/")
    ada.inspect("offline-offer")
    ada.tap(KEEP)
    until_it_says(ada)
    venue.close()
    ada.page.goto(TWO_MOVES)
    until_it_says(ada, "Moves")
    move_rings(ada, [Pass(1, 2, 2, 1)])
    ada.page.goto("/carousel/print")
    ada.sees("5 pages")
    ada.page.goto("/")
    play_now(ada, "The Ring Game")
    left = take_a_ring(ada)
    venue.open()
    ada.page.reload()
    ada.sees(f"Rings Remaining {left}")
    assert not DEVICE_CODE.match(f"t/{ada.host('Fringers')}")


@pytest.mark.long
def test_ten_points_with_the_real_box_go_on_when_the_wifi_dies_silently(venue, new_phone):
    wifi = Wifi(venue)
    with wifi.switched_on() as url:
        ada = new_phone("Ada", url)
        ada.page.goto("/fringers/box")
        until_it_says(ada, UNTIL_CLOSED)
        ada.photograph("offline-box")
        ada.choose("Ten points")
        ada.tap("Deal")
        ada.sees("Round 1")
        wifi.fail()
        ada.page.clock.install()
        after = ada.button("Next round").or_(ada.button("Play again"))
        for _ in range(10):
            reveal(ada)
            ada.tap("Done!")
            if after.inner_text() != "Next round":
                break
            ada.tap("Next round")
        ada.sees("of 10")
        expect(ada.button("Play again")).to_be_visible()

        ada.tap("New game")
        ada.tap("Back")
        ada.open_puzzles()
        ada.page.get_by_text("Deal your own").tap()
        ada.tap("Deal")
        ada.tap("Hint")
        expect(ada.page.locator("[data-lit]")).to_be_visible()


@pytest.mark.long
def test_the_engine_is_removed_in_settings_and_can_be_kept_again(venue, new_phone):
    ada = new_phone("Ada", secure(venue))
    ada.page.goto("/")
    ada.tap(KEEP)
    until_it_says(ada)
    code = play_now(ada, "The Ring Game")
    left = take_a_ring(ada)
    ada.page.go_back()
    ada.tap("Settings")
    ada.inspect("offline-settings")
    assert cut_text(ada) == []
    ada.tap("Stop keeping it")
    expect(ada.page.get_by_role("dialog").get_by_text(KEEP)).to_be_visible()
    assert ada.page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert ada.page.evaluate("caches.keys()") == []
    ada.tap("Close")
    ada.page.get_by_role("region", name="The Ring Game").get_by_text("Play now").tap()
    ada.sees("take or pass?")
    expect(ada.page).not_to_have_url(DEVICE_CODE)

    ada.page.go_back()
    ada.tap(KEEP)
    until_it_says(ada)
    venue.close()
    ada.page.goto(f"/t/{code}")
    until_it_says(ada, f"Rings Remaining {left}")
    venue.open()


def test_until_the_engine_has_been_seen_to_run_play_now_uses_the_server(new_phone):
    ada = new_phone("Ada")
    ada.page.add_init_script(
        "Worker = class extends EventTarget { postMessage() { top.began = 1 } }"
    )
    ada.page.goto("/")
    ada.tap(KEEP)
    ada.page.wait_for_function("() => window.began")
    ada.page.get_by_role("region", name="The Ring Game").get_by_text("Play now").tap()
    ada.sees("take or pass?")


def test_a_choice_of_format_1_to_keep_the_engine_holds(new_phone):
    kept = json.dumps(json.loads((SAMPLES / "device-tables-1.json").read_bytes())["offline"])
    ada = new_phone("Ada")
    ada.page.add_init_script(f"localStorage['ringtable.offline'] = '{kept}'")
    with ada.page.expect_request("**/engine-wasm-*"):
        ada.page.goto("/")


@pytest.fixture
def behind_a_filter(new_phone):
    ada = new_phone("Ada")
    ada.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { super(`${url}/blocked`) } }"
    )
    return ada


@pytest.mark.long
def test_where_sockets_are_blocked_play_now_runs_on_the_device(behind_a_filter):
    behind_a_filter.page.goto("/")
    play_now(behind_a_filter, "The Ring Game")
    take_a_ring(behind_a_filter)
    expect(behind_a_filter.page.get_by_text("firewall")).to_have_count(0)


@pytest.mark.long
def test_where_sockets_are_blocked_the_ringmaster_runs_on_the_device(behind_a_filter):
    mum = behind_a_filter
    mum.page.goto("/carousel/ringmaster")
    mum.tap("Draw cards")
    until_it_says(mum, "pick a card!")
    expect(mum.page).to_have_url(DEVICE_CODE)


@pytest.mark.long
def test_a_kept_ringmaster_uses_the_server_for_a_big_screen_while_it_is_there(venue, new_phone):
    mum = new_phone("Mum")
    mum.page.goto("/")
    mum.tap(KEEP)
    until_it_says(mum, UNTIL_CLOSED)
    mum.open_from_home("Teach", "Ringmaster")
    mum.choose("Big screen on another device")
    mum.inspect("offline-ringmaster")
    assert cut_text(mum) == []
    mum.tap("Draw cards")
    mum.sees("pick a card!")
    expect(mum.page).not_to_have_url(DEVICE_CODE)
    mum.page.go_back()
    venue.close()
    mum.tap("Draw cards")
    mum.sees("The ride moves to a new table")
    mum.tap("Yes, new ride")
    mum.sees("pick a card!")
    expect(mum.page).to_have_url(DEVICE_CODE)
    venue.open()
