import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from ringtable.fringers import Pass, ToTimer
from ringtable.fringers.daily import daily_puzzle
from ringtable.fringers.studies.position import WrittenGame
from tests.browser.support.phone import centre
from tests.browser.support.puzzles import has_made, linked_position, move_rings
from tests.browser.support.rounds import finger, make_move, rings_on

pytestmark = pytest.mark.still

TWO_MOVES = "/fringers/puzzle?hands=R/Y/T/P/KR,R/Y/T/P/K,-/Y/T/P/K&cards=R/Y/T/P/K&level=easy"
MONDAY = date(2030, 1, 7)


def test_a_puzzle_is_solved_with_undo_a_hint_and_a_reload(new_phone):
    phone = new_phone("Ada")
    phone.page.goto(TWO_MOVES)
    expect(phone.page.locator(".puzzle-count")).to_have_text("Moves0Par2")
    assert phone.fits_the_screen()
    phone.inspect("puzzle")

    finger(phone, 1, 5).tap()
    finger(phone, 2, 1).tap()
    phone.sees("Not on the same colour")
    move_rings(phone, [Pass(1, 2, 2, 1), Pass(2, 3, 3, 1)])
    phone.tap("Undo")
    has_made(phone, 1)
    phone.page.reload()
    has_made(phone, 1)
    assert [rings_on(phone, f"Hand {seat}") for seat in (2, 3)] == ["RY/Y/T/P/K", "-/Y/T/P/K"]
    phone.tap("Start over")
    has_made(phone, 0)
    phone.sees("Undo brings your moves back")
    phone.page.reload()
    phone.double_tap(phone.button("Undo"), between=lambda: has_made(phone, 1))
    phone.tap("Start over")
    has_made(phone, 0)

    phone.tap("Hint")
    phone.page.locator("[data-lit]").tap()
    has_made(phone, 1)
    phone.tap("Hint")
    phone.page.locator("[data-lit]").tap()
    phone.sees("2 moves, 2 hints")
    phone.sees("nobody can do it in fewer. You matched it!")
    expect(phone.page.get_by_role("img", name="1 of 3 stars")).to_be_visible()
    phone.sees("two stars at most")
    phone.inspect("puzzle-solved")

    phone.double_tap(phone.button("Next puzzle"), between=lambda: has_made(phone, 0))
    expect(phone.page.locator("[data-drop][aria-pressed=true]")).to_have_count(0)
    assert linked_position(phone).deal.players == 3
    assert not phone.page.url.endswith(TWO_MOVES)


@pytest.mark.long
def test_ten_hands_fit_a_small_phone_and_the_link_holds_the_deal(new_phone):
    phone, friend = new_phone("Ada"), new_phone("Bo", size=(1920, 1080))
    phone.page.add_init_script("Math.random = () => 0.5")
    phone.page.goto("/")
    phone.open_puzzles()
    phone.page.get_by_text("Deal your own").tap()
    expect(phone.page.get_by_role("textbox", name="Hands")).to_be_visible()
    phone.inspect("puzzle-setup")
    phone.set_number("Hands", 10)
    for choice in ("Medium", "Red", "Bling-Bling"):
        phone.choose(choice)
    dealing = []
    phone.page.route("**/fringers/puzzle", lambda route: dealing.append(route))
    busy = expect(phone.button("Deal"))
    phone.double_tap(phone.button("Deal"), lambda: busy.to_have_attribute("aria-busy", "true"))
    phone.page.evaluate("fetch('/healthz').then(() => null)")
    (request,) = dealing
    request.continue_()
    phone.sees("Best known")
    assert phone.fits_the_screen()
    phone.inspect("puzzle-ten")
    position = linked_position(phone)
    deal = position.deal
    assert (deal.players, deal.level, deal.card(1).colour) == (10, "medium", "red")
    assert "*" in phone.page.url

    phone.page.get_by_role("button", name="Hand 10").tap()
    expect(phone.page.get_by_role("group")).to_have_count(3)
    # Hand 1 is at the edge now, so picking its ring up has to bring hand 2 into view.
    expect(finger(phone, 2, 1)).to_be_hidden()
    passes = (move for move in position.legal_moves() if (move.giver, move.receiver) == (1, 2))
    move = next(move for move in passes if move.finger != move.target)
    source = finger(phone, 1, move.finger)
    spot = centre(source)
    with phone.in_a_hurry():
        phone.tap_at(spot)
        expect(finger(phone, 2, 1)).to_be_visible()
        # Hand 2 is under that spot now, and takes no part in a double tap.
        phone.tap_at(spot)
        expect(source).to_have_attribute("aria-pressed", "true")
        phone.tap_at(centre(finger(phone, 2, move.target)))
        has_made(phone, 1)

    phone.tap("Share this puzzle")
    friend.page.goto(phone.page.get_by_role("textbox", name="Link").input_value())
    expect(friend.page.get_by_role("group")).to_have_count(10)
    assert rings_on(friend, "Hand 7") == "/".join(stack or "-" for stack in deal.hands[6])


