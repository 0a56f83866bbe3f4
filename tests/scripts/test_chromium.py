"""The browser tests get a Chromium that starts, or a loud failure."""

from functools import partial

import pytest

from scripts import chromium
from scripts.programs import provide, run

pytestmark = pytest.mark.not_on("win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Put a program on the PATH of a machine that has no browser."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "_COMMANDS", ("chromium", "google-chrome"))

    def write(name, script="exit 0"):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return str(path)

    return write


def test_a_browser_that_does_not_start_is_passed_over(program):
    program("chromium", "exit 1")
    chrome = program("google-chrome")
    assert chromium.find_chromium() == chrome


def test_the_setting_comes_first_and_a_wrong_one_is_an_error(program, monkeypatch):
    program("chromium")
    mine = program("mine")
    monkeypatch.setenv(chromium.SETTING, mine)
    assert chromium.find_chromium() == mine
    monkeypatch.setenv(chromium.SETTING, "nowhere")
    with pytest.raises(SystemExit, match="'nowhere'"):
        provide(chromium.find_chromium, partial(pytest.fail, "No installer would help."))


def test_installers_are_tried_until_one_works(program, capfd):
    browser = program("chromium", "exit 1")
    broken = partial(run, program("broken", "exit 1"))
    working = partial(run, program("working", f"echo '#!/bin/sh' > '{browser}'"))

    with pytest.raises(SystemExit, match="need Chromium"):
        provide(chromium.find_chromium, broken)

    provide(chromium.find_chromium, broken, working)
    assert capfd.readouterr().out == f"{browser}\n"
