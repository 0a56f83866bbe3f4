import os
import subprocess
import sys
from importlib.metadata import version

import pytest

PROGRAM = [sys.executable, "-m", "ringtable"]
DEAL = [*PROGRAM, "fringers", "deal", "--players", "3", "--level", "easy", "--colour", "red"]


def test_version(ringtable):
    assert ringtable("--version") == (0, f"ringtable {version('ringtable')}\n", "")


def test_help_lists_the_commands(ringtable):
    status, out, _ = ringtable("--help")
    assert status == 0
    assert "serve" in out
    assert "fringers" in out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("", "serve"), ("--port 9000", "serve --port 9000"), ("serve --port 1", "serve --port 1")],
)
def test_without_a_command_it_serves(ringtable, monkeypatch, typed, meant):
    monkeypatch.setattr(
        sys.modules["ringtable.cli.app"], "app", lambda words, **_: sys.exit(" ".join(words))
    )
    assert ringtable(typed).status == meant


def test_a_mistyped_command_is_bad_input(ringtable):
    status, out, err = ringtable("fingers")
    assert (status, out) == (2, "")
    assert "fringers" in err


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252"])
def test_a_legacy_console_gets_a_drawing_in_ascii(encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    drawn = subprocess.run(DEAL, env=environment, capture_output=True, check=True).stdout
    assert drawn.isascii()
    assert drawn.count(b"(RR)") == 4


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_reader_that_stops_early_ends_the_command_quietly(flags):
    command = [*DEAL, "--count", "1000000", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
