"""The path of puzzles, and its children."""

import json
import re
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from ringtable.carousel.curriculum.daily import daily_ride
from ringtable.carousel.curriculum.puzzles import passes_short, ways_to_win
from ringtable.carousel.curriculum.stages import curriculum
from tests.browser.support.phone import centre
from tests.support.paths import SAMPLES

pytestmark = pytest.mark.still

SAMPLE = SAMPLES / "path-1.json"


def begin(new_phone, **settings):
    ada = new_phone("Ada", **settings)
    ada.page.goto("/carousel/path")
    give_name(ada, "Ada")
    return ada


def give_name(phone, name, action="Let's go"):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap(action)


def open_puzzle(phone, name, suits=lambda ride: True):
    (stage,) = (stage for stage in curriculum() if stage.name == name)
    setup = next(filter(suits, stage.rides))
    phone.page.goto(f"carousel/path?puzzle={stage.id_of(setup)}")
    return setup


def hurry_until(phone, awaited):
    faster = phone.page.get_by_role("button", name="Faster", disabled=False)
    expect(faster.or_(awaited)).to_be_visible()
    phone.page.keyboard.press("f")
    expect(awaited).to_be_visible()


def await_turn(phone):
    hurry_until(phone, phone.page.locator(".ride-panel .button-primary[aria-disabled=false]"))


def choose(phone, choices):
    """By keyboard, hurrying past the others' turns."""
    for letter in choices:
        await_turn(phone)
        phone.page.keyboard.press(letter.lower())


def ride(phone, choices):
    choose(phone, choices)
    hurry_until(phone, phone.page.get_by_role("dialog"))


def predict(phone, position):
    phone.tap(str(position))
    phone.sees(f"You say rider {position}.")
    ride(phone, "")


def has_stars(phone, stars):
    sheet = phone.page.get_by_role("dialog", name="Solved!")
    expect(sheet.get_by_role("img", name=f"{stars} of 3 stars")).to_be_visible()


@pytest.mark.long
def test_a_child_solves_a_puzzle_of_each_stage(new_phone):
    ada = begin(new_phone)
    ada.sees("Solve 4 more in “Who gets the gold?” to open this")
    ada.inspect("path")
    ada.tap("Play puzzle 1")
    predict(ada, 3)
    ada.sees("2 left over, so the gold ring heads for rider 2.")
    ada.inspect("path-wrong")
    ada.double_tap(ada.button("Try again"), between=lambda: ada.sees("Puzzle 1."))
    ada.page.reload()
    predict(ada, 2)
    has_stars(ada, 2)
    ada.sees("2 left over")  # The working moves the buttons when it comes.
    with ada.in_a_hurry():
        ada.tap("Next puzzle")
        ada.tap_at(centre(ada.button("2")))
    ada.sees("Puzzle 2.")

    setup = open_puzzle(ada, "win")
    ada.tap("Start the ride")
    ride(ada, "TT")
    ada.tap("Where did it slip away?")
    expect(ada.page).to_have_url(re.compile(r"carousel/review\?.*choices=TT"))
    ada.tap("Back")
    ada.tap("Start the ride")
    ride(ada, ways_to_win(setup)[0])
    has_stars(ada, 2)

    setup = open_puzzle(ada, "fewest")
    star = ada.page.locator(".ride-marker")
    ada.sees("How few passes")
    expect(star).to_be_hidden()
    ada.tap(str(passes_short(setup)))
    expect(star).to_be_visible()
    ride(ada, min(ways_to_win(setup), key=len))
    has_stars(ada, 3)

    first, second = ways_to_win(open_puzzle(ada, "every"))
    ada.tap("Start the ride")
    ride(ada, first)
    ada.tap("That's all of them")
    ada.sees("There is still another way.")
    ada.photograph("path-more-ways")
    ada.tap("Ride again")
    ada.photograph("path-every")
    ada.tap("Start the ride")
    choose(ada, second[0])
    ada.page.reload()
    expect(ada.page.get_by_role("list", name="Ways found").get_by_role("listitem")).to_have_count(1)
    ride(ada, second[1:])
    ada.tap("That's all of them")
    ada.sees("You found all 2 ways.")

    open_puzzle(ada, "possible", ways_to_win)
    ada.sees("maybe it can't be done")
    ada.inspect("path-puzzle")
    assert ada.fits_the_screen()
    ada.tap("It can't be done")
    ada.sees("This ride can be won.")
    open_puzzle(ada, "possible", lambda setup: not ways_to_win(setup))
    ada.tap("It can't be done")
    has_stars(ada, 3)

    setup = open_puzzle(ada, "aldebrand")
    ada.tap("Start the ride")
    ride(ada, ways_to_win(setup)[0])
    ada.sees("You beat Aldebrand!")
    ada.tap("Close")
    ada.sees("15 stars")
    first_stone = ada.page.get_by_role("link", name="Puzzle 1 ").first
    expect(first_stone).not_to_be_in_viewport()
    ada.tap("Ada 15 stars Change player")
    ada.tap("Add a player")
    give_name(ada, "Bo")
    expect(first_stone).to_be_in_viewport()


