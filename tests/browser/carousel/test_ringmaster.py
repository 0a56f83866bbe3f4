import pytest
from playwright.sync_api import expect

from ringtable.carousel.setup import STARTER_KITS
from tests.browser.support.cut_text import cut_text

pytestmark = pytest.mark.still


def set_up(new_phone):
    phone = new_phone("Mum")
    phone.page.goto("/")
    phone.open_from_home("Teach", "Ringmaster")
    phone.page.get_by_label("Name of child 1").fill("Ada")
    phone.choose("Step by step")
    return phone


def play(phone, buttons):
    for button in buttons.split(", "):
        phone.tap(button)


def tally(phone):
    return expect(phone.page.get_by_role("list", name="Gold rings"))


def carousel_on_short_screens(phone):
    """Its heights. Everything fits on each of them, and the panel's content lies beside it."""
    heights = []
    for width, height in ((375, 553), (667, 331), (360, 640)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.fits_the_screen()
        art = phone.page.locator(".ride-stage").bounding_box()
        top = phone.page.locator(".ride-panel > *").first.bounding_box()
        assert top["y"] >= art["y"] + art["height"] or top["x"] >= art["x"] + art["width"]
        heights.append(art["height"])
    return heights


def test_a_fair_ride_is_set_up_and_its_positions_are_drawn(new_phone):
    phone = set_up(new_phone)
    kits = phone.page.get_by_role("group", name="Starter kits").get_by_role("button")
    labels = [kit.get_attribute("aria-label") for kit in kits.all()]
    assert labels == [f"{positions} positions, {rings} rings" for positions, rings in STARTER_KITS]
    phone.tap("Fair ride")
    phone.sees("rings on 4 positions.")
    phone.sees("A player can win this ride.")
    phone.page.get_by_text("Rules and star").tap()
    phone.choose("Limit the ride")
    phone.set_number("Rotations", 2)
    phone.page.get_by_text("Rules and star").tap()
    phone.sees("The ride stops after 2 rotations, before the gold comes.")
    phone.photograph("ringmaster-short-ride")
    phone.tap("6 positions, 20 rings")
    expect(phone.button("No limit")).to_be_hidden()
    phone.page.get_by_role("radiogroup", name="Character of child 2").get_by_label("Dragon").tap()
    phone.sees("of the 9 seatings")
    phone.inspect("ringmaster-set-up")

    phone.tap("Draw cards")
    phone.sees("Ada, pick a card!")
    phone.tap("Card 3, face down")
    phone.sees("are taken away. Dragon, pick a card!")
    face_down = phone.page.get_by_role("button", name="face down")
    expect(face_down).to_have_count(3)
    phone.inspect("ringmaster-draw")
    assert phone.fits_the_screen()
    face_down.last.tap()
    phone.tap("All aboard!")
    phone.sees("Rings Remaining 20")

    # The set-up outlasts damage to a part of it, and one that cannot be ridden ends no ride.
    phone.page.evaluate(
        """() => {
            const plan = JSON.parse(localStorage["ringtable.ringmaster"]);
            Object.assign(plan.options, { looks: 7, places: [2, 3] });
            localStorage["ringtable.ringmaster"] = JSON.stringify(plan);
        }"""
    )
    phone.page.goto("/carousel/ringmaster")
    expect(phone.page.get_by_label("Name of child 1")).to_have_value("Ada")
    phone.tap("Start the ride")
    phone.sees("Keep the players apart")
    phone.page.get_by_role("link", name="Back to the ride").tap()
    phone.sees("Rings Remaining 20")


def test_twelve_markers_and_the_tools_leave_room_for_the_carousel(new_phone):
    phone = set_up(new_phone)
    phone.choose("Work it out")
    phone.set_number("Positions", 12)
    phone.choose("Draw cards for positions")
    phone.tap("Start the ride")
    phone.button("Marker on 12").wait_for()
    assert phone.fits_the_screen()
    assert phone.page.locator(".ride-stage").bounding_box()["height"] > 240
    assert cut_text(phone) == []


@pytest.mark.long
def test_the_ringmaster_runs_two_rides_with_a_big_screen(venue, new_phone):
    phone = set_up(new_phone)
    phone.page.get_by_label("Name of child 2").fill("Bo")
    phone.set_number("Rings", 5)
    phone.choose("Draw cards for positions")
    phone.tap("Start the ride")
    phone.tap("Menu")
    tv = new_phone("TV", size=(1920, 1080))
    tv.page.goto(phone.page.get_by_role("link", name="Big screen").get_attribute("href"))
    phone.tap("Close")
    tv.sees("Current Winning Position: 1")
    phone.tap("Star")
    expect(tv.page.get_by_text("Current Winning Position")).to_have_count(0)
    phone.tap("Peek")
    phone.sees("Ada, at position 1, with best play from here. Ada should take now.")
    expect(tv.page.get_by_text("best play")).to_have_count(0)
    phone.tap("Close")

    phone.tap("Take")
    phone.button("Claim Ada").wait_for()
    before = carousel_on_short_screens(phone)
    phone.tap("Claim Ada")
    expect(phone.page.get_by_role("log")).to_contain_text("Rider 1 takes. 4 rings left.")
    for screen in (phone, tv):
        expect(screen.page.get_by_role("figure")).to_contain_text("Ada claims. Right!")
        expect(screen.page.get_by_role("figure").locator("i")).to_have_text(list("1234"))
    phone.inspect("ringmaster-claim")
    assert phone.fits_the_screen()
    for height, height_before in zip(carousel_on_short_screens(phone), before, strict=True):
        assert height > 0.95 * height_before
    drawing = tv.page.locator(".ride-art").bounding_box()
    assert drawing["y"] + drawing["height"] <= 1080

    venue.close()
    venue.open()
    phone.page.reload()
    play(phone, "Next, Take, Next, Take the gold!")
    tally(phone).to_contain_text("Ada1Bo0")
    phone.double_tap(phone.button("Swap places and ride"), lambda: phone.sees("Bo, take or pass?"))
    play(phone, "Take, Ride on, Next, Take, Next, Take the gold!")
    tally(tv).to_contain_text("Ada1Bo½")
    phone.inspect("ringmaster-result")
    phone.page.get_by_role("link", name="Why?").tap()
    phone.page.wait_for_url("**/carousel/review?*choices=TT&*")
    phone.choose("Bo")
    phone.sees("Bo, you won, but only half a ring")
    expect(phone.page.locator(".ride-review")).to_contain_text("Bo wins the gold!")
    assert "looks=" in phone.page.url
    phone.photograph("ringmaster-why")
    phone.tap("Back")
    phone.sees("Bo wins the gold!")
    phone.page.keyboard.press("u")
    tv.sees("Rings Remaining 1")
    tally(tv).to_contain_text("Ada1Bo0")

    # A ride under way ends only after a question, and the tally follows the names.
    phone.page.goto("/carousel/ringmaster")
    phone.page.get_by_label("Name of child 1").fill("Cy")
    phone.tap("Start the ride")
    phone.sees("The ride that is under way ends. The gold rings are counted from zero again.")
    phone.inspect("ringmaster-question")
    phone.tap("No, go back")
    phone.page.get_by_label("Name of child 1").fill("Bo")
    phone.page.get_by_label("Name of child 2").fill("ADA")
    for size in (2, 4):
        phone.set_number("Positions", size)
    phone.tap("Start the ride")
    phone.tap("Yes, new ride")
    phone.sees("Bo, take or pass?")
    tally(tv).to_contain_text("Bo0ADA1")

    tv.page.goto(tv.page.url.removesuffix("/screen"))
    tv.tap("I already have a seat here")
    tv.page.get_by_role("button", name="I am").tap()
    phone.tap("Menu")
    phone.tap("Yes, it does")
    tv.button("Take").wait_for()
