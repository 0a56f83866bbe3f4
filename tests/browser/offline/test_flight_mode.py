"""The static site, after one visit to its home page, with no network at all."""

import json
import re
from datetime import date

import msgspec
import pytest
from playwright.sync_api import expect

from ringtable.carousel.curriculum.stages import curriculum
from ringtable.carousel.printables.kit import Kit
from ringtable.fringers.daily import daily_puzzle
from ringtable.fringers.studies.table_setup import LinkRequest, write_link
from tests.browser.carousel.test_curriculum import give_name, has_stars, open_puzzle, predict
from tests.browser.support.offline import play_now, rings_left, take_a_ring, until_it_says
from tests.browser.support.puzzles import move_rings
from tests.browser.support.rounds import add_novices, seconds_left
from tests.support.paths import SAMPLES
from tests.support.replays import SAMPLE_FILE

pytestmark = pytest.mark.long


def test_a_ride_survives_a_reload_and_is_won_by_hints(in_flight):
    ada = in_flight
    code = play_now(ada, "The Ring Game")
    ada.sees("take or pass?")
    result = ada.page.get_by_text("You win the gold!")
    question = ada.page.get_by_text(
        re.compile("take or pass|is the gold yours|here comes", re.IGNORECASE)
    )
    for turn in range(100):
        expect(result.or_(question).first).to_be_visible()
        if result.count():
            break
        if turn == 1:
            left = rings_left(ada)
            ada.page.reload()
            ada.sees(f"Rings Remaining {left}")
        ada.tap("Hint")
        advice = ada.page.locator(".ride-advice").inner_text()
        ada.page.get_by_role("button", name=re.match(r"[\w ]+", advice)[0]).tap()
        expect(ada.page.locator(".ride-advice")).to_be_hidden()
    ada.page.goto("")
    ada.tap(f"Back to table {code}")
    ada.sees("You win the gold!")
    ada.tap("Seats and options")
    ada.tap("Invite")
    ada.sees("somebody runs the free Ringtable program")
    ada.inspect("offline-invite")


def test_bots_play_fringers_and_a_reload_pauses_the_sand(in_flight):
    ada = in_flight
    play_now(ada, "Fringers")
    ada.sees("Get ready")
    expect(ada.page.locator('.round:not([data-moves="0"], :has(.countdown))')).to_be_attached()
    ada.page.reload()
    ada.sees("Paused")
    left = seconds_left(ada)
    ada.page.reload()
    ada.sees("Paused")
    assert seconds_left(ada) == left > 0
    ada.tap("Go on")
    expect(ada.page.locator(".timer-seconds")).not_to_have_text(str(left))


def test_two_share_the_device_and_a_tense_round_gets_its_sand(in_flight):
    ada, page = in_flight, in_flight.page
    page.get_by_role("region", name="Fringers").get_by_text("With friends").tap()
    ada.tap("Two or three on one tablet")
    ada.tap("Start")
    expect(page.locator(".round:not(:has(.countdown))")).to_be_attached()
    second = page.get_by_role("region", name="Player 2")
    second.locator('[data-drop^="2."]:not([aria-label*=": bare"])').first.tap()
    second.locator("[data-lit]").first.tap()
    expect(page.get_by_role("log")).to_contain_text("Player 2 passes")
    ada.inspect("offline-shared")

    page.evaluate("localStorage['ringtable.play-now'] = '{\"version\": 1, \"fringers\": 5}'")
    page.goto("")
    play_now(ada, "Fringers")
    ada.sees("the sand now follows your speed")
    expect(page.locator(".round:not(:has(.countdown)) .timer-seconds")).to_be_visible()
    ada.inspect("offline-tense")


def test_a_challenge_is_won_with_a_hint_and_its_replay_is_saved(in_flight):
    ada = in_flight
    deal = {
        "level": "easy",
        "hands": ["R/Y/T/P/KR", "-/Y/T/P/K", "R/Y/T/P/K"],
        "cards": ["R/Y/T/P/K"],
    }
    request = msgspec.convert({"options": {"game": "fringers", "deal": deal}}, LinkRequest)
    ada.page.goto(f"fringers/table?{write_link(request).query}")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Play on this device")
    add_novices(ada, 2)
    ada.inspect("offline-lobby")
    ada.tap("Start")
    expect(ada.page.locator(".round:not(:has(.countdown))")).to_be_attached()
    ada.tap("Hint")
    ada.page.locator("[data-lit]").tap()
    ada.sees("Par! Nobody can do it in fewer moves.")
    ada.page.get_by_role("link", name="Replay").tap()
    ada.page.reload()
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download").tap()
    assert json.loads(download.value.path().read_text())["moves"] == ["1.5>2.1"]


def test_the_daily_puzzle_is_solved(in_flight):
    in_flight.page.clock.set_fixed_time("2030-01-07T12:00")
    in_flight.open_puzzles()
    in_flight.page.get_by_role("main").get_by_role("button").first.tap()
    move_rings(in_flight, daily_puzzle(date(2030, 1, 7)).solution)
    in_flight.sees("You matched it!")


