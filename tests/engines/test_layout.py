"""Every screen's pictures and controls have the sizes that they have in Chromium."""

import re
import shutil
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

import pytest
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from ringtable.server.built_page import STATIC_FOLDER
from tests.engines import tours
from tests.engines.device import Device
from tests.support.paths import WEB

_SOURCES = WEB / "src"

_MEASURE = """async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const page = document.documentElement;
    const parts = [...document.querySelectorAll("svg, img, button, .button, input, textarea")]
        .filter((part) => !part.parentElement.closest("svg, details:not([open]) > :not(summary)"))
        // What it shows depends on the browser's age, and on how far a download has got.
        .filter((part) => !part.closest(".keep-offline"))
        .map((part) => [part, part.getBoundingClientRect()])
        .filter(([, box]) => box.width > 1 || box.height > 1)
        .map(([part, box]) => {
            const name = `${part.localName}.${part.classList[0] ?? ""}`;
            return [name, box.width, box.height, !!part.innerText?.trim()];
        });
    return [["the page's width", page.scrollWidth - page.clientWidth, 0, false], ...parts];
}"""

# An iPhone zooms in on a field with small letters, and WebKit draws no filter inside a picture.
_BAD_FOR_IPHONES = """() => [
    ...[...document.querySelectorAll("input[type=text], textarea")]
        .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16),
    ...[...document.querySelectorAll("svg *")]
        .filter((shape) => !/^(none|url)/.test(getComputedStyle(shape).filter)),
].map((part) => `bad for iPhones: ${part.cloneNode().outerHTML}`)"""

# Engines shape letters a little differently, so that words may take one line more or less.
_SHARE, _PIXELS, _LINE = 0.12, 4, 24


class Part(NamedTuple):
    name: str
    width: float
    height: float
    has_words: bool

    def is_like(self, other):
        slack = _LINE if self.has_words else _PIXELS
        return self.name == other.name and all(
            abs(mine - theirs) <= max(slack, _SHARE * mine)
            for mine, theirs in [(self.width, other.width), (self.height, other.height)]
        )

    def __str__(self):
        return f"{self.name} {self.width:.0f} by {self.height:.0f}"


class Screen(NamedTuple):
    path: str
    parts: list[Part]


def measure(device):
    return [Part(*part) for part in device.run(_MEASURE)]


def differences(device, expected):
    pairs = zip_longest(expected, measure(device))
    return [
        f"{found} for {wanted}"
        for wanted, found in pairs
        if not (wanted and found and wanted.is_like(found))
    ]


def lasting_differences(device, expected, patience):
    """The last of a screen may still be on its way."""
    with suppress(TimeoutException):
        WebDriverWait(device, patience, 0.1).until_not(lambda _: differences(device, expected))
        return []
    return differences(device, expected)


@pytest.fixture(scope="module")
def measured():
    return {}


@pytest.fixture
def in_chromium(measured, driver, open_venue):
    def in_chromium(tour):
        if tour not in measured:
            with open_venue() as venue:
                ada, screens = Device(driver("chromium", still=True), venue), {}
                for name in tour(ada, venue):
                    screens[name] = Screen(ada.run("() => location.pathname"), measure(ada))
                    ada.photograph(f"{name}-chromium")
                measured[tour] = screens
        return measured[tour]

    return in_chromium


@pytest.mark.parametrize("browser", ["webkit", "firefox", "old-ios"])
@pytest.mark.parametrize("tour", tours.TOURS)
def test_the_layout_is_chromiums(tour, browser, in_chromium, driver, open_venue, old_ios_page):
    expected, faults = in_chromium(tour), []
    engine, page = ("webkit", old_ios_page) if browser == "old-ios" else (browser, STATIC_FOLDER)
    with open_venue(page) as venue:
        ada = Device(driver(engine, still=True), venue)
        for name in tour(ada, venue):
            found = lasting_differences(ada, expected[name].parts, patience=5)
            faults += [f"{name}: {each}" for each in found[:5] + ada.run(_BAD_FOR_IPHONES)]
            ada.photograph(f"{name}-{browser}")
        assert ada.run("() => 'timeout' in AbortSignal") == (browser != "old-ios")
        ada.has_no_faults()
    assert not faults, "\n".join(faults)


def test_the_tours_come_to_every_page(in_chromium):
    paths = [screen.path for tour in tours.TOURS for screen in in_chromium(tour).values()]
    visited = {re.sub(r"/[A-Z]{4,6}|/\d+$", "", path) for path in paths}
    tables = [_SOURCES / "app" / "routes.tsx", *_SOURCES.rglob("routes.ts")]
    routes = re.findall(r'path: "(.*?)"', "".join(file.read_text("utf-8") for file in tables))
    routes.remove("paper/*.html")  # A server answers it itself. test_offline.py has paper.
    for old in "explorer", "questions":  # These addresses lead on to the lesson.
        routes.remove(f"carousel/{old}")
        assert in_chromium(tours.pages)[old].path == "/carousel/lesson"
    assert visited == {"/" + re.sub(r"/:\w+|/$", "", route) for route in routes}


def test_it_notices_a_picture_that_outgrows_its_cell(in_chromium, driver, open_venue, tmp_path):
    expected = in_chromium(tours.alone)["tutorial"].parts
    page = shutil.copytree(STATIC_FOLDER, tmp_path / "page", ignore=shutil.ignore_patterns("*.gz"))
    (styles,) = page.glob("assets/index-*.css")
    styles.write_text(styles.read_text("utf-8") + "svg{max-width:none}", "utf-8")
    with open_venue(page) as venue:
        ada = Device(driver("webkit", still=True), venue)
        ada.goto("fringers/tutorial")
        ada.shows("[data-step=card]")
        (robot,) = differences(ada, expected)
    assert re.match(r"svg.picture 3\d\d by 3\d\d for svg.picture 4\d by 4\d", robot)
