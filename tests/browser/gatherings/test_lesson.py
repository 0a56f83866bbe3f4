"""A whole lesson: the teacher's laptop and phone, the projector and an iPad among 34 scripts."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.gatherings import IPAD, LAPTOP, PROJECTOR, Crowd, start
from tests.support.gatherings import NAMES, right_answer, right_number

pytestmark = [pytest.mark.long, pytest.mark.still]

ROSTER = "No.\tSurname\tFirst name\tE-mail\r\n" + "".join(
    f"{number}\tFamily{chr(96 + number % 26 + 1)}\t{name}\tchild{number}@school.example\r\n"
    for number, name in enumerate(NAMES, 1)
)


class Lesson:
    def __init__(self, venue, new_phone):
        self.venue = venue
        self.teacher = new_phone("Teacher", size=LAPTOP)
        self.code = start(self.teacher, "class", "Year 4 maths", ROSTER)
        self.wall = new_phone("Projector", size=PROJECTOR)
        self.wall.page.goto(f"/g/{self.code}/screen")
        self.ada = new_phone("Ada", size=IPAD)
        self.crowd = Crowd(venue, self.code)

    def card(self, name):
        return self.teacher.page.locator(".child-card").filter(has_text=re.compile(f"^{name}"))

    def next(self, title):
        self.teacher.page.get_by_role("button", name=re.compile(rf"Next: \d. {title}")).tap()

    def answer_question(self, said):
        """`said` gives each scripted child's number, from their place and the right one."""

        async def answer(place, member):
            number = said(place, right_number(member.activity["tasks"][0]))
            assert (await member.answer(number=number))["type"] == "done"

        self.crowd.each(answer)

    def reveal(self):
        self.teacher.tap("Show the spread")
        expect(self.wall.page.locator(".spread")).to_be_visible()
        self.teacher.tap("Draw the count")
        expect(self.wall.page.locator(".ring-sum")).to_be_visible()

    def solve_set(self):
        async def solve(_, member):
            for number, task in enumerate(member.activity["tasks"]):
                await member.answer(number, **right_answer(task))

        self.crowd.each(solve)

    def shows_no_names(self):
        text = self.wall.page.locator("body").text_content()
        assert [name for name in NAMES if re.search(rf"\b{name}\b", text)] == []


def test_the_45_minute_lesson_from_the_home_page_to_the_spreadsheet(venue, new_phone):
    lesson = Lesson(venue, new_phone)
    for phase in (come_in, ride, predict, name_it, passing, pairs, prove_it, look_back):
        phase(lesson, lesson.teacher, lesson.wall, lesson.ada)
    on_the_teachers_phone(lesson, new_phone("Her phone"))
    download_results(lesson.teacher)


def come_in(lesson, teacher, wall, ada):
    ada.page.goto("/")
    ada.page.get_by_label("Code", exact=True).fill(lesson.code.lower())
    ada.tap("Join")
    ada.sees("Tap your name")
    ada.inspect("class-roster")
    ada.tap("Ada")
    ada.sees("You're in!")
    ada.inspect("class-waiting")
    lesson.crowd.join(NAMES[1:])
    teacher.sees("35 of 35 here")
    wall.sees("35 here")
    teacher.inspect("board-lobby")
    wall.inspect("projector-lobby")
    lesson.shows_no_names()


def ride(lesson, teacher, wall, ada):
    teacher.tap("The 45-minute lesson")
    teacher.inspect("board-lesson-steps")
    teacher.page.get_by_role("button", name="1. Ride").tap()
    ada.sees("4 riders, 19 rings.")
    ada.tap("1")
    ada.sees("You said 1.")
    ada.tap("4")
    ada.sees("You said 4.")
    ada.inspect("child-question")
    lesson.answer_question(lambda place, right: [right, right, 4, right, 2, 1][place % 6])
    wall.sees("35 of 35 have answered")
    expect(wall.page.locator(".spread")).to_be_hidden()
    wall.inspect("projector-question")
    expect(lesson.card("Ada")).to_contain_text("Quotient, not remainder")
    teacher.sees("Go over next: Quotient, not remainder (7 children).")
    teacher.inspect("board-question")
    lesson.reveal()
    ada.sees("You said 4. It is 3.")
    expect(wall.page.locator(".spread .spread-bar")).to_have_text(["5", "5", "18", "7"])
    wall.inspect("projector-count")
    ada.inspect("child-count")
    lesson.shows_no_names()


def predict(lesson, teacher, wall, ada):
    lesson.next("Predict")
    ada.sees("4 riders, 5 rings.")
    ada.inspect("child-puzzle")
    for guess in "23":
        ada.tap(guess)
        ada.tap("Faster")
        ada.tap("Try again")
    expect(lesson.card("Ada")).to_contain_text("Stuck")

    async def work(place, member):
        for number, task in enumerate(member.activity["tasks"][: place % 8]):
            if (place + number) % 5 == 0:
                await member.answer(
                    number, number=right_number(task) % 4 + 1, rides=[task["taking"]]
                )
            await member.answer(number, **right_answer(task))

    lesson.crowd.each(work)
    wall.sees("8 of 35 have finished")
    teacher.sees("Stuck: Ada")
    teacher.inspect("board-set")
    lesson.card("Ada").tap()
    expect(teacher.page.locator(".child-answers p")).to_have_text(
        [re.compile("2.*Off by one"), re.compile("3.*Wrong")]
    )
    teacher.inspect("board-child")
    teacher.tap("Close")
    ada.page.reload()
    ada.tap("1")
    ada.tap("Faster")
    ada.tap("Next puzzle")
    ada.sees("4 riders, 13 rings.")
    expect(lesson.card("Ada").get_by_role("img").first).to_have_accessible_name(
        "Right after a mistake"
    )

    teacher.tap("Pause all")
    ada.sees("Eyes to the front")
    ada.inspect("child-paused")
    teacher.tap("Carry on")
    ada.sees("4 riders, 13 rings.")