def test_keys_alone_solve_a_puzzle_and_the_glitter_ring_ends_it(new_phone):
    phone = new_phone("Ada")
    phone.page.goto(TWO_MOVES.replace("-/Y", "-/Y*"))
    has_made(phone, 0)
    for made, keys in [(1, "5 3"), (0, "u"), (1, "5 2"), (2, "ArrowDown 2 1")]:
        for key in keys.split():
            phone.page.keyboard.press(key)
        has_made(phone, made)
    expect(phone.page.get_by_role("log")).to_contain_text("Hand 2 passes red to Hand 3: Thumb.")
    expect(phone.page.locator(".puzzle-cue")).to_have_text("Put the glitter ring on the hourglass!")
    phone.photograph("puzzle-glitter")
    move_rings(phone, [ToTimer(3, 2)], made=2)
    phone.sees("3 moves, no hints")


def test_a_broken_link_says_what_is_wrong(new_phone):
    phone = new_phone("Ada")
    phone.page.goto(TWO_MOVES.replace("R/Y/T/P/KR", "R/Y/T/P"))
    phone.sees("This link holds no puzzle")
    phone.sees("hand 1 has 4 fingers")
    phone.page.goto(TWO_MOVES.removesuffix("sy"))
    expect(phone.page.get_by_role("alert")).to_have_text(re.compile(r"medium or difficult\.$"))
    phone.page.goto(f"{TWO_MOVES}).")
    has_made(phone, 0)
    too_fast = {"reason": "too-fast", "detail": ""}
    phone.page.route("**/api/studies/**", lambda route: route.fulfill(status=429, json=too_fast))
    for sound_link in "/fringers/table?1", TWO_MOVES:
        phone.page.goto(sound_link)
        phone.sees("computer is busy. Trying again")
    phone.page.unroute("**/api/studies/**")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    has_made(phone, 0)


@pytest.mark.long
def test_each_unfinished_puzzle_is_kept_and_listed_and_two_tabs_follow_each_other(new_phone):
    phone = new_phone("Ada")
    phone.page.goto(TWO_MOVES)
    other = phone.another_tab(TWO_MOVES)
    move_rings(other, [Pass(1, 5, 2, 2)])
    move_rings(phone, [Pass(1, 1, 2, 3)], made=1)
    has_made(other, 2)
    other.tap("Undo")
    has_made(phone, 1)

    other.page.goto(TWO_MOVES.replace("-/Y", "-/Y*"))
    move_rings(other, [Pass(1, 5, 2, 2)])
    phone.tap("Back")
    phone.page.get_by_text("Go on with a puzzle (2)").tap()
    phone.inspect("puzzle-unfinished")
    phone.page.get_by_role("button", name="Throw away").first.tap()
    phone.tap("Yes, throw it away")

    too_hard = {"reason": "took-too-long", "detail": ""}
    phone.page.route("**/fringers/way", lambda route: route.fulfill(status=400, json=too_hard))
    phone.page.get_by_role("link", name="3 hands").tap()
    move_rings(phone, [Pass(2, 2, 3, 1)], made=1)
    phone.sees("did not find the shortest way")
    phone.page.unroute("**/fringers/way")
    phone.tap("Look again")
    phone.sees("You matched it!")
    phone.tap("Choose a puzzle")
    phone.sees("Deal your own")
    expect(phone.page.get_by_text("Go on with a puzzle")).to_have_count(0)


