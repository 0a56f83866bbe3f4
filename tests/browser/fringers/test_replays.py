import json

import pytest
from playwright.sync_api import expect

from ringtable.fringers import Pass, read_games, solve
from tests.browser.support.phone import centre
from tests.browser.support.puzzles import has_made, move_rings
from tests.browser.support.rounds import play, rings_on, start_round

pytestmark = pytest.mark.still

# The second move sends a ring away that was right, and it has to go all the way round.
ONE_SLIP = {
    "format": "ringtable-replay",
    "version": 1,
    "level": "easy",
    "hands": ["R/Y/T/P/KR", "R/Y/T/P/K", "-/Y/T/P/K"],
    "cards": ["R/Y/T/P/K"],
    "moves": ["1.5>2.2", "1.3>2.4", "2.2>3.1", "2.4>3.2", "3.2>1.3"],
    "names": ["Ada", "Bo", "<b>Cy</b>"],
}

_COVERED_CARDS = """() => [...document.querySelectorAll(".hand")].flatMap((hand) => {
    const card = hand.querySelector(".card-flip").getBoundingClientRect();
    return [...hand.querySelectorAll(".hand-tag > :not(.unseen)")].filter((label) => {
        const { left, right, top, bottom } = label.getBoundingClientRect();
        const spills = getComputedStyle(label).overflowX === "visible";
        const end = spills ? Math.max(right, left + label.scrollWidth) : right;
        return end > card.left + 1 && left < card.right && bottom > card.top && top < card.bottom;
    }).map((label) => label.textContent);
})"""


def pick_file(phone, content, name="round.json"):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    phone.page.get_by_label("Choose a file").set_input_files(file)


def is_at(phone, move, of):
    slider = phone.page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", f"Move {move} of {of}")


@pytest.mark.long
def test_a_round_has_a_lasting_replay_whose_file_opens_again(gather, venue):
    phones = gather("Fringers", "Ada Bo Cy")
    start_round(venue, phones)
    position = venue.stored_table().play.position
    moves = solve(position, nodes=1).moves[:3]
    play(phones, moves)
    link, phone = f"{phones[0].page.url}/replay/1", phones[2]
    phone.page.goto(link)
    phone.sees("This game is not over yet")
    phone.page.goto(phones[0].page.url)
    phone.page.locator(".round").wait_for()
    venue.run_until(lambda table: table.play.is_over)
    venue.close()
    venue.open()

    phone.page.goto(link)
    phone.tap("Play")
    is_at(phone, 3, of=3)
    phone.page.reload()
    is_at(phone, 3, of=3)
    last = position.play(moves).hands[0]
    assert rings_on(phone, "Ada's hand") == "/".join(stack or "-" for stack in last)
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Download").tap()
    content = download.value.path().read_bytes()
    assert read_games(content) == [(position.deal, moves)]

    phone.page.goto(link.removesuffix("1") + "2")
    phone.sees("There is no replay at this link.")
    phone.page.goto("/fringers/replay")
    pick_file(phone, content)
    phone.tap("To the end")
    phone.sees("Here the sand ran out.")
    phone.tap("Show a win")
    phone.sees("This way takes")
    phone.tap("To the end")
    expect(phone.page.get_by_text("is done")).to_have_count(3)


@pytest.mark.long
def test_the_review_marks_a_slip_shows_a_better_way_and_lets_one_try(new_phone):
    phone = new_phone("Ada")
    phone.page.goto("/fringers/replay")
    pick_file(phone, ONE_SLIP)
    phone.sees("1 slip cost 3 moves.")
    phone.sees("<b>Cy</b>")
    phone.tap("Next slip")
    is_at(phone, 2, of=5)
    phone.sees("A slip! It cost 3 moves. The turquoise ring was already in its place.")
    assert phone.fits_the_screen()
    phone.inspect("replay-slip")

    phone.tap("Better way")
    is_at(phone, 2, of=2)
    assert rings_on(phone, "Cy") == "R/Y/T/P/K"
    phone.photograph("replay-better")
    phone.page.reload()
    is_at(phone, 2, of=2)
    phone.tap("Real game")
    is_at(phone, 2, of=5)
    for key, move in [("End", 5), ("ArrowLeft", 4), ("Home", 0), ("n", 2)]:
        phone.page.keyboard.press(key)
        is_at(phone, move, of=5)

    phone.tap("Try from here")
    expect(phone.page.locator(".puzzle-count")).to_have_text("Moves0Par1")
    expect(phone.button("Undo")).to_be_disabled()
    move_rings(phone, [Pass(1, 3, 2, 4)])
    phone.page.reload()
    has_made(phone, 1)
    phone.page.go_back()
    is_at(phone, 2, of=5)
    phone.sees("A slip!")
    phone.tap("Try from here")
    phone.tap("Undo")
    move_rings(phone, [Pass(2, 2, 3, 1)])
    phone.tap("Back to the replay")
    is_at(phone, 2, of=5)
    step_on = centre(phone.button("Step on"))
    with phone.in_a_hurry():
        for move in (3, 4, 5):
            phone.tap_at(step_on)
            is_at(phone, move, of=5)

    phone.page.get_by_role("slider").fill("4")
    assert rings_on(phone, "Cy") == "R/YT/T/P/K"
    phone.tap("Review")
    phone.inspect("replay-review")
    phone.page.get_by_role("button", name="A slip!").tap()
    is_at(phone, 2, of=5)