def name_it(lesson, teacher, wall, ada):
    lesson.next("Name it")
    ada.sees("100 rings")
    ada.tap("4")
    lesson.answer_question(lambda place, right: right if place % 3 else 1)
    teacher.sees("Go over next: No remainder taken for position 1 (12 children).")
    lesson.reveal()
    ada.sees("Yes, 4 is right!")
    wall.inspect("projector-hundred")

    lesson.next("Name it")
    ada.sees("How many are left over?")
    ada.tap("3")
    ada.sees("Not 3.")
    ada.inspect("child-step")
    ada.tap("2")
    ada.tap("Next")
    ada.tap("5")
    ada.tap("Next")
    ada.sees("All done!")
    ada.inspect("child-done")
    lesson.solve_set()
    wall.sees("35 of 35 have finished")


def passing(lesson, teacher, wall, ada):
    lesson.next("Pass")
    ada.sees("If you pass once")
    ada.tap("2")
    expect(lesson.card("Ada")).to_contain_text("Pass counted the wrong way")
    ada.tap("3")
    expect(lesson.card("Ada")).to_contain_text("Pass forgotten")


def pairs(lesson, teacher, wall, ada):
    lesson.next("Pass")
    teacher.sees("18 rides are under way")
    expect(teacher.page.get_by_text("with a Wizard")).to_have_count(1)
    ada.sees("Rings Remaining")
    lesson.card("Ada").tap()
    teacher.tap("Show this ride on the big screen")
    wall.sees("Rings Remaining")
    wall.inspect("projector-ride")
    ada.inspect("child-ride")

    async def sit_down(_, member):
        member.table = await lesson.crowd.gathering.table_of(member)

    async def take(_, member):
        await member.table.send("remove", member=-1)
        play = member.table.play
        kind = "ride-on" if play["awaiting_claim"] else "take-ring"
        await member.table.send(kind, turn=play["turn"])

    lesson.crowd.each(sit_down)
    swap = ada.button("Swap places and ride")
    while not swap.is_visible():
        lesson.venue.wait(3)
        lesson.crowd.each(take)
        ada.page.keyboard.press("t")
        ada.page.keyboard.press("n")
    ada.inspect("child-ride-result")
    expect(lesson.card("Ada")).to_contain_text("Won 0 of 1")
    teacher.inspect("board-pairs")
    swap.tap()
    expect(swap).to_be_hidden()
    expect(wall.page.locator(".ride-headline")).to_be_hidden()
    wall.sees("Rings Remaining")
    lesson.venue.wait(3)


def prove_it(lesson, teacher, wall, ada):
    lesson.next("Prove it")
    stop, begun = (
        teacher.button("Yes, go on"),
        teacher.page.get_by_role("heading", name="7. Prove it"),
    )
    expect(stop.or_(begun)).to_be_visible()
    if stop.is_visible():  # It asks only if a ring has been taken in some ride.
        stop.tap()
    ada.tap("It can't be done")
    ada.page.get_by_role("dialog").get_by_text("All tasks").tap()
    ada.sees("All done!")


def look_back(lesson, teacher, wall, ada):
    lesson.next("Look back")
    ada.tap("3")
    ada.sees("You said 3.")
    lesson.next("Look back")
    ada.sees("If you pass once")
    ada.tap("4")
    lesson.answer_question(lambda place, right: [right, right, right, 3, right, 2, 3][place % 7])
    teacher.sees("Go over next: Pass forgotten")
    expect(teacher.page.get_by_role("button", name="Next:")).to_be_hidden()


def on_the_teachers_phone(lesson, phone):
    teacher = lesson.teacher
    teacher.tap("This class")
    teacher.inspect("board-menu")
    teacher.tap("My own link")
    link = teacher.page.get_by_label("Personal link").input_value()
    teacher.inspect("board-own-link")
    teacher.page.keyboard.press("Escape")
    phone.page.goto(link[link.index("/g/") :])
    phone.sees("35 of 35 here")
    assert "card" not in phone.page.url
    phone.inspect("board-phone")
    phone.page.get_by_label("Results of").select_option(index=1)
    expect(phone.page.locator(".child-card").first.get_by_role("img")).to_have_count(6)
    phone.page.get_by_label("Results of").evaluate("(menu) => menu.scrollIntoView()")
    phone.photograph("board-phone-children")
    assert phone.spilling_labels() == []


def download_results(teacher):
    with teacher.page.expect_download() as download:
        teacher.tap("Download the results")
    saved = download.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == NAMES
    assert (rows[0]["answered"], rows[0]["right_at_once"], rows[0]["rides"]) == ("9", "5", "1")