def test_a_replay_file_is_opened_and_reviewed(in_flight):
    in_flight.page.goto("fringers/replay")
    in_flight.page.get_by_label("Choose a file").set_input_files(SAMPLE_FILE)
    in_flight.tap("Review")
    in_flight.sees(re.compile("slip", re.IGNORECASE))


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("fringers/tutorial", "[data-drop]"),
        ("fringers/rules", ".rulebook"),
        ("fringers/puzzle", "text=Deal your own"),
        ("carousel/rules", ".rulebook"),
        ("carousel/lesson", ".lesson svg"),
        ("carousel/explorer?positions=6&rings=19&players=1,3", ".winner-map"),
        ("carousel/questions", ".ride-card"),
    ],
)
def test_a_page_opens_at_its_address(in_flight, address, shown):
    in_flight.page.goto(address)
    expect(in_flight.page.locator(shown).first).to_be_visible()
    expect(in_flight.page.get_by_role("alert")).to_have_count(0)


def test_a_puzzle_of_the_path_is_marked(in_flight):
    in_flight.page.goto("carousel/path")
    give_name(in_flight, "Ada")
    setup = open_puzzle(in_flight, curriculum()[0].name)
    predict(in_flight, (setup.rings - 1) % setup.positions + 1)
    has_stars(in_flight, 3)


def test_the_ringmaster_shows_on_a_big_screen_in_another_window(in_flight):
    mum = in_flight
    mum.open_from_home("Teach", "Ringmaster")
    expect(mum.page.get_by_text("Big screen on another device")).to_have_count(0)
    mum.choose("Step by step")
    mum.choose("Draw cards for positions")
    mum.tap("Start the ride")
    mum.tap("Menu")
    tv = mum.another_tab(mum.page.get_by_role("link", name="Big screen").get_attribute("href"))
    tv.sees("Rings Remaining 19")
    ride = mum.page.url
    mum.page.goto("about:blank")
    tv.sees("Open this table in another window")
    mum.page.goto(ride)
    mum.tap("Take")
    tv.sees("Rings Remaining 18")
    expect(tv.page.get_by_text("Open this table in another window")).to_have_count(0)


def test_a_second_tab_takes_the_table_over_and_the_first_can_take_it_back(in_flight):
    first = in_flight
    play_now(first, "The Ring Game")
    first.sees("take or pass?")
    second = first.another_tab(first.page.url)
    first.sees("This table is now open in another tab.")
    first.inspect("offline-other-tab")
    left = take_a_ring(second)
    first.tap("Reload")
    second.sees("This table is now open in another tab.")
    first.sees(f"Rings Remaining {left}")

    first.page.go_back()
    second.tap("Reload")
    second.sees(f"Rings Remaining {left}")
    first.page.reload()
    until_it_says(first)
    take_a_ring(second)


def test_paper_is_previewed_printed_saved_and_opened(in_flight):
    ada, page = in_flight, in_flight.page
    ada.open_from_home("Teach", "On paper")
    ada.sees("5 pages")
    ada.choose("Cut-out kit")
    ada.sees("pages, for A4 or Letter")
    preview = page.frame_locator("iframe")
    expect(preview.get_by_text("4 positions").first).to_be_visible()
    page.locator("iframe").evaluate("(frame) => frame.contentWindow.print = () => top.printed = 1")
    ada.tap("Print")
    assert page.evaluate("printed") == 1
    ada.inspect("offline-print")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save").tap()
    assert download.value.path().read_bytes() == Kit(4).html()

    tab = ada.another_tab(page.get_by_role("link", name="Open").get_attribute("href"))
    expect(tab.page.locator(".sheet").first).to_be_visible()
    served = page.context.new_page()
    served.set_content(Kit(4).html().decode())
    layout = """async () => {
        await document.fonts.ready;
        const box = (each) => [each.offsetWidth, each.offsetHeight];
        const parts = [...document.querySelectorAll(".sheet, h1, span")];
        return [document.compatMode, ...parts.map(box)];
    }"""
    expected = served.evaluate(layout)
    assert tab.page.evaluate(layout) == expected
    assert page.frames[1].evaluate(layout) == expected
    pages = [len(re.findall(rb"/Type /Page\b", each.pdf())) for each in (tab.page, served)]
    assert pages[0] == pages[1]


def test_a_table_of_format_1_opens(in_flight):
    stored = json.loads((SAMPLES / "device-tables-1.json").read_bytes())
    play_now(in_flight, "The Ring Game")  # This makes the database.
    in_flight.page.evaluate(
        """({ profile, tables, entries }) => new Promise((done) => {
            localStorage["ringtable.profile"] = JSON.stringify(profile);
            indexedDB.open("ringtable").onsuccess = ({ target: { result } }) => {
                const writing = result.transaction(["tables", "entries"], "readwrite");
                for (const [key, value] of tables) writing.objectStore("tables").put(value, key);
                for (const [key, value] of entries) writing.objectStore("entries").put(value, key);
                writing.oncomplete = () => done(result.close());
            };
        })""",
        stored,
    )
    in_flight.page.goto(f"t/{stored['profile']['table']}")
    in_flight.sees(stored["shows"])