def test_a_first_look_shows_its_slips_while_the_review_is_awaited_and_after_it_fails(new_phone):
    phone = new_phone("Ada")
    held = []
    phone.page.route("**/api/studies/fringers/review", lambda route: held.append(route))
    phone.page.goto("/fringers/replay")
    pick_file(phone, ONE_SLIP | {"moves": ["1.3>2.4", "2.4>3.2", "3.2>1.3"] * 100})
    phone.sees("moves. Looking for slips…")
    phone.tap("Next slip")
    phone.sees("The turquoise ring was already in its place.")
    phone.inspect("replay-first-look")
    while not held:
        phone.page.wait_for_timeout(10)
    held.pop().fulfill(status=400, json={"type": "refused", "reason": "malformed", "detail": ""})
    phone.page.unroute("**/api/studies/fringers/review")
    phone.tap("Review")
    phone.sees("The review did not come.")
    expect(phone.page.get_by_role("button", name="A slip!").first).to_be_attached()
    phone.tap("Try again")
    phone.sees("100 slips cost 300 moves.")


def test_a_long_list_of_moves_leaves_a_tablet_its_board(new_phone):
    tablet = new_phone("Ada", size=(768, 1024))
    tablet.page.goto("/fringers/replay")
    pick_file(tablet, ONE_SLIP | {"moves": ["1.3>2.4", "2.4>3.2", "3.2>1.3"] * 10})
    tablet.sees("10 slips cost 30 moves.")
    assert tablet.page.get_by_role("group", name="Ada").bounding_box()["width"] > 250
    tablet.inspect("replay-tablet")


def test_files_that_are_bad_or_hold_several_rounds_are_explained(new_phone, tmp_path):
    phone = new_phone("Ada")
    phone.page.goto("/fringers/replay")
    # By its path, because Playwright takes many seconds to hand over this many bytes.
    (huge := tmp_path / "huge.json").write_bytes(b" " * (32 * 2**20 + 1))
    phone.page.get_by_label("Choose a file").set_input_files(huge)
    phone.sees("too big")
    for content, message in [
        (b"", "This file is not a replay"),
        (ONE_SLIP | {"version": 2}, "from a newer Ringtable"),
        (ONE_SLIP | {"hands": ["R"] * 3}, "hand 1 has 1 finger"),
        (ONE_SLIP | {"times": ["1", "2", "soon", "4", "5"]}, "time 3 must be seconds"),
        (ONE_SLIP | {"moves": ["1.5>2.2", "1.1>3.1"]}, "stops before move 2"),
    ]:
        pick_file(phone, content)
        phone.sees(message)
    phone.inspect("replay-file")

    pick_file(phone, json.dumps([ONE_SLIP | {"moves": []}, ONE_SLIP]).encode("utf-16"))
    phone.page.get_by_role("textbox", name="Round").fill("2")
    phone.tap("Watch")
    is_at(phone, 0, of=5)
    phone.page.go_back()
    expect(phone.button("Round (1 to 2): more")).to_be_disabled()

    pick_file(phone, ONE_SLIP | {"moves": ["1.5>2.2"], "outcome": "lost"})
    phone.sees("No slips found, but the sand ran out.")
    phone.page.goto("/fringers/replay?round=elsewhere")
    phone.sees("not on this device")


def test_long_names_and_ten_hands_cover_no_card_and_no_button(new_phone):
    def covered_cards():
        return phone.page.evaluate(_COVERED_CARDS)

    phone = new_phone("Ada")
    ten = ONE_SLIP | {"hands": ["Y/R/T/P/K"] * 10, "moves": [], "names": None}
    long_names = [f"Maximiliane-Jolanda{seat}" for seat in range(10)]
    phone.page.goto("/fringers/replay")
    for look, content in [("numbers", ten), ("names", ten | {"names": long_names})]:
        pick_file(phone, content, name=f"{'W' * 41}.json")
        expect(phone.page.get_by_role("group")).to_have_count(10)
        phone.photograph(f"replay-ten-{look}")
        assert phone.fits_the_screen()
        assert covered_cards() == []
        phone.tap("Try from here")
        has_made(phone, 0)
        expect(phone.page.get_by_role("group")).to_have_count(3)
        phone.photograph(f"replay-try-{look}")
        assert covered_cards() == []
        phone.page.goto("/fringers/replay")
