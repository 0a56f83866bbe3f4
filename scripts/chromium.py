"""Find a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from playwright.sync_api import sync_playwright

from scripts.programs import Installer, apt_install, find, provide, run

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


def find_chromium() -> str:
    return find(
        _candidates(),
        "The browser tests need Chromium, and none was found that starts. Install Chromium or "
        f"Chrome, run `playwright install --with-deps chromium`, or set {SETTING} to its path.",
        setting=SETTING,
        trial=None if sys.platform == "win32" else "--version",  # There it opens a window.
    )


def _candidates() -> Iterator[str]:
    yield from _COMMANDS
    # On a thread of its own, because the caller's may already be running Playwright or asyncio.
    with ThreadPoolExecutor(1) as thread:
        yield thread.submit(_playwrights_own).result()


def _playwrights_own() -> str:
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def _installers() -> list[Installer]:
    download = partial(run, sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return [download]
    return [
        partial(apt_install, "chromium-headless-shell"),
        partial(apt_install, "chromium"),
        partial(download, "--with-deps"),
    ]


if __name__ == "__main__":
    provide(find_chromium, *_installers())
