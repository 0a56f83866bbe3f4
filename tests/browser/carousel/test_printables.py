import re

import pytest
from playwright.sync_api import expect

from ringtable.carousel.printables.guide import Guide
from ringtable.carousel.printables.kit import Kit
from ringtable.carousel.printables.translator import Language
from ringtable.carousel.printables.worksheet import Worksheet
from tests.browser.support.audit import axe_findings
from tests.browser.support.cut_text import CUT_TEXT

# Whatever sticks out of the box that should hold it. Squared paper is cut off on purpose.
OVERFLOWING = """() => [...document.querySelectorAll(".sheet *:not(svg *, .grid)")]
    .filter((element) => {
        const box = element.getBoundingClientRect();
        const holder = element.parentElement.closest(".work, article, .body, .sheet");
        const room = holder.getBoundingClientRect();
        return box.left < room.left - 1 || box.right > room.right + 1
            || box.top < room.top - 1 || box.bottom > room.bottom + 1;
    }).map((element) => element.outerHTML.slice(0, 120))"""
NOTE_PRINTS = """window.prints = [];
window.print = () => top.prints.push(document.querySelector("footer").children[1].textContent)"""
MARGIN_MM = 12
PAPER_MM = {"A4": (210, 297), "Letter": (215.9, 279.4)}
PIXELS_PER_MM = 96 / 25.4


@pytest.fixture
def print_page(browser):
    page = browser.new_page()
    page.emulate_media(media="print")
    yield page
    page.close()


@pytest.mark.parametrize("language", Language)
def test_every_document_prints_on_a4_and_letter(print_page, language):
    documents = [
        (Worksheet(3, 13, True, language), 9),
        # The fullest first page: the rules, and then an exercise with two rows of rings.
        (Worksheet(1, 2, False, language), 1),
        (Kit(8, language), 6),
        (Guide(language), 1),
    ]
    for paper, pages in documents:
        print_page.set_content(paper.html().decode())
        assert print_page.evaluate("document.fonts.ready.then(([font]) => font.status)") == "loaded"
        assert print_page.evaluate(OVERFLOWING) == []
        assert print_page.evaluate(CUT_TEXT) == []
        sheet = print_page.locator(".sheet").first.bounding_box()
        for size, (width, height) in PAPER_MM.items():
            # A sheet that is too wide would be shrunk, and still have the right page count.
            assert sheet["width"] <= (width - 2 * MARGIN_MM) * PIXELS_PER_MM
            assert sheet["height"] <= (height - 2 * MARGIN_MM) * PIXELS_PER_MM
            assert len(re.findall(rb"/Type /Page\b", print_page.pdf(format=size))) == pages


def test_the_documents_pass_axe(print_page):
    print_page.emulate_media(media="screen")
    for paper in (Worksheet(3, 7), Kit(4), Guide()):
        print_page.set_content(paper.html().decode())
        assert axe_findings(print_page) == []


def test_print_prints_what_was_typed_even_after_a_reload_or_a_cut(new_phone):
    phone = new_phone("Ada")
    page = phone.page
    page.add_init_script(NOTE_PRINTS)
    page.goto("/carousel/print")

    def type_and_print(label, typed):
        page.get_by_role("textbox", name=label).fill(typed)
        phone.tap("Print")

    def printed(times):
        page.wait_for_function("(times) => prints.length >= times", arg=times)
        return page.evaluate("prints")

    phone.sees("5 pages")
    type_and_print("Seed", "77")
    assert printed(1) == ["Seed 77 · Exercises: 8"]
    type_and_print("Exercises", "120")
    phone.sees("from 1 to 100")
    page.context.set_offline(True)
    type_and_print("Exercises", "2")
    phone.sees("This device is offline.")
    page.context.set_offline(False)
    assert printed(2)[1:] == ["Seed 77 · Exercises: 2"]

    page.reload()
    phone.sees("2 pages")
    within_the_click = "(button) => { button.click(); return prints }"
    assert phone.button("Print").evaluate(within_the_click) == ["Seed 77 · Exercises: 2"]


@pytest.mark.long
def test_a_teacher_prints_all_three_under_a_sub_path(new_phone, venue):
    phone = new_phone("Ada")
    page, preview = phone.page, phone.page.frame_locator("iframe")
    outside = []

    def proxy(route):
        path = route.request.url.removeprefix(venue.url)
        if not path.startswith("/school/"):
            outside.append(path)
        route.continue_(url=venue.url + path.removeprefix("/school"))

    page.route("**/*", proxy)
    page.goto("/school/")
    phone.open_from_home("Teach", "On paper")
    phone.sees("5 pages, for A4 or Letter")
    phone.set_number("Exercises", 3)
    phone.set_number("Seed", "soon")
    phone.sees("A seed is a whole number")
    phone.set_number("Seed", " 042")
    phone.choose("Answer key")
    expect(preview.locator("footer").last).to_contain_text("Seed 42 · Exercises: 3Page 2 of 2")
    phone.sees("2 pages")
    phone.inspect("print-worksheet")

    phone.choose("Cut-out kit")
    expect(page.get_by_role("textbox", name="Positions")).to_have_value("4")
    phone.tap("Positions: more")
    phone.choose("Deutsch")
    expect(preview.get_by_text("Bastelbogen für 5 Plätze")).to_have_count(6)
    assert outside == []

    page.route("**/guide.html*", lambda route: route.abort(), times=3)
    phone.choose("Lesson guide")
    phone.sees("has not sent the pages")
    phone.tap("Try again")
    phone.sees("1 page,")
    expect(preview.get_by_role("heading", level=1)).to_contain_text("45 Minuten")
    save = page.get_by_role("link", name="Save")
    expect(save).to_have_attribute("href", page.frames[1].url)
