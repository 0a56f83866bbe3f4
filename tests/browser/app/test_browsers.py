"""Browsers that are too old, lose a file, translate the page, or force their own colours."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.phone import centre
from tests.browser.support.rounds import add_novices, seconds_left

pytestmark = pytest.mark.still

# As Chrome does it, and goes on doing it, into a language that is written backwards.
_TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            const parent = node.parentElement;
            if (!node.data.trim() || !parent.translate || parent.closest("font")) continue;
            const font = document.createElement("font");
            font.append(node.data.replace(/\\p{L}+/gu, (word) => [...word].reverse().join("")));
            node.replaceWith(font);
        }
        requestAnimationFrame(translate);
    };
    translate();
}"""


@pytest.mark.parametrize(
    ("file", "answer"),
    [("js", {"status": 404}), ("js", {"body": "throw 1"}), ("css", {"status": 404})],
)
def test_a_page_that_cannot_start_says_so_and_can_try_again(new_phone, file, answer):
    ada = new_phone("Ada")
    ada.page.route(
        f"**/index-*.{file}",
        lambda route: route.fulfill(content_type="text/javascript", **answer),
        times=1,
    )
    ada.page.goto("/fringers/rules")
    ada.sees("The game has not started")
    ada.sees("Das Spiel ist nicht gestartet")
    expect(ada.page.get_by_text("too old")).to_be_hidden()
    ada.photograph(f"not-started-{file}")
    ada.tap("Try again")
    expect(ada.page.locator(".chapter").first).to_be_visible()
    expect(ada.page.get_by_text("not started")).to_have_count(0)
    ada.faults[:] = [fault for fault in ada.faults if fault != "1"]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_browser_that_is_too_old_is_told_what_it_takes(new_phone, has_scripts):
    ada = new_phone("Ada", java_script_enabled=has_scripts)
    ada.page.add_init_script("CSS.supports = (question) => !question.includes(':has')")
    ada.page.goto("/")
    ada.sees("This browser is too old")
    ada.sees("Safari 15.4, Chrome 108, Firefox 121 oder")
    expect(ada.page.get_by_role("button")).to_have_count(0)
    ada.photograph("too-old")


def test_the_readers_language_comes_first_in_a_page_that_cannot_start(new_phone):
    ada = new_phone("Ada", locale="pl-PL")
    ada.page.add_init_script("CSS.supports = () => false")
    ada.page.goto("/")
    expect(ada.page.locator("#too-old p")).to_have_count(6)
    expect(ada.page.locator("#too-old p").first).to_have_attribute("lang", "pl")


def test_a_translated_page_keeps_its_code_its_names_and_its_seconds(venue, new_phone):
    ada = new_phone("Rose")
    code = ada.host("Fringers")
    add_novices(ada, 2)
    ada.page.evaluate(_TRANSLATE)
    ada.tap("etivnI")
    expect(ada.page.get_by_role("heading", name=f"elbaT {code}")).to_be_visible()
    ada.tap("Close")
    expect(ada.page.locator(".table-code")).to_have_text(code)
    ada.sees("Rose")
    ada.tap("tratS")
    ada.sees("teG ydaer")
    venue.wait(3)
    expect(ada.page.locator(".timer-seconds font")).to_be_visible()
    before = seconds_left(ada)
    fewer = "|".join(map(str, range(before)))
    expect(ada.page.locator(".timer-seconds")).to_have_text(re.compile(f"^({fewer})$"))
    assert "esoR" not in ada.page.locator("body").inner_text()


def test_high_contrast_shows_what_is_switched_on_and_what_is_chosen(new_phone):
    ada = new_phone("Ada", forced_colors="active")
    ada.host("Fringers")
    for label in ("Bling-Bling", "Medium"):
        control = ada.page.get_by_label(label).first
        control.scroll_into_view_if_needed()
        before = control.evaluate(_MARKS)
        control.tap()
        expect(control).to_be_checked()
        control.blur()
        assert control.evaluate(_MARKS) != before
    ada.photograph("high-contrast")


_MARKS = """(input) => {
    const [own, around] = [input, input.parentElement].map((each) => getComputedStyle(each));
    return [own.backgroundImage, around.outlineStyle];
}"""


# Between the lightest and the darkest pixel of a picture.
_CONTRAST = """async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const linear = [...pen.getImageData(0, 0, picture.width, picture.height).data]
        .map((value) => (value / 255) ** 2.2);
    const lights = linear.flatMap((red, at) =>
        at % 4 ? [] : 0.2126 * red + 0.7152 * linear[at + 1] + 0.0722 * linear[at + 2] + 0.05);
    return Math.max(...lights) / Math.min(...lights);
}"""


def test_words_on_gold_can_be_read_when_dark_is_forced_on_the_light_theme(new_phone):
    ada = new_phone("Ada", color_scheme="light")
    ada.page.goto("/fringers/tutorial")
    devtools = ada.page.context.new_cdp_session(ada.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    x, y = centre(ada.button("Next")).values()
    label = ada.page.screenshot(clip={"x": x - 20, "y": y - 10, "width": 40, "height": 20})
    assert ada.page.evaluate(_CONTRAST, list(label)) > 4.5


def test_a_held_enter_presses_a_button_once(new_phone):
    ada = new_phone("Ada")
    ada.page.goto("/carousel/explorer?positions=4&rings=19&players=1")
    ada.button("Rings: more").focus()
    for _ in range(3):
        ada.page.keyboard.down("Enter")
    expect(ada.page.get_by_role("textbox", name="Rings")).to_have_value("20")
