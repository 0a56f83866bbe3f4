"""The view for a television."""

import pytest
from playwright.sync_api import expect

from ringtable.fringers import parse_move
from tests.browser.app.test_screens import at_every_size
from tests.browser.support.lag import Film
from tests.browser.support.rounds import add_novices, finger, play, rings_on, start_round
from tests.support.deals import stack_the_bag

_CLASHES = """() => {
    const boxes = [...document.querySelectorAll(".hand, .big-middle")]
        .map((part) => part.getBoundingClientRect());
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > innerWidth
        || box.bottom > innerHeight || boxes.some((other) => other !== box && meet(box, other)));
}"""


@pytest.fixture
def television(new_phone):
    def television(host, **settings):
        tv = new_phone("TV", size=(1920, 1080), **settings)
        tv.page.goto(f"{host.page.url}/screen")
        return tv

    return television


@pytest.mark.still
def test_the_lobby_shows_long_names_whole(new_phone, television):
    ada = new_phone("Maximiliane-Theodora")
    ada.host("Fringers")
    add_novices(ada, 9)
    tv = television(ada)
    name = tv.page.locator(".seat .name").first
    expect(name).to_have_text(ada.name)
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert tv.spilling_labels() == []
    tv.photograph("tv-long-names")


@pytest.mark.long
def test_the_big_screen_follows_a_round_from_the_lobby_to_the_result(
    venue, gather, television, monkeypatch
):
    stack_the_bag(monkeypatch, "R/Y/T/P/K RR/Y/T/P/K -/Y/T/P/KK R/Y/T/P/-")
    phones = ada, bo, cy, di = gather("Fringers", "Ada Bo Cy Di")
    tv = television(ada)
    expect(tv.page.locator(".table-code")).to_have_text(ada.page.url[-4:])
    expect(tv.page.locator(".seat .name")).to_have_text(["Ada", "Bo", "Cy", "Di"])
    tv.page.wait_for_function("() => document.querySelector('.invite img').naturalWidth > 0")
    tv.inspect("tv-lobby")
    tv.tap("Sound on")
    expect(tv.button("Sound on")).to_be_hidden()

    start_round(venue, phones)
    expect(tv.page.get_by_role("img", name="Ada is done")).to_be_visible()
    finger(di, 4, 5).tap()
    expect(tv.page.locator("[data-call]")).to_have_attribute("data-call", "4.5K")
    finger(cy, 4, 5).tap()
    expect(tv.page.get_by_role("img", name="Also needed: black")).to_be_visible()
    cheers = Film(tv, "() => document.querySelector('.cheers').textContent")
    ada.tap("Bravo!")
    cheers.until_seen("AdaBravo!")
    tv.inspect("tv-round")

    flights = Film(tv, "() => document.querySelector('.ring-in-air')?.dataset.flying ?? ''")
    play(phones, [parse_move("2.1>3.1")])
    flights.until_seen("R")
    assert rings_on(tv, "Cy's hand") == "R/Y/T/P/KK"

    venue.wait(10)
    bo.tap("Menu")
    bo.tap("Pause")
    tv.sees("Paused")
    expect(tv.page.get_by_role("timer")).to_have_accessible_name(
        "Hourglass: 20 seconds, 3 time-rings left."
    )
    tv.inspect("tv-paused")
    bo.tap("Go on")
    expect(cy.page.get_by_role("dialog")).to_be_hidden()
    play(phones, [parse_move("3.5>4.5")], made=1)
    tv.sees("2 moves in 0:10")
    tv.inspect("tv-won")
    assert len(venue.stored_table().room.members) == 4


@pytest.mark.long
def test_in_a_players_browser_it_shows_no_hidden_card(venue, gather, monkeypatch):
    monkeypatch.setattr("ringtable.fringers.table.play.FringersPlay.has_secrets", True)
    phones = ada, *_ = gather("Fringers", "Ada Bo Cy")
    ada.choose("Medium")
    ada.tap("Invite")
    with ada.page.expect_popup() as opened:
        ada.page.get_by_role("link", name="Big screen").tap()
    ada.tap("Close")
    start_round(venue, phones)
    expect(opened.value.get_by_text("0 moves")).to_be_visible()
    expect(opened.value.locator(".art-card-dots")).to_have_count(3)
    expect(ada.page.locator(".art-card-dots")).to_have_count(1)


@pytest.mark.long
@pytest.mark.parametrize("players", [3, 10])
def test_every_hand_has_room_at_every_size(venue, gather, television, players):
    (ada,) = gather("Fringers", "Maximiliane-Sophie")
    add_novices(ada, players - 1)
    ada.choose("Medium")
    ada.choose("Red")
    ada.choose("Three in a row")
    tv = television(ada, locale="de", color_scheme="dark")
    expect(tv.page.locator(".seat .name")).to_have_count(players)
    for _ in at_every_size(tv, f"tv-lobby-{players}"):
        expect(tv.page.get_by_role("img", name="QR-Code")).to_be_in_viewport(ratio=1)
    start_round(venue, [ada])
    tv.sees("0 Züge")
    for _ in at_every_size(tv, f"tv-round-{players}"):
        tv.page.wait_for_function(f"() => ({_CLASHES})().length === 0")
    assert min(hand.bounding_box()["width"] for hand in tv.page.locator(".hand").all()) > 380
    venue.wait(30)
    tv.sees(f"von {players} Händen richtig")
    expect(tv.page.locator(".scoreboard")).to_be_in_viewport(ratio=1)
    tv.inspect(f"tv-lost-{players}")


@pytest.mark.long
def test_the_big_screen_shows_a_ride(venue, gather, television):
    (ada,) = gather("The Ring Game", "Ada")
    ada.set_number("Positions", 4)
    ada.set_number("Rings", 5)
    ada.choose("Draw cards for positions")
    tv = television(ada)
    ada.tap("Start")
    tv.sees("Ada is choosing")
    expect(tv.page.get_by_role("main").get_by_role("button")).to_have_count(0)
    tv.inspect("tv-ride")
    ada.tap("Take")
    tv.sees("Rings Remaining 4")
    venue.wait(5)
    ada.tap("Take the gold!")
    tv.sees("Ada wins the gold!")
    tv.inspect("tv-gold")


def test_a_big_screen_for_no_table_says_so(new_phone):
    tv = new_phone("TV")
    tv.page.goto("/t/QQQQ/screen")
    tv.sees("No table has that code")
