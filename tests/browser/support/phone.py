"""A phone-sized page that is worked by touch."""

import os
import re
from contextlib import contextmanager
from copy import copy
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.audit import axe_findings
from tests.support.paths import WEB

_SPILLING_LABELS = """() => [...document.querySelectorAll(".name, p, h2, .button, .name-twin")]
    .filter((label) => label.checkVisibility() && !label.closest(".unseen"))
    .filter((label) => {
        const { left, right } = label.getBoundingClientRect();
        const cutShort = label.matches(".name:not(:has(.name-twin))");
        const spills = !cutShort && label.scrollWidth > label.clientWidth + 1;
        return spills || left < 0 || right > document.documentElement.clientWidth;
    })
    .map((label) => `${label.className}: ${label.textContent}`)"""

_GUARD = WEB / "src" / "ui" / "input" / "tapGuard.ts"
GUARD_MS = int(re.search(r"GUARD_MS = (\d+)", _GUARD.read_text("utf-8"))[1])

# The tap guard's clock. Its moment is over at once, unless a test holds it with `in_a_hurry`.
_GUARD_CLOCK = f"""{{
    const wrap = (timeout) => (end, ms, ...rest) => ms !== {GUARD_MS} ? timeout(end, ms, ...rest)
        : void (window.heldGuards ? heldGuards.push(end) : queueMicrotask(end));
    let wrapped = wrap(setTimeout);
    // Any use of Playwright's clock replaces setTimeout, and the guard would run in real time.
    Object.defineProperty(window, "setTimeout", {{
        get: () => wrapped,
        set: (timeout) => {{ wrapped = wrap(timeout) }},
    }});
}}"""


def centre(locator):
    locator.wait_for()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Phone:
    def __init__(self, browser, url, name, size=(360, 640), real_guard=False, **settings):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            base_url=url, viewport=viewport, has_touch=True, is_mobile=True, **settings
        )
        context.set_default_timeout(15_000)
        if not real_guard:
            context.add_init_script(_GUARD_CLOCK)
        self.name = name
        self.faults = []
        self._open_page(context)

    def another_tab(self, path):
        tab = copy(self)
        tab._open_page(self.page.context)
        tab.page.goto(path)
        return tab

    def _open_page(self, context):
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_console_fault)
        self._devtools = context.new_cdp_session(self.page)

    def _note_console_fault(self, message):
        if "Content Security Policy" in message.text or "is not loaded" in message.text:
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    @contextmanager
    def in_a_hurry(self):
        """Within this, a tap comes only an instant after whatever has changed on the screen."""
        self.page.evaluate("window.heldGuards = []")
        yield
        self.page.evaluate("for (const end of heldGuards) end(); heldGuards = null")

    def tap_at(self, point):
        """Unlike a locator's tap, it waits for nothing, and lands on whatever is there."""
        self.page.touchscreen.tap(point["x"], point["y"])

    def double_tap(self, control, between):
        """Two quick taps on one spot. `between` waits until the first has changed the screen."""
        control.tap(trial=True)
        point = centre(control)
        with self.in_a_hurry():
            self.tap_at(point)
            between()
            self.tap_at(point)

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def open_from_home(self, tab, title):
        self.tap(tab)
        self.page.get_by_role("link", name=title).tap()

    def open_puzzles(self, game="Fringers"):
        self.page.get_by_role("region", name=game).get_by_role("link", name="Puzzles").tap()

    def host(self, game):
        self.page.goto("/")
        self.page.get_by_role("region", name=game).get_by_text("With friends").tap()
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Open the table")
        return self.page.locator(".table-code").inner_text()

    def join(self, code):
        self.page.goto("/")
        self.page.get_by_label("Code", exact=True).fill(code.lower())
        self.tap("Join")
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Join")
        expect(self.page.get_by_label("Your name")).to_be_hidden()

    def choose(self, label):
        self.page.get_by_label(label).first.tap()

    def set_number(self, label, number):
        field = self.page.get_by_role("textbox", name=label)
        field.fill(str(number))
        field.press("Enter")

    def touch(self, kind, *points):
        fingers = [{"id": number, **point} for number, point in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def drag(self, source, target, end="End"):
        start, stop = centre(source), centre(target)
        self.touch("Start", start)
        self.touch("Move", {axis: (start[axis] + stop[axis]) / 2 for axis in "xy"})
        self.touch("Move", stop)
        if end:
            self.touch(end)

    def emulate_vision(self, deficiency):
        self._devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": deficiency})

    def let_time_pass(self, seconds):
        """From the first call on, the page's own clock moves only by this."""
        self.page.evaluate(
            "(ms) => { const now = performance.now() + ms; performance.now = () => now }",
            seconds * 1000,
        )

    def fits_the_screen(self):
        return self.page.evaluate(
            """() => [...document.querySelectorAll("main button")].every((button) => {
                if (!button.checkVisibility()) return true;
                const box = button.getBoundingClientRect();
                return Math.min(box.width, box.height) >= 44 && box.left >= 0 && box.top >= 0
                    && box.right <= innerWidth && box.bottom <= innerHeight;
            }) && document.documentElement.scrollHeight <= innerHeight"""
        )

    def spilling_labels(self):
        return self.page.evaluate(_SPILLING_LABELS)

    def inspect(self, name):
        """Every screen goes through this once: axe-core must find nothing on it."""
        self.page.locator("main").first.wait_for(state="attached")
        self.photograph(name)
        findings = axe_findings(self.page)
        assert not findings, "\n".join(findings)

    def photograph(self, name):
        """Keeps a screenshot, if RINGTABLE_SCREENSHOTS names a folder for it."""
        if folder := os.environ.get("RINGTABLE_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