def test_the_daily_board_takes_no_tap_meant_for_play_and_back_leads_to_its_page(new_phone):
    phone = new_phone("Ada", timezone_id="UTC")
    phone.page.clock.set_fixed_time(datetime(2030, 1, 7, 12, tzinfo=UTC))
    phone.page.goto("/fringers/daily")
    expect(phone.page.locator(".daily")).to_contain_text("Easy · Green · Par")
    phone.double_tap(phone.button("Play"), between=lambda: finger(phone, 1, 1).wait_for())
    expect(phone.page.locator("[data-drop][aria-pressed=true]")).to_have_count(0)
    phone.page.go_back()
    expect(phone.button("Play")).to_be_visible()


@pytest.mark.long
def test_the_daily_puzzle_extends_a_streak_and_gives_a_result_to_share(new_phone, venue):
    # At this hour it is Monday already in Auckland.
    phone = new_phone("Ada", timezone_id="Pacific/Auckland")
    phone.page.clock.set_fixed_time(datetime(2030, 1, 6, 20, tzinfo=UTC))
    phone.page.goto("/fringers/daily")
    solved = {"moves": 30, "par": 25, "hints": 0}
    diary = {"version": 1, "2030-01-06": solved, "2030-01-05": "damaged", "2030-01-04": solved}
    phone.page.evaluate("(diary) => localStorage['ringtable.daily'] = diary", json.dumps(diary))
    phone.page.reload()
    phone.sees("Streak: 1 day")
    phone.inspect("daily")

    solution = daily_puzzle(MONDAY).solution
    phone.tap("Play")
    move_rings(phone, solution)
    phone.tap("Choose a puzzle")
    phone.page.reload()
    phone.tap("Share my result")
    expect(phone.page.get_by_label("Your result")).to_have_value(
        f"Fringers puzzle 2030-01-07\n★★★ {len(solution)} moves, no hints\n"
        f"Par {len(solution)} · Streak: 2 days\n{venue.url}/fringers/daily"
    )
    phone.inspect("daily-solved")

    # The solved board stays on the screen for two nights.
    phone.page.go_back()
    phone.sees("Solved!")
    phone.page.clock.set_fixed_time(datetime(2030, 1, 8, 20, tzinfo=UTC))
    phone.sees("Wednesday, January 9")
    phone.sees("Start a streak today!")

    # As if another tab had solved Tuesday.
    diary = json.loads(phone.page.evaluate("localStorage['ringtable.daily']"))
    diary |= {"2030-01-08": solved}
    phone.page.evaluate("(diary) => localStorage['ringtable.daily'] = diary", json.dumps(diary))
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Streak: 3 days")