@pytest.mark.long
def test_the_daily_ride_needs_no_name_hides_its_star_and_shares_the_streak(new_phone, venue):
    ada = new_phone("Ada")
    page, star = ada.page, ada.page.locator(".ride-marker")
    page.clock.set_fixed_time(datetime(2030, 1, 7, 12))
    page.goto("/carousel/path?puzzle=daily-2030-01-08")
    ada.sees("no such puzzle")
    fringers = json.dumps({"version": 1, "2030-01-06": {"moves": 25, "par": 25, "hints": 0}})
    page.evaluate("(saved) => localStorage.setItem('ringtable.daily', saved)", fringers)
    page.goto("/carousel/path")
    ada.sees("Streak: 1 day")
    ada.inspect("daily-ride-card")
    page.get_by_role("link", name="Work it out").tap()
    setup = daily_ride(date(2030, 1, 7))
    ada.sees(f"5 riders, {setup.rings} rings")
    ada.inspect("daily-ride")
    assert ada.fits_the_screen()
    way = min(ways_to_win(setup), key=len)
    ada.tap(str(passes_short(setup)))
    choose(ada, way[0])
    expect(star).to_be_hidden()
    ada.tap("Hint")
    ada.tap("Yes, show me")
    page.reload()
    expect(star).to_be_visible()
    ride(ada, way[1:])
    has_stars(ada, 2)
    ada.inspect("daily-ride-solved")
    ada.tap("Share")
    page.get_by_role("dialog", name="Share").get_by_label("Close").tap()
    ada.tap("Look back at this ride")
    ada.sees("Nothing slipped")
    ada.tap("Back")
    ada.tap("Share")
    expect(page.get_by_role("textbox", name="Your result")).to_have_value(
        f"The Ring Game, ride of 2030-01-07\n5 riders, {setup.rings} rings.\n★★☆ Streak: 2 days\n"
        f"{venue.url}/carousel/path?puzzle=daily-2030-01-07"
    )
    ada.tap("Close")
    ada.tap("Past days")
    page.get_by_role("link", name="Sunday, January 6").tap()
    ada.sees("12 riders")
    assert ada.fits_the_screen()


def test_a_prediction_goes_on_after_a_cut_and_after_a_refusal(new_phone):
    ada = begin(new_phone)
    ada.tap("Play puzzle 1")
    ada.sees("Puzzle 1.")
    ada.page.context.set_offline(True)
    ada.tap("3")
    ada.sees("This device is offline.")
    ada.page.context.set_offline(False)
    ride(ada, "")
    ada.tap("Try again")
    refusal = {"type": "refused", "id": None, "reason": "took-too-long"}
    for study in ("ride", "mark"):
        ada.page.route(
            f"**/carousel/{study}", lambda route: route.fulfill(status=503, json=refusal), times=1
        )
    ada.tap("2")
    ada.tap("Try again")
    ada.tap("Faster")
    ada.tap("Try again")
    has_stars(ada, 2)


def test_a_win_counts_although_the_network_is_cut_and_the_tab_closed(new_phone):
    ada = begin(new_phone)
    *first, last = ways_to_win(open_puzzle(ada, "win"))[0]
    ada.tap("Start the ride")
    choose(ada, first)
    map_tab = ada.another_tab("/carousel/path")
    map_tab.tap("Ada 0 stars Change player")
    map_tab.tap("Rename Ada")
    give_name(map_tab, "Ada B", "Save the name")
    ada.sees("Ada B")
    await_turn(ada)
    ada.page.context.set_offline(True)
    ada.tap({"T": "Take", "P": "Pass"}[last])
    ada.page.close()
    map_tab.page.context.set_offline(False)
    map_tab.page.reload()
    map_tab.sees("3 stars")


def test_a_double_tap_does_not_choose_for_a_neighbour(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/carousel/review?positions=2&rings=9&players=1,2&adjacent=yes&from=0")
    take = ada.page.locator(".choice-buttons .button-primary")
    remaining = ada.page.locator(".display-card b").last
    sent = []
    ada.page.on("request", lambda request: sent.append(request.post_data or ""))
    ada.double_tap(take, between=lambda: expect(remaining).to_have_text("8"))
    ada.page.keyboard.press("u")
    expect(remaining).to_have_text("9")
    assert set(re.findall(r'"choices":"(\w+)"', " ".join(sent))) == {"T"}


@pytest.mark.long
def test_children_keep_their_own_stars_and_carry_them_in_a_file(new_phone):
    ada = begin(new_phone)
    page = ada.page
    kept = [None, {"name": "Jürgen", "stars": {"predict-4-6-1": 3, "win-4-10-3": 1, "x": "?"}}]
    saved = json.dumps({"version": 1, "children": kept})
    page.evaluate("(saved) => localStorage.setItem('ringtable.path', saved)", saved)
    page.reload()
    ada.tap("Jürgen 4 stars Change player")
    ada.tap("Add a player")
    give_name(ada, " JÜRGEN")
    ada.sees("Somebody has that name already")
    give_name(ada, "<b>Bo")
    ada.tap("<b>Bo 0 stars Change player")
    ada.tap("Rename <b>Bo")
    give_name(ada, "Cy", "Save the name")

    picker = page.get_by_label("Load from a file")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    ada.sees("Nothing has changed.")
    ada.button("Close").last.tap()
    picker.set_input_files(SAMPLE)
    expect(ada.button("Jürgen 10 stars")).to_be_visible()
    ada.inspect("path-children")
    ada.tap("Remove Cy")
    ada.tap("No, go back")
    ada.tap("Remove Ada")
    ada.tap("Yes, remove")
    with page.expect_download() as download:
        ada.tap("Save to a file")
    written = json.loads(download.value.path().read_text("utf-8"))
    assert [child["name"] for child in written["items"]["path"]["children"]] == ["Jürgen", "Cy"]
    ada.tap("Jürgen 10 stars")
    tab = page.context.new_page()
    tab.goto("/carousel/path?puzzle=possible-5-6-5")
    tab.get_by_role("button", name="It can't be done").tap()
    ada.sees("13 stars")

    other = new_phone("Jürgen", locale="de")
    other.page.goto("/carousel/path")
    other.page.get_by_label("Aus Datei laden").set_input_files(download.value.path())
    other.sees("10 Sterne")
