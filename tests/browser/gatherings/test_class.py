"""A class's screens, apart from the lesson: getting in, sharing, homework, and going wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.cut_text import cut_text
from tests.browser.support.gatherings import IPAD, LAPTOP, Crowd, enter, start
from tests.support.gatherings import NAMES, right_number

pytestmark = pytest.mark.still


def test_four_taps_from_the_home_page_to_28_children_in_pairs(venue, new_phone):
    teacher, ada = new_phone("Teacher"), new_phone("Ada")
    teacher.page.add_init_script("window.taps = 0; addEventListener('click', () => taps++, true)")
    code = start(teacher, "class")
    enter(ada, code)
    ada.choose("Ranger")
    expect(ada.page.get_by_label("Ranger")).to_be_checked()
    Crowd(venue, code).join(NAMES[1:28])
    teacher.tap("Rides in pairs")
    teacher.sees("14 rides are under way")
    ada.sees("Where is the star?")
    assert ada.fits_the_screen()
    assert teacher.page.evaluate("taps") == 4


@pytest.mark.long
def test_two_children_take_turns_on_one_phone_and_double_taps_do_no_harm(venue, new_phone):
    teacher, phone = new_phone("Teacher", size=LAPTOP), new_phone("Phone")
    code = start(teacher, "class", roster="Ada\nBen\nCleo")
    phone.page.goto(f"/g/{code}")
    phone.double_tap(phone.button("Ada"), lambda: phone.sees("You're in!"))
    phone.tap("Two on this device")
    phone.tap("Ben")
    teacher.sees("2 of 3 here")

    teacher.tap("The 45-minute lesson")
    teacher.page.get_by_role("button", name="1. Ride").tap()
    phone.sees("Ada, tap your answer.")
    phone.inspect("shared-question")
    for width, height in IPAD, (360, 640):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.fits_the_screen()
        assert phone.button("3").bounding_box()["y"] > 0.8 * height
    phone.double_tap(phone.button("3"), lambda: phone.sees("Ben, tap your answer."))
    teacher.sees("1 of 2 has answered")
    phone.tap("1")
    teacher.sees("2 of 2 have answered")
    teacher.double_tap(teacher.button("Show the spread"), lambda: teacher.sees("Draw the count"))
    phone.sees("Time's up")
    teacher.tap("Draw the count")
    phone.sees("Ada: Yes, 3 is right!")
    phone.sees("Ben: You said 1.")
    teacher.double_tap(teacher.button("Next: 2. Predict"), lambda: teacher.sees("Next: 3. Name it"))
    phone.sees("Puzzle 1.")
    phone.page.reload()
    expect(phone.page.locator("main svg .name", has_text="Ben")).to_be_visible()

    teacher.tap("Rides in pairs")
    phone.sees("Rings Remaining")
    expect(phone.page.locator("main svg .name", has_text="Ada")).to_be_visible()
    expect(phone.page.locator("main svg .name", has_text="Ben")).to_be_visible()


@pytest.mark.long
def test_homework_at_home_with_a_card_through_a_restart(venue, new_phone):
    teacher, home = new_phone("Teacher", size=LAPTOP), new_phone("Home")
    code = start(teacher, "class", roster="Ada\nBen")
    teacher.tap("Homework")
    teacher.tap("Lesson steps")
    teacher.sees("This homework is open.")
    teacher.tap("Rides in pairs")
    teacher.tap("Pause all")
    teacher.sees("All screens are paused.")
    teacher.tap("This class")
    teacher.page.get_by_role("link", name="The children's cards").tap()
    card = teacher.page.locator(".personal-card", has_text="Ada").locator("b").last.inner_text()
    teacher.inspect("cards")
    venue.close()
    venue.open()

    home.page.goto(f"/g/{code}#card=BFBFBFBF")
    home.sees("That card does not work.")
    home.tap("Go on without it")
    home.tap("I have a card")
    home.page.get_by_label("The letters on your card").fill(card.lower())
    home.tap("Join")
    home.tap("Homework: Lesson steps (0 of 7)")
    crowd = Crowd(venue, code)
    task = venue.run(crowd.gathering.connect, "Onlooker").gathering["homework"][0]["tasks"][0]
    home.sees("A clock goes round")
    home.inspect("homework-step")
    venue.close()
    home.tap(str(right_number(task)))
    home.sees("Connection lost")
    venue.open()
    expect(home.button("Next")).to_be_visible()
    home.tap("All tasks")
    # The reload comes so soon that no timer runs before it.
    home.page.evaluate("void (window.setTimeout = () => 0)")
    home.page.locator(".task-buttons button").nth(2).tap()
    home.sees("How many are left over?")
    home.page.reload()
    home.sees("How many are left over?")
    home.page.go_back()
    expect(home.button("Homework: Lesson steps (1 of 7)")).to_be_visible()
    home.page.go_forward()
    home.sees("How many are left over?")
    home.tap("All tasks")
    home.tap("Back")
    expect(home.button("Homework: Lesson steps (1 of 7)")).to_be_visible()
    home.page.go_back()
    expect(home.button("Homework: Lesson steps (1 of 7)")).to_be_hidden()

    teacher.page.goto("/")
    teacher.tap("Back to Our class")
    teacher.page.get_by_label("Results of").select_option(index=0)
    marks = teacher.page.locator(".child-card", has_text="Ada").get_by_role("img")
    expect(marks.first).to_have_accessible_name("Right at once")

    home.page.goto("/schools")
    teacher.tap("The 45-minute lesson")
    teacher.page.get_by_role("button", name="1. Ride").tap()
    teacher.sees("Show the spread")
    home.page.go_back()
    home.sees("4 riders, 19 rings.")
    venue.close()
    home.tap("2")
    expect(home.button("2")).to_have_attribute("aria-busy", "true")
    venue.open()
    home.sees("You said 2.")


@pytest.mark.long
def test_the_teacher_renames_removes_and_deletes(venue, new_phone):
    teacher, child = new_phone("Teacher"), new_phone("<b>Rude</b>")
    code = start(teacher, "class")
    enter(child, code)
    teacher.page.locator(".child-card", has_text="<b>Rude</b>").tap()
    teacher.tap("Rename")
    teacher.page.get_by_label("New name").fill("Rudi")
    teacher.tap("Rename")
    child.sees("I'm not Rudi")
    teacher.tap("Remove")
    teacher.tap("Yes, remove")
    child.sees("You are signed out")
    teacher.tap("This class")
    teacher.choose("Lock")
    child.sees("It is locked")
    teacher.tap("Delete for good")
    teacher.tap("Yes, delete it all")
    teacher.sees("It has been deleted.")
    expect(teacher.button("Back to Our class")).to_be_hidden()
    child.sees("It has been deleted.")
    child.page.reload()
    child.sees("No class or party has this code")
    child.page.goto("/schools")
    child.sees("180 days")
    child.inspect("schools")


def test_a_pasted_list_is_checked_and_a_second_paste_adds_only_the_ticked(new_phone):
    teacher = new_phone("Teacher")
    teacher.page.goto("/")
    teacher.tap("Teach")
    teacher.tap("Start a class")
    field = teacher.page.get_by_label("Children's names")
    field.fill("\n".join(NAMES * 2))
    teacher.tap("Open the class")
    teacher.sees("That is 70 names, and the class has room for 60.")
    field.fill("Lovelace\tAda\nOkri\tBen")
    teacher.page.get_by_label("The first names are in").select_option(index=1)
    expect(teacher.page.locator(".name-chips li")).to_have_text(["Ada", "Ben"])
    teacher.inspect("class-start")

    teacher.tap("Open the class")
    teacher.tap("This class")
    teacher.tap("Add names")
    field.fill("Ada, Ben, Cleo")
    teacher.sees("Add 1 name")
    teacher.page.get_by_role("checkbox", name="Ben").tap()
    teacher.inspect("class-add-names")
    assert cut_text(teacher) == []
    teacher.tap("Add 2 names")
    expect(teacher.page.locator(".child-card .name")).to_have_text(["Ada", "Ben", "Ben 2", "Cleo"])


def test_a_code_leads_to_its_own_page_from_either_address(new_phone):
    teacher, child = new_phone("Teacher"), new_phone("Ada")
    child.page.goto(f"/t/{start(teacher, 'class').lower()}")
    child.sees("Your first name")
    child.page.goto(f"/g/{teacher.host('Fringers')}")
    child.sees("Here already: Teacher")
