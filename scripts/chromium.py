"""Find a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

SETTING = "RINGTABLE_CHROMIUM"
_COMMANDS = (
    "chromium-headless-shell",  # The same engine, and about a quarter quicker at these tests.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


class ChromiumNotFoundError(RuntimeError):
    pass


def find_chromium() -> str:
    """The path of a Chromium that starts: from the setting, else PATH, else Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if path := _working(chosen):
            return path
        raise ChromiumNotFoundError(f"{SETTING} is {chosen!r}, which is no browser that starts.")
    for command in _COMMANDS:
        if path := _working(command):
            return path
    # On a thread of its own, because the caller's may already be running Playwright or asyncio.
    with ThreadPoolExecutor(1) as thread:
        if path := _working(thread.submit(_playwrights_own).result()):
            return path
    raise ChromiumNotFoundError(
        "The browser tests need Chromium, and none was found that starts. Install Chromium or "
        f"Chrome, run `playwright install --with-deps chromium`, or set {SETTING} to its path."
    )


def _working(command: str) -> str | None:
    """Being there is not enough: Ubuntu has a stub, and a download may lack its libraries."""
    path = shutil.which(command)
    if path is None or sys.platform == "win32":  # where --version opens a window
        return path
    started = subprocess.run([path, "--version"], capture_output=True, check=False)
    return None if started.returncode else path


def _playwrights_own() -> str:
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def _installers() -> list[list[list[str]]]:
    """Each way of installing Chromium here, as the commands that it takes."""
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return [[download]]
    apt = ["apt-get", "-qq", "--yes", "--no-install-recommends"]
    return [
        [[*apt, "update"], [*apt, "install", "chromium-headless-shell"]],
        [[*apt, "install", "chromium"]],
        [[*download, "--with-deps"]],
    ]


def find_or_install_chromium() -> str:
    for commands in [] if os.environ.get(SETTING) else _installers():
        try:
            return find_chromium()
        except ChromiumNotFoundError:
            for command in commands:
                print("Installing Chromium:", *command, flush=True)
                subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return find_chromium()


if __name__ == "__main__":
    try:
        print("Chromium:", find_or_install_chromium())
    except ChromiumNotFoundError as error:
        sys.exit(str(error))
