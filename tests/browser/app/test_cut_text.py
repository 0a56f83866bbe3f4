"""The tightest screens in every language. tests/engines does the same for all others."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.cut_text import CUT_TEXT, cut_text, in_each_language
from tests.browser.support.gatherings import start
from tests.browser.support.offline import without_the_engine
from tests.browser.support.rounds import add_novices, start_round

pytestmark = pytest.mark.still


def test_the_home_page_a_ride_and_a_big_screen_fit(new_phone):
    ada = new_phone("Ada")
    without_the_engine(ada)
    ada.page.goto("/")
    play = ada.page.locator("main section").last.get_by_role("button").first
    expect(play).to_have_text("Play now")
    for _ in in_each_language(ada.page.evaluate):
        expect(play).to_be_in_viewport(ratio=1)
    assert cut_text(ada) == []
    play.tap()
    ada.sees("take or pass?")
    assert cut_text(ada) == []

    code = start(ada, "class", "Year 4 Kingfishers and Herons, maths set")
    ada.page.goto("/")
    expect(ada.page.get_by_role("button", name="Back to")).to_have_count(2)
    for _ in in_each_language(ada.page.evaluate):
        expect(play).to_be_in_viewport(ratio=1)
    ada.page.goto(f"/g/{code}/screen")
    ada.sees("Come and play")
    for width in 360, 600:
        ada.page.set_viewport_size({"width": width, "height": 640})
        assert cut_text(ada) == []


def test_a_round_of_ten_and_its_menu_fit(venue, gather):
    (ada,) = gather("Fringers", "Ada")
    add_novices(ada, 9)
    start_round(venue, [ada])
    venue.wait(16)
    ada.sees("gives")
    for width, height in (640, 360), (360, 640):
        ada.page.set_viewport_size({"width": width, "height": height})
        assert cut_text(ada) == []
    ada.tap("Menu")
    assert cut_text(ada) == []


BOX = "width: 60px; border: 1px solid"


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<p style="width: 60px; overflow: hidden">Pierścionkami</p>', "cut off"),
        ('<p style="height: 1em; overflow: hidden">Pas<br>encore</p>', "cut off"),
        (f'<p style="{BOX}">Pierścionkami</p>', "out of its box"),
        (f'<p style="{BOX}; overflow-wrap: anywhere">Pierścionkami</p>', "broken in two"),
        ('<p style="margin-left: 330px">Pierścionkami</p>', "off the screen"),
        ('<p>Pas</p><p style="margin-top: -2em">encore</p>', "on “Pas”"),
        (
            '<svg><rect width="80" height="40"/><text y="25">Pierścionkami!</text></svg>',
            "out of its shape",
        ),
    ],
)
def test_each_kind_of_fault_is_found(browser, html, fault):
    with browser.new_page(viewport={"width": 360, "height": 640}) as page:
        page.set_content(html)
        assert [found.split(":")[0] for found in page.evaluate(CUT_TEXT)] == [fault]


def test_a_fault_in_one_language_is_found(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/")
    ada.sees("Play now")
    ada.page.evaluate(
        "document.styleSheets[0].insertRule(':lang(pl) main .button { letter-spacing: 2em }')"
    )
    assert {found.split(",")[0] for found in cut_text(ada)} == {"pl"}
