import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from benchmarks.live import server
from ringtable.tables.protocol import token_key
from tests.browser.support.phone import Phone
from tests.browser.support.puzzles import has_made
from tests.browser.support.server import HOST_NAME
from tests.support.data import stored_logs
from tests.support.paths import SAMPLES, WEB

SAMPLE = json.loads((SAMPLES / "browser-1.json").read_bytes())
FILE = SAMPLES / "progress-1.json"
SOURCES = WEB / "src"


def test_the_sample_file_has_all_that_the_page_keeps():
    paths = [path for path in SOURCES.rglob("*.ts*") if ".test." not in path.name]
    source = "".join(path.read_text("utf-8") for path in paths)
    names = re.findall(r"new (?:Stored\w*|DailyResults)(?:<.*>)?\(\{\s*name: (\S+),", source)
    names.remove('"offline"')  # It is about this device, and would start a download on another.
    names.remove('"gatherings"')  # It is of no use without the token, which stays too.
    names += [
        f'"{name}-archive"' for name in re.findall(r'new DailyResults\(\{\s*name: "(.+?)"', source)
    ]
    added = json.loads((SAMPLES / "browser-4.json").read_bytes())
    sampled = {*json.loads(FILE.read_bytes())["items"], *(key.split(".")[1] for key in added)}
    assert sorted(names) == sorted(map(json.dumps, sampled))


@pytest.mark.long
def test_one_file_takes_everything_to_another_phone_and_damage_is_told(new_phone):
    old, new = new_phone("Ada"), new_phone("Ada", timezone_id="UTC")
    damaged = FILE.read_text("utf-8").replace('"win-4-10-3": 1', '"win-4-10-3": 9')
    old.page.goto("/carousel/path")
    upload = {"name": "a.json", "mimeType": "text/plain", "buffer": damaged.encode("utf-16")}
    old.page.get_by_label("Load from a file").set_input_files(upload)
    old.sees("1 beschädigten Eintrag ausgelassen")
    old.inspect("file-damaged")
    old.tap("Schließen")
    old.sees("2 Sterne")
    old.tap("Einstellungen")
    old.inspect("settings")
    with old.page.expect_download() as download:
        old.tap("In Datei sichern")

    new.page.clock.set_fixed_time(datetime(2030, 1, 7, 12, tzinfo=UTC))
    new.page.goto("/fringers/daily")
    expect(new.button("Play")).to_be_visible()
    new.tap("Settings")
    new.page.get_by_label("Load from a file").set_input_files(download.value.path())
    new.sees("Alles aus der Datei ist geladen")
    new.tap("Schließen")
    new.sees("Serie: 2 Tage")
    new.page.goto("/carousel/path")
    new.sees("2 Sterne")


def test_all_that_a_browser_has_kept_in_format_1_is_taken_up(new_phone, venue):
    items = [{"name": name, "value": json.dumps(value)} for name, value in SAMPLE.items()]
    origin = {"origin": venue.url, "localStorage": items}
    ada = new_phone("Ada", storage_state={"origins": [origin]}, timezone_id="UTC")
    page = ada.page
    page.clock.set_fixed_time(datetime(2030, 1, 7, 12, tzinfo=UTC))

    page.goto("/")
    ada.sees("Zurück zu Tisch KWRT")
    ada.tap("Einstellungen")
    expect(page.get_by_label("Ton und Vibration")).not_to_be_checked()
    expect(page.get_by_label("Für Linkshänder")).to_be_checked()
    ada.choose("English")

    page.goto("/fringers/puzzle" + SAMPLE["ringtable.puzzle-attempt"]["deal"])
    has_made(ada, 1)

    page.goto("/fringers/daily")
    ada.sees("Streak: 2 days")
    ada.tap("Go on")
    has_made(ada, 2)

    page.goto("/fringers/box")
    ada.sees("1 time-ring left")
    expect(page.locator(".timer-seconds")).to_have_text("42")
    ada.tap("Go on")
    ada.tap("Done!")
    ada.sees("2 of 3")

    page.goto("/carousel/ringmaster")
    expect(page.get_by_label("Name of child 2")).to_have_value("Ida")
    rider = page.get_by_role("radiogroup", name="Character of child 2")
    expect(rider.get_by_label("Dragon")).to_be_checked()

    page.goto("/carousel/path")
    expect(ada.button("Jürgen 4 stars Change player")).to_be_visible()

    ada.host("Fringers")
    assert venue.stored_table().room.members[0].key == token_key(
        SAMPLE["ringtable.profile"]["token"]
    )
    for option in ("Difficult", "Red"):
        ada.choose(option)
    expect(page.locator(".rule-tip")).to_contain_text(["crossed-out finger"])
    expect(page.locator(".rule-tip")).to_have_count(1)
    page.get_by_text("Time and extras").tap()
    ada.tap("Our own cards")
    expect(page.locator(".own-card")).to_have_count(2)


@pytest.mark.long
def test_open_pages_carry_on_after_sigkill_and_a_move_in_flight_applies_once(browser, tmp_path):
    def take(phone):
        phone.page.get_by_role("button", name="Take").tap()

    def both_see(rings):
        for phone in phones:
            phone.sees(f"Rings Remaining {rings}")

    with server(data=tmp_path) as first:
        url = f"http://{HOST_NAME}:{first.port}"
        phones = ada, bo = Phone(browser, url, "Ada"), Phone(browser, url, "Bo")
        ada.page.goto("/")
        token = ada.page.evaluate("JSON.parse(localStorage['ringtable.profile']).token")
        ride = {"game": "carousel", "positions": 2, "places": [1, 2], "allow_adjacent": True}
        request_body = {"game": "carousel", "name": "Ada", "token": token, "options": ride}
        code = ada.page.request.post(f"{first.url}/api/tables", data=request_body).json()["code"]
        ada.page.goto(f"/t/{code}")
        bo.join(code)
        bo.tap("I'm ready")
        ada.tap("Start")
        take(ada)
        both_see(17)
        for phone in phones:
            phone.page.evaluate("window.sameDocument = true")
        first.process.suspend()
        try:
            take(bo)
        finally:
            first.process.kill()
    ada.sees("Connection lost")
    with server(data=tmp_path, port=first.port):
        both_see(16)
        take(ada)
        both_see(15)
    for phone in phones:
        assert (phone.page.evaluate("window.sameDocument"), phone.faults) == (True, [])
        phone.page.context.close()
    assert sum(b"rider-moved" in entry for entry in stored_logs(tmp_path)[code]) == 3
