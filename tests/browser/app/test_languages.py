"""Which language the page speaks, and which words it fetches for that."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.still


def watch_words(phone):
    """A list that grows by "de-first" or the like with each request for words."""
    fetched = []
    phone.page.on(
        "request", lambda request: fetched.extend(re.findall(r"/words-(\w+-[a-z]+)", request.url))
    )
    return fetched


def test_the_language_follows_the_browser_until_it_is_switched(new_phone):
    ada = new_phone("Ada", locale="de-AT")
    ada.page.goto("/")
    expect(ada.page.locator("html")).to_have_attribute("lang", "de")
    ada.inspect("home-de")
    ada.button("Losspielen").first.tap()
    ada.sees("links von dir")
    ada.photograph("round-de")
    ada.tap("Menü")
    ada.choose("English")
    ada.sees("Left-handed")
    ada.page.reload()
    ada.sees("on your left")
    expect(ada.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize(
    ("locale", "words"),
    [("fr-CA", "Rejoindre"), ("es-MX", "Jugar ya"), ("it-CH", "Gioca ora"), ("pl", "Graj teraz")],
)
def test_each_language_is_found_and_says_that_it_is_model_translated(new_phone, locale, words):
    ada = new_phone("Ada", locale=locale)
    ada.page.goto("/")
    ada.sees(words)
    ada.page.locator(".masthead button").tap()
    ada.sees(f"{locale[:2]}.po")


def test_only_one_language_is_fetched_and_long_texts_only_with_their_page(new_phone):
    ada = new_phone("Ada", locale="de-AT")
    fetched = watch_words(ada)
    ada.page.goto("/")
    ada.sees("Losspielen")
    assert fetched == ["de-first"]
    ada.tap("Lernen")
    ada.page.get_by_role("link", name="Regeln").first.tap()
    ada.sees("Von uns festgelegt")
    ada.photograph("rules-de")
    assert fetched == ["de-first", "de-rest"]

    ada.tap("Einstellungen")
    ada.choose("English")
    ada.sees("Our rulings")
    assert fetched[2:] == ["en-first", "en-rest"]
    fetched.clear()
    ada.page.goto("/")
    ada.sees("Play now")
    assert fetched == ["en-first"]


def test_the_words_are_fetched_without_waiting_for_the_main_script(new_phone):
    ada = new_phone("Ada", locale="de-AT")
    held = []
    ada.page.route("**/index-*.js", lambda route: held.append(route))
    with ada.page.expect_response("**/words-de-first-*.js"):
        ada.page.goto("/", wait_until="commit")
    while not held:
        ada.page.wait_for_timeout(10)
    held[0].continue_()
    ada.sees("Losspielen")


@pytest.mark.parametrize(
    ("part", "message", "button"),
    [("first", "The game has not started", "Try again"), ("rest", "has not arrived", "Reload")],
)
def test_words_that_do_not_arrive_end_in_a_message_and_a_retry(new_phone, part, message, button):
    ada = new_phone("Ada")
    ada.page.route(f"**/words-en-{part}-*.js", lambda route: route.abort())
    ada.page.goto("/fringers/rules")
    ada.sees(message)
    ada.page.unroute(f"**/words-en-{part}-*.js")
    ada.tap(button)
    ada.sees("Our rulings")
    ada.faults[:] = [fault for fault in ada.faults if "/words-en-first" not in fault]
