"""A page in any engine, worked as a person would: it waits until a control can be tapped."""

import os
from pathlib import Path

from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from ringtable.fringers import ToTimer

PHONE = (360, 640)
GAMES = ["Fringers", "The Ring Game"]
_PATIENCE_SECONDS = 30
_CONTROLS = "button, a, label, summary"

# The middle of the first match, once it stands still, is not guarded, and nothing lies over it.
_AIM = """async (selector, name) => {
    const names = (each) => [each.getAttribute("aria-label"), ...each.innerText.split("\\n")];
    const sheet = [...document.querySelectorAll("dialog[open]")].pop();
    const control = [...(sheet ?? document).querySelectorAll(selector)]
        .filter((each) => each.getClientRects().length && !each.matches(":disabled"))
        .find((each) => !name || names(each).some((words) => words?.trim() === name));
    if (!control || control.closest("[data-guarded], [aria-disabled=true]")) return null;
    const middle = () => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isHit = () => control.contains(document.elementFromPoint(...middle()));
    if (!isHit()) control.scrollIntoView({ block: "center", behavior: "instant" });
    const before = middle();
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return isHit() && String(before) === String(middle()) ? before : null;
}"""

_NOTE_FAULTS = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""


class Device:
    def __init__(self, driver, venue, name="Ada", size=PHONE):
        self.driver = driver
        self.run = driver.run
        self.name = name
        self._root = f"http://127.0.0.1:{venue.port}/"
        driver.goto("about:blank")
        self.resize(*size)

    def resize(self, *size):
        self.driver.resize(*size)
        self.until("(width, height) => innerWidth === width && innerHeight === height", *size)

    def goto(self, path):
        self.has_no_faults()
        self.driver.goto(self._root + path)
        self.run(_NOTE_FAULTS)

    def reload(self):
        self.has_no_faults()
        self.driver.reload()
        self.run(_NOTE_FAULTS)

    def has_no_faults(self):
        assert self.run("() => window.faults ?? []") == []

    def until(self, function, *arguments, patience=_PATIENCE_SECONDS):
        """The first answer of a JavaScript function that is not empty."""
        wait = WebDriverWait(self.driver, patience, poll_frequency=0.05)
        try:
            return wait.until(lambda driver: driver.run(function, *arguments))
        except TimeoutException as error:
            shown = self.run("() => document.body.innerText")
            error.add_note(f"{self.name} waited for {arguments or function}, and saw:\n{shown}")
            raise

    def sees(self, words):
        self.until("(words) => document.body.innerText.includes(words)", words)

    def shows(self, selector):
        self.until("(selector) => !!document.querySelector(selector)", selector)

    def lacks(self, selector):
        self.until("(selector) => !document.querySelector(selector)", selector)

    def text(self, selector):
        return self.until("(selector) => document.querySelector(selector)?.textContent", selector)

    def tap(self, name="", among=_CONTROLS):
        """The control that has this label, or this line among its words."""
        self.driver.stroke(self.until(_AIM, among, name))

    def drag(self, source, target):
        start, stop = self.until(_AIM, source, ""), self.until(_AIM, target, "")
        self.driver.stroke(start, [(a + b) // 2 for a, b in zip(start, stop, strict=True)], stop)

    def fill(self, selector, text):
        self.tap(among=selector)
        self.run("() => document.activeElement.select()")
        self.driver.type(text)

    def host(self, game):
        """Returns the table's code."""
        self.goto("")
        self.tap("With friends", among=f"main section:nth-of-type({GAMES.index(game) + 1}) button")
        self.fill("dialog input[type=text]", self.name)
        self.tap("Open the table")
        return self.text(".table-code")

    def join(self, code):
        self.goto("")
        self.fill("main input[type=text]", code.lower())
        self.tap("Join")
        self.sees("Your name")
        self.fill("main input[type=text]", self.name)
        self.tap("Join")
        self.tap("I'm ready")

    def set_number(self, label, number):
        field = self.until(
            """(words) => [...document.querySelectorAll("label")]
                .find((label) => label.textContent === words)?.htmlFor""",
            label,
        )
        self.fill(f'[id="{field}"]', f"{number}\n")

    def move(self, move, by_taps):
        """A move of Fringers."""
        source = f'[data-drop="{move.giver}.{move.finger}"]'
        place = "timer" if isinstance(move, ToTimer) else f"{move.receiver}.{move.target}"
        target = f'[data-drop="{place}"]'
        if by_taps:
            self.tap(among=source)
            self.tap(among=target)
        else:
            self.drag(source, target)

    def photograph(self, name):
        """Keeps a screenshot, if RINGTABLE_SCREENSHOTS names a folder for it."""
        if folder := os.environ.get("RINGTABLE_SCREENSHOTS"):
            Path(folder, f"{name}.png").write_bytes(self.driver.screenshot())
