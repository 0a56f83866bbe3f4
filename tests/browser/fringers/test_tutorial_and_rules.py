"""The tutorial, the rules page, and the tips about new rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.app.test_screens import at_every_size
from tests.browser.support.rounds import finger, hourglass, rings_on, start_round, studies_cut_off

ME, BOLT = 1, 2


def at_step(phone, step):
    expect(phone.page.locator(f'.tutorial[data-step="{step}"]')).to_be_attached()


def link(phone, name):
    return phone.page.get_by_role("link", name=name, exact=True)


def stop_the_clock(phone):
    phone.page.clock.set_fixed_time(1)
    phone.page.clock.pause_at(1)


def after(phone, ms):
    """The page first gets a few frames to start its timers."""
    phone.page.clock.run_for(100)
    phone.page.clock.fast_forward(ms)


def tap_tap(phone, mine, bolts):
    finger(phone, ME, mine).tap()
    finger(phone, BOLT, bolts).tap()


@pytest.mark.long
def test_the_tutorial_is_played_through_its_mistakes_to_a_real_round(new_phone):
    ada = new_phone("Ada")
    ada.page.clock.install()
    ada.page.goto("/")
    ada.open_from_home("Learn", "Learn in a minute")
    expect(finger(ada, ME, 4)).to_be_visible()
    ada.double_tap(ada.button("Next"), between=lambda: at_step(ada, "drag"))
    ada.inspect("tutorial")
    for label in at_every_size(ada, "tutorial"):
        assert ada.fits_the_screen(), label
    ada.page.set_viewport_size({"width": 360, "height": 640})

    tap_tap(ada, 4, 2)
    ada.sees("The card wants that ring on another finger")
    tap_tap(ada, 2, 3)
    ada.sees("Keep that ring for now")
    assert rings_on(ada, "Bolt's hand") == "-/-/-/P/K"
    ada.drag(finger(ada, ME, 4), finger(ada, BOLT, 1))
    at_step(ada, "tap")
    tap_tap(ada, 1, 2)
    at_step(ada, "own")
    ada.page.reload()
    at_step(ada, "own")
    tap_tap(ada, 3, 5)
    ada.sees("Not on the same colour")
    stop_the_clock(ada)
    tap_tap(ada, 3, 1)
    at_step(ada, "travel")
    with studies_cut_off(ada):
        ada.page.clock.resume()
    at_step(ada, "call")
    ada.photograph("tutorial-call")
    stop_the_clock(ada)
    finger(ada, ME, 5).tap()

    at_step(ada, "sand")
    after(ada, 1000)
    expect(hourglass(ada)).to_contain_text("Not yet")
    for _ in range(2):
        hourglass(ada).press("Enter")
    ada.sees("Too early: that leaves only 11 s")
    after(ada, 21_000)
    ada.sees("In a real round you would lose")
    after(ada, 15_000)
    hourglass(ada).tap()
    ada.sees("Well timed! That gives 25 s")
    ada.page.clock.resume()
    tap_tap(ada, 2, 3)
    ada.sees("Now you know Fringers")
    assert rings_on(ada, "Your hand") == rings_on(ada, "Bolt's hand") == "R/Y/T/P/K"
    ada.inspect("tutorial-won")
    ada.tap("Play with bots")
    ada.sees("Get ready")


def test_the_tutorial_shows_every_step_to_one_who_is_stuck(new_phone):
    ada = new_phone("Ada", locale="de", size=(640, 360))
    ada.page.goto("/fringers/tutorial")
    ada.sees("Bolt")
    ada.button("Weiter").focus()
    for step in ["card", "drag", "tap", "own", "colour", "call", "sand", "last"]:
        at_step(ada, step)
        ada.photograph(f"tutorial-de-{step}")
        ada.page.keyboard.press("Enter")
    expect(ada.button("Mit Bots spielen")).to_be_in_viewport(ratio=1)
    ada.photograph("tutorial-de-won")
    ada.tap("Noch mal")
    at_step(ada, "card")


@pytest.mark.still
def test_with_a_mouse_the_tutorial_names_the_keys_and_they_work(browser, venue):
    with browser.new_context(base_url=venue.url) as desktop:
        page = desktop.new_page()
        page.goto("/fringers/tutorial")
        hint = page.locator(".tutorial-keys")
        expect(hint).to_be_visible()
        page.get_by_role("button", name="Next").click()
        for words, keys in [
            ("4 picks the ring up, 1 passes it", "41"),
            ("first 1, then 2", "12"),
            ("press 3", "3"),
            ("that finger's number", "3"),
            ("press 5", "5"),
        ]:
            expect(hint).to_contain_text(words)
            page.keyboard.type(keys)
        expect(hint).to_contain_text("T turns the hourglass")


def test_a_tap_on_next_counts_before_the_hands_have_arrived(new_phone):
    ada = new_phone("Ada")
    ada.page.add_init_script("window.fetch = () => new Promise(() => {})")
    ada.page.goto("/fringers/tutorial")
    ada.tap("Next")
    at_step(ada, "drag")
    expect(ada.page.get_by_role("group", name="Your hand")).to_be_hidden()


@pytest.mark.long
def test_the_rules_have_pictures_and_mark_our_rulings(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/fringers/rules")
    ada.sees("This version is unofficial")
    ada.inspect("rules")
    link(ada, "Bling-Bling").tap()
    chapter = ada.page.get_by_role("region", name="Bling-Bling")
    expect(chapter.get_by_role("figure")).to_have_count(2)
    ada.page.reload()
    expect(chapter.get_by_role("heading", name="Our rulings")).to_be_in_viewport()
    assert len(list(at_every_size(ada, "rules"))) == 4


@pytest.mark.long
def test_a_guest_learns_in_the_lobby_and_is_there_for_the_start(venue, gather):
    ada, ben, cleo = phones = gather("Fringers", "Ada Ben Cleo")
    ben.page.evaluate("scrollTo(0, 0)")
    expect(link(ben, "Rules")).to_be_in_viewport()
    ben.inspect("lobby-guides")
    link(ben, "Rules").tap()
    ben.sees("The goal")
    ben.page.go_back()
    link(ben, "Learn in a minute").tap()
    ben.tap("Leave the lesson")
    link(ben, "Learn in a minute").tap()
    at_step(ben, "card")
    link(cleo, "Rules").tap()
    link(cleo, "Levels").tap()
    ada.sees("Everyone is ready!")
    start_round(venue, phones)
    ada.tap("Menu")
    ada.tap("Stop this game")
    ada.tap("Yes, stop")
    for guest in (ben, cleo):
        guest.sees("How we play")


def test_a_new_rule_is_explained_until_it_has_been_read(new_phone):
    ada = new_phone("Ada")
    ada.host("Fringers")
    tips = ada.page.locator(".rule-tip")
    expect(tips).to_have_count(0)
    ada.choose("Yellow")
    expect(tips).to_contain_text(["the order counts"])
    tips.evaluate("(tip) => tip.scrollIntoView({ block: 'center' })")
    ada.page.wait_for_function("() => JSON.parse(localStorage['ringtable.tips'] ?? '{}').stacks")
    ada.inspect("tip")
    ada.page.reload()
    ada.choose("Red")
    expect(tips).to_contain_text(["crossed-out finger"])
    expect(tips).to_have_count(1)


@pytest.mark.long
def test_a_guest_who_has_not_scrolled_gets_the_tips_in_the_countdown(venue, gather):
    ada, ben, _ = gather("Fringers", "Ada Ben Cleo")
    for option in ("Difficult", "Red", "Bling-Bling"):
        ada.choose(option)
    expect(ben.page.locator(".rule-tip")).to_have_count(3)
    ada.photograph("tips-lobby")
    ada.tap("Start")
    ben.sees("All five rings on one finger")
    ben.sees("pass both ways")
    ben.inspect("tips-countdown")
    assert len(list(at_every_size(ben, "tips-countdown"))) == 4
    venue.wait(3)
    expect(ben.page.locator(".rule-tip")).to_have_count(0)
