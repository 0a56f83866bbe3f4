"""The path of puzzles, its children, and the lesson."""

import json
import re

import pytest
from playwright.sync_api import expect

from ringtable.carousel.path import path
from ringtable.carousel.puzzles import passes_short, ways_to_win
from tests.support.data import SAMPLES

pytestmark = pytest.mark.still

SAMPLE = SAMPLES / "path-1.json"
_TWO_QUICK_CLICKS = "async (button) => { button.click(); await null; button.click() }"


def begin(new_phone, **settings):
    ada = new_phone("Ada", **settings)
    ada.page.goto("/carousel/path")
    give_name(ada, "Ada")
    return ada


def give_name(phone, name, action="Let's go"):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap(action)


def open_puzzle(phone, name, suits=lambda ride: True):
    (stage,) = (stage for stage in path() if stage.name == name)
    setup = next(filter(suits, stage.rides))
    phone.page.goto(f"/carousel/path?puzzle={stage.id_of(setup)}")
    return setup


def ride(phone, choices):
    """By keyboard, hurrying past the others' turns."""
    faster = phone.page.get_by_role("button", name="Faster", disabled=False)
    take = phone.page.locator(".ride-panel .button-primary[aria-disabled=false]")
    verdict = phone.page.get_by_role("dialog")
    for letter in [*choices, None]:
        expect(faster.or_(take).or_(verdict)).to_be_visible()
        phone.page.keyboard.press("f")
        expect(take if letter else verdict).to_be_visible()
        if letter:
            phone.page.keyboard.press(letter.lower())


def predict(phone, position):
    phone.tap(str(position))
    phone.sees(f"You say rider {position}.")
    ride(phone, "")


def has_stars(phone, stars):
    sheet = phone.page.get_by_role("dialog", name="Solved!")
    expect(sheet.get_by_role("img", name=f"{stars} of 3 stars")).to_be_visible()


def test_a_child_solves_a_puzzle_of_each_stage(new_phone):
    ada = begin(new_phone)
    ada.sees("Solve 4 more in “Who gets the gold?” to open this")
    ada.inspect("path")
    ada.tap("Play puzzle 1")
    predict(ada, 3)
    ada.sees("2 left over, so the gold ring heads for rider 2.")
    ada.inspect("path-wrong")
    ada.tap("Try again")
    predict(ada, 2)
    has_stars(ada, 2)
    ada.tap("Next puzzle")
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
    ada.tap(str(passes_short(setup)))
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
    ride(ada, second)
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


def test_a_double_tap_after_a_lost_answer_costs_one_star(new_phone):
    ada = begin(new_phone)
    ada.tap("Play puzzle 1")
    ada.page.route("**/carousel/mark", lambda route: route.abort())
    ada.tap("3")
    again = ada.button("Try again")
    again.wait_for()
    ada.page.unroute("**/carousel/mark")
    again.evaluate(_TWO_QUICK_CLICKS)
    ada.page.get_by_role("dialog").get_by_role("button", name="Try again").tap()
    predict(ada, 2)
    has_stars(ada, 2)


def test_children_keep_their_own_stars_and_carry_them_in_a_file(new_phone):
    ada = begin(new_phone)
    page = ada.page
    kept = [None, {"name": "Jürgen", "stars": {"predict-4-6-1": 3, "win-4-10-3": 1, "x": "?"}}]
    saved = json.dumps({"version": 1, "children": kept})
    page.evaluate("(saved) => localStorage.setItem('ringtable.path', saved)", saved)
    page.reload()
    ada.tap("Jürgen 4 stars Change rider")
    ada.tap("Add a rider")
    give_name(ada, " JÜRGEN")
    ada.sees("Somebody has that name already")
    give_name(ada, "<b>Bo")
    ada.tap("<b>Bo 0 stars Change rider")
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
    ada.tap("No, keep")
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


def test_the_lesson_leads_from_the_clock_to_the_pass(new_phone):
    ada = new_phone("Ada")
    page = ada.page
    page.goto("/")
    page.get_by_role("link", name="The secret of the gold").tap()
    expect(page.locator(".lesson-asking h3")).to_be_in_viewport(ratio=0.5)
    numbers = page.locator(".lesson-dial text[font-size='22']")
    ada.drag(numbers.nth(2), numbers.nth(6))
    expect(page.get_by_role("textbox", name="Hours")).to_have_value("7")
    page.route("**/carousel/count", lambda route: route.abort())
    ada.set_number("Hours", 25)
    expect(page.locator(".ring-sum")).to_be_hidden()
    page.unroute("**/carousel/count")
    ada.set_number("Hours", 26)
    ada.sees("26 hours = 2 full rotations × 12 on the clock + 2 left over")  # noqa: RUF001
    ada.tap("12")
    ada.sees("Not 12.")
    ada.inspect("lesson-clock")

    for step in range(1, 8):
        expect(page.locator("[aria-current=step]")).to_have_accessible_name(
            re.compile(f"Step {step} of 7")
        )
        if step == 6:
            ada.tap("Pass in rotation 1")
            ada.sees("1 pass moves it on")
            ada.inspect("lesson-pass")
        untried = page.locator(".number-buttons [aria-disabled=false]")
        while untried.count():
            untried.first.tap()
        ada.sees("Yes!")
        ada.tap("Next")
    page.get_by_role("link", name="Try it on the puzzle path").tap()
    ada.sees("Who is riding?")
