import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.still

DUEL = "positions=5&rings=18&players=1,3"


def follow(phone, name):
    phone.page.get_by_role("link", name=name).first.tap()


def choose(phone, *moves):
    """Each as soon as it is asked for, with the others' turns skipped."""
    for move in moves:
        button = phone.page.get_by_role("button", name=re.compile(f"^{move}"))
        button.tap()
        expect(phone.button("Faster")).to_be_enabled()
        phone.tap("Faster")


@pytest.mark.long
def test_a_review_finds_the_slip_and_the_ride_is_won_from_there(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/carousel/review?positions=5&rings=18&players=1&choices=TPTT")
    ada.sees("The win slipped away in rotation 3")
    took = ada.page.get_by_role("figure", name="You took")
    expect(took).to_contain_text("8 = 1 × 5 + 3")  # noqa: RUF001
    expect(took).to_contain_text("It needs 2 passes to get to you, but you have only 1 turn")
    expect(ada.page.get_by_role("figure", name="If you pass")).to_contain_text("lands on 5")
    ada.inspect("review")
    follow(ada, "Try again from here")
    ada.sees("Rings Remaining 9")
    choose(ada, "Pass")
    ada.page.reload()
    ada.tap("Start again")
    ada.sees("Rings Remaining 9")
    expect(ada.page).to_have_url(re.compile("tried=TP$"))
    ada.tap("Undo")
    expect(ada.page).to_have_url(re.compile("tried=TPP$"))
    choose(ada, "Pass")
    ada.sees("You win the gold!")
    follow(ada, "Look back at this ride")
    ada.sees("Nothing slipped")

    ada.page.goto(f"/carousel/review?{DUEL}&choices=TTPTPTPPT&name=<b>Al&name=Bo&back=//x")
    ada.sees("<b>Al, the win slipped away in rotation 4")
    ada.sees("you did not claim")
    follow(ada, "Watch every move")
    expect(ada.button("Faster")).to_be_enabled()
    ada.tap("Faster")
    ada.sees("Taker 2 wins")
    expect(ada.page.locator(".ride-art")).to_contain_text("<b>Al")
    ada.tap("Leave the ride")
    ada.choose("Bo")
    ada.page.reload()
    ada.sees("Bo, you never had a sure win")
    follow(ada, "Ride it again")
    ada.sees("Aldebrand")
    expect(ada.page.locator(".ride-art")).to_contain_text("Bo")
    ada.page.goto(f"/carousel/review?{DUEL}&choices=TTPTPTPTT")
    ada.sees("The moves in this link do not fit the ride")


@pytest.mark.long
def test_the_explorer_solves_a_set_up_and_rides_it(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/carousel/explorer?positions=5&rings=many&players=1")
    ada.sees("“rings” must be a whole number from 1 to 200")
    ada.page.goto("/carousel/explorer?positions=4&rings=19&players=1,2")
    ada.sees("Keep the players apart")
    ada.page.get_by_text("Players and rules").tap()
    ada.choose("One")
    ada.sees("11 winning sequences")
    expect(ada.button("19 rings, riding at 1: Rider 1 wins with 2 passes")).to_be_visible()
    ada.inspect("explorer")
    ada.tap("2 rings, riding at 1: Taker 2 wins")
    ada.sees("0 winning sequences")
    expect(ada.page).to_have_url(re.compile(r"positions=4&rings=2&players=1$"))
    ada.page.keyboard.press("ArrowRight")
    ada.page.keyboard.press("Enter")
    ada.sees("Rider 2 wins")

    ada.page.goto("/carousel/explorer?positions=6&rings=18).")
    ada.sees("6 positions · 18 rings · alone at 1")
    ada.page.context.set_offline(True)
    ada.page.get_by_role("textbox", name="Rings").fill("19")
    follow(ada, "Ride it")
    ada.sees("Working it out")
    ada.page.context.set_offline(False)
    ada.sees("Rings Remaining 19")

    ada.page.goto(f"/carousel/explorer?{DUEL}")
    ada.tap("Take, Pass, Pass, Pass")
    expect(ada.button("Faster")).to_be_enabled()
    ada.tap("Faster")
    ada.sees("Rider 1 wins")
    ada.tap("Start again")
    expect(ada.button("Take Wins in 21 turns star on 3")).to_be_enabled()
    ada.page.context.set_offline(True)
    ada.page.get_by_role("button", name="Pass Rider 3 wins").tap()
    expect(ada.page).to_have_url(re.compile("choices=P$"))
    ada.page.context.set_offline(False)
    ada.page.reload()
    expect(ada.page.get_by_role("list", name="The moves so far")).to_contain_text("a mistake")
    expect(ada.page.get_by_role("button", name="Pass Wins")).to_be_enabled()
    assert ada.fits_the_screen()
    ada.inspect("explorer-ride")


@pytest.mark.long
def test_a_question_is_tried_before_its_answer_is_shown(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/carousel/rules).")
    ada.sees("Our rulings")
    ada.page.goto("/carousel/questions#q7")
    question = ada.page.get_by_role("region", name="Why do the toys win?")
    question.get_by_role("link", name="Ride at 3").tap()
    ada.sees("watch your rival's last turn")
    expect(ada.page.locator(".worth-note")).to_have_count(0)
    ada.tap("Show what each move leads to")
    ada.page.reload()
    expect(ada.page.get_by_role("button", name="Take Taker")).to_be_enabled()
    ada.tap("Leave the ride")
    expect(question.get_by_role("heading", level=2)).to_be_in_viewport()
    answer = ada.page.locator(".answer")
    expect(answer).to_be_hidden()
    ada.tap("Show the answer")
    expect(answer.get_by_role("definition")).to_have_text(["0", "48", "33", "15"])
    ada.inspect("questions")
    answer.get_by_role("link").first.tap()
    ada.tap("Leave the ride")
    expect(answer).to_contain_text("whoever is losing")

    ada.page.goto("/carousel/questions?try=6&alone=yes&choices=T")
    ada.sees("How many ways to the gold")
    choose(ada, "Pass")
    ada.sees("Rings Remaining 12")
    ada.page.reload()
    ada.sees("Rings Remaining 12")
    expect(ada.page.locator(".ride-art")).not_to_contain_text("Aldebrand")
    ada.tap("Leave the ride")
    ada.sees("More ways, or fewer?")
    ada.page.go_back()
    ada.sees("Rings Remaining 12")
    # The released address has left no entry of its own.
    ada.page.go_back()
    expect(answer).to_contain_text("whoever is losing")


def test_the_rules_open_in_the_lobby(new_phone):
    ada = new_phone("Ada")
    code = ada.host("The Ring Game")
    follow(ada, "Rules")
    chapter = ada.page.get_by_role("region", name="Good Sportsmanship")
    expect(chapter.get_by_role("heading", name="Our rulings")).to_be_visible()
    expect(chapter.locator(".count-wheel")).to_be_visible()
    ada.inspect("ring-rules")
    follow(ada, f"Back to table {code}")
    expect(ada.button("Start")).to_be_visible()
