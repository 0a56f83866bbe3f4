"""The lesson, from clocks to remainders."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.still

PICTURE = "The picture shows how it goes."


def open_lesson(phone):
    """Returns the steps, as the server has planned them."""
    phone.page.get_by_role("button", name=re.compile("^(Learn|Lernen)$")).tap()
    with phone.page.expect_response("**/carousel/lesson", timeout=15_000) as planned:
        phone.page.get_by_role("link", name=re.compile("secret of the gold|Goldtrick")).tap()
    return planned.value.json()["steps"]


def wrong_answer(step):
    return next(str(number) for number in step["options"] if number != step["answer"])


def await_uncovered(picture, asking):
    picture.page.wait_for_function(
        "([picture, asking]) => picture.getBoundingClientRect().bottom"
        " <= asking.getBoundingClientRect().top",
        arg=[picture.element_handle(), asking.element_handle()],
    )


@pytest.mark.long
def test_the_lesson_leads_from_the_clock_to_the_pass(new_phone):
    ada = new_phone("Ada")
    page = ada.page
    page.goto("/")
    steps = open_lesson(ada)
    numbers = page.locator(".lesson-dial text[font-size='22']")
    ada.drag(numbers.nth(2), numbers.nth(6))
    expect(page.get_by_role("textbox", name="Hours")).to_have_value("7")
    page.context.set_offline(True)
    ada.set_number("Hours", 26)
    expect(page.locator(".ring-sum")).to_be_hidden()
    page.context.set_offline(False)
    ada.sees("26 hours = 2 full rotations × 12 on the clock + 2 left over")  # noqa: RUF001
    ada.tap("12")
    ada.sees("Not 12.")
    ada.inspect("lesson-clock")

    current = page.locator("[aria-current=step]")
    for number, step in enumerate(steps, 1):
        expect(current).to_have_accessible_name(re.compile(f"Step {number} of 7"))
        if number == 2:
            page.context.set_offline(True)
        if number == 3:
            ada.tap(wrong_answer(step))
            message = page.locator(".lesson-wrong")
            expect(message).to_have_text(f"Not {wrong_answer(step)}. Try again!")
            page.context.set_offline(False)
            ada.sees(PICTURE)
            page.reload()
            ada.sees(f"Not {wrong_answer(step)}. {PICTURE}")
        if number == 6:
            ada.tap("Pass in rotation 1")
            ada.sees("1 pass moves it on")
            ada.inspect("lesson-pass")
        ada.double_tap(ada.button(str(step["answer"])), between=lambda: ada.sees("Yes!"))
        ada.double_tap(ada.button("Next"), between=expect(ada.button("Next")).to_be_hidden)
        expect(page.locator(".number-buttons [aria-disabled=true], .lesson-praise")).to_be_hidden()

    ada.sees("Each pass moves the gold on by one rider.")
    ada.inspect("lesson-any-ride")
    ada.tap("Start the lesson again")
    ada.tap("No, go back")
    for number in range(1, 8):
        page.get_by_role("link", name="Next: ").tap()
        expect(current).to_have_accessible_name(re.compile(f"Question {number}"))
    page.get_by_role("link", name="Try it on the puzzle path").tap()
    ada.sees("Who is riding?")
    page.goto("/carousel/lesson")
    ada.sees("Try any ride")
    ada.tap("Start the lesson again")
    ada.tap("Yes, start again")
    expect(page.locator(".number-buttons [aria-disabled=false]")).to_have_count(12)


@pytest.mark.parametrize(("locale", "size"), [("en", (360, 640)), ("de", (375, 553))])
def test_a_small_screen_shows_each_question_and_then_its_picture(new_phone, locale, size):
    ada = new_phone("Ada", size=size, locale=locale)
    page = ada.page
    page.goto("/")
    asking, toy = page.locator(".lesson-asking"), page.locator(".lesson-toy")
    for index, step in enumerate(open_lesson(ada)):
        if index:
            page.locator(".lesson-steps button").nth(index).tap()
        expect(asking).to_be_in_viewport(ratio=1)
        await_uncovered(toy.locator(".lesson-dial, .ring-rows"), asking)
        ada.tap(wrong_answer(step))
        expect(asking).to_contain_text(re.compile("picture|Bild"))
        expect(asking).to_be_in_viewport(ratio=1)
        expect(toy.locator(".lesson-dial, .ring-rows")).to_be_in_viewport(ratio=1)
        await_uncovered(toy, asking)
        ada.photograph(f"lesson-wrong-{locale}-{index + 1}")
