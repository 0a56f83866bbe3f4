"""The main screens at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.rounds import add_novices, start_round

pytestmark = pytest.mark.still

SIZES = {"phone": (360, 640), "sideways": (640, 360), "tablet": (820, 1180), "tv": (1920, 1080)}


def at_every_size(phone, name):
    for label, (width, height) in SIZES.items():
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise(requestAnimationFrame)")
        phone.photograph(f"{name}-{label}")
        assert phone.page.evaluate("document.documentElement.scrollWidth") == width
        yield label


@pytest.mark.long
@pytest.mark.parametrize("players", [3, 10])
def test_a_round_fits_every_screen(venue, gather, players):
    (ada,) = gather("Fringers", "Ada")
    add_novices(ada, players - 1)
    ada.choose("Difficult")
    ada.choose("Red")
    assert list(at_every_size(ada, f"lobby-{players}")) == list(SIZES)
    start_round(venue, [ada])
    for label in at_every_size(ada, f"round-{players}"):
        assert ada.fits_the_screen(), label
    ada.tap("Menu")
    ada.inspect("menu")
    ada.tap("Close")
    venue.wait(30)
    ada.sees("The sand ran out")
    for _ in at_every_size(ada, f"result-{players}"):
        expect(ada.button("Play again")).to_be_in_viewport()


def test_both_games_can_be_started_from_a_phones_first_screen(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/")
    expect(ada.button("Play now").last).to_be_in_viewport(ratio=1)
    assert list(at_every_size(ada, "home")) == list(SIZES)


def test_an_unknown_page_says_so(new_phone):
    ada = new_phone("Ada", locale="nl-NL")
    ada.page.goto("/fringers/nothing")
    ada.sees("There is no such page")
    ada.inspect("no-such-page")
