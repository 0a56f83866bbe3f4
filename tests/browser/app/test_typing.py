import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.still


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in text)


def test_a_table_is_found_however_its_code_is_given(new_phone, venue):
    ada = new_phone("Ada")
    code = ada.host("Fringers")
    lower = code.lower()
    for typed in (" - ".join(lower), full_width(lower), f"Join us: {venue.url}/t/{code}?x=1."):
        ada.page.goto("/")
        ada.page.get_by_label("Code", exact=True).fill(typed)
        ada.tap("Join")
        expect(ada.page.locator(".table-code")).to_have_text(code)
    for path in (f"/T/{full_width(lower)}", f"/t/{lower[:2]} {lower[2:]}./"):
        ada.page.goto(path)
        expect(ada.page.locator(".table-code")).to_have_text(code)


def test_numbers_are_read_forgivingly_and_an_unclear_one_stays_to_be_mended(new_phone):
    ada = new_phone("Ada")
    ada.page.goto(f"/carousel/explorer?Positions=5&RINGS={full_width('19')}&players=1, 3")
    rings = ada.page.get_by_role("textbox", name="Rings")
    expect(rings).to_have_value("19")
    for typed in ("1,000", "1.5", "", "201"):
        ada.set_number("Rings", typed)
        ada.sees("Rings: Type a whole number from 1 to 200")
        expect(rings).to_have_value(typed)
        expect(rings).to_have_attribute("aria-invalid", "true")
    ada.inspect("number-unclear")
    ada.set_number("Rings", f" {full_width('21')} ")
    expect(ada.page).to_have_url(re.compile("rings=21"))

    ada.page.goto("/carousel/explorer?positions=5&rings=18&Rings=19&players=1")
    ada.sees("“rings” is in the link twice")
    ada.page.goto("/fringers/puzzle?hands=R&level=easy&LEVEL=medium")
    ada.sees("“level” is in the link twice")


def test_a_tap_uses_the_typed_number_and_never_goes_on_with_the_old_one(new_phone):
    ada = new_phone("Ada", real_guard=True)
    # As on iOS, a tap on a button leaves the focus where it is.
    ada.page.add_init_script(
        'addEventListener("mousedown", (e) => e.target.closest("a, button") && e.preventDefault())'
    )
    ada.host("The Ring Game")
    rings = ada.page.get_by_role("textbox", name="Rings")
    rings.fill("40")
    ada.tap("Rings: more")
    expect(rings).to_have_value("41")
    rings.fill("9")
    ada.choose("Draw cards for positions")
    expect(ada.page.get_by_label("Draw cards for positions")).not_to_be_checked()
    rings.fill("300")
    ada.tap("Start")
    ada.sees("Rings: Type a whole number from 1 to 200")
    expect(rings).to_be_focused()
    rings.fill("19")
    ada.tap("Start")
    ada.sees("Rings Remaining 19")
