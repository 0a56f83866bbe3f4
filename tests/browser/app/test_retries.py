"""Scripts and answers that a cut in the network has kept from coming."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.still


def test_a_page_opened_offline_comes_by_itself_and_a_blocked_one_says_so(new_phone):
    ada = new_phone("Ada")
    page = ada.page
    page.goto("/")
    page.context.set_offline(True)
    ada.button("With friends").first.tap()
    page.get_by_label("Your name").fill("Ada")
    ada.tap("Open the table")
    ada.sees("This device is offline")
    ada.tap("Close")
    expect(page.get_by_text("This device is offline")).to_have_count(0)
    ada.open_puzzles()
    ada.sees("This device is offline")
    ada.photograph("offline")
    banner, corner = page.locator(".notice").bounding_box(), ada.button("Settings").bounding_box()
    assert corner["width"] < banner["x"] < banner["x"] + banner["width"] < corner["x"]
    page.context.set_offline(False)
    ada.sees("Start a streak")

    page.context.set_offline(True)
    ada.tap("Settings")
    ada.choose("Deutsch")
    ada.sees("That language is not on this device yet")
    page.context.set_offline(False)
    ada.choose("Deutsch")
    ada.sees("Starte heute eine Serie")

    page.route("**/assets/LessonPage-*.js", lambda route: route.abort())
    page.goto("/carousel/explorer")
    ada.sees("Ein Teil dieser Seite ist nicht angekommen")