def test_a_daily_puzzle_under_way_outlasts_midnight_and_a_win_without_network_counts(new_phone):
    phone = new_phone("Ada", timezone_id="UTC")
    dealt, (*earlier, last_but_one, last) = daily_puzzle(MONDAY)
    played = WrittenGame.of(dealt, earlier)
    deal = f"?hands={','.join(played.hands)}&cards={','.join(played.cards)}&level=easy"
    attempt = json.dumps({"version": 1, "deal": deal, "moves": played.moves, "hints": 0})
    phone.page.clock.set_fixed_time(datetime(2030, 1, 7, 23, 58, tzinfo=UTC))
    phone.page.goto("/")
    phone.page.evaluate("(saved) => localStorage['ringtable.daily-attempt'] = saved", attempt)
    phone.page.goto("/fringers/daily")
    phone.tap("Go on")
    move_rings(phone, [last_but_one], made=len(earlier))

    phone.page.clock.set_fixed_time(datetime(2030, 1, 8, 0, 2, tzinfo=UTC))
    phone.page.reload()
    phone.sees("Monday's puzzle")
    phone.tap("Back")
    phone.sees("Tuesday, January 8")
    expect(phone.button("Finish yesterday's puzzle")).to_be_visible()
    phone.photograph("daily-yesterday")
    phone.tap("Finish yesterday's puzzle")
    has_made(phone, len(earlier) + 1)

    phone.page.route("**/api/studies/**", lambda route: route.abort())
    make_move(phone, last, by_taps=True)
    phone.page.goto("/")
    phone.page.unroute("**/api/studies/**")
    phone.page.goto("/fringers/daily")
    phone.sees("Streak: 1 day")
    expect(phone.button("Finish yesterday's puzzle")).to_be_hidden()


def test_the_path_teaches_an_idea_reviews_the_attempt_and_leads_on(new_phone):
    phone = new_phone("Ada")
    phone.page.goto("/fringers/puzzle")
    phone.sees("Puzzle path")
    phone.inspect("puzzle-menu")
    phone.tap("Start with two moves")
    phone.sees("Rings go only to the next hand")
    phone.inspect("path-idea")
    phone.tap("Got it!")
    assert phone.fits_the_screen()
    once_more_round = [Pass(1, 5, 2, 1), Pass(2, 1, 3, 1), Pass(3, 1, 1, 1), Pass(1, 1, 2, 1)]
    move_rings(phone, [*once_more_round, Pass(2, 1, 3, 5)])

    phone.tap("Review")
    phone.sees("1 slip cost 3 moves")
    phone.page.reload()
    phone.tap("Next slip")
    phone.tap("Try from here")
    move_rings(phone, [Pass(2, 1, 3, 5)])
    phone.tap("Back to the replay")
    phone.sees("It cost 3 moves")
    phone.tap("Back")
    phone.sees("5 moves, no hints")
    phone.tap("Next puzzle")
    phone.sees("Puzzle 2 of 6")
    phone.tap("Back")
    expect(phone.page.get_by_role("link", name="Pass it on 1 2 of 3 stars")).to_be_visible()

    # A review's link, where there is no such attempt.
    phone.page.goto("/fringers/puzzle?path=relay-2&view=review")
    expect(phone.page).to_have_url(re.compile("path=relay-2$"))
    has_made(phone, 0)


@pytest.mark.long
def test_a_past_day_earns_stars_but_no_streak(new_phone):
    phone = new_phone("Ada", timezone_id="UTC")
    phone.page.clock.set_fixed_time(datetime(2030, 1, 8, 12, tzinfo=UTC))
    phone.page.goto("/fringers/daily?play=2030-01-09")
    phone.tap("Past days")
    expect(phone.button("Month after")).to_be_disabled()
    expect(phone.page.get_by_role("dialog").get_by_role("link")).to_have_count(8)
    phone.page.get_by_role("link", name="Monday, January 7").tap()
    first, *rest = daily_puzzle(MONDAY).solution
    move_rings(phone, [first])
    phone.page.goto("/fringers/puzzle")
    phone.page.get_by_text("Go on with a puzzle (1)").tap()
    phone.page.get_by_role("link", name="Monday, January 7").tap()
    move_rings(phone, rest, made=1)
    phone.tap("Choose a puzzle")
    expect(phone.page.get_by_role("link", name="January 7 3 of 3 stars")).to_be_visible()
    phone.inspect("daily-archive")
    phone.tap("Close")
    phone.sees("Start a streak today!")
