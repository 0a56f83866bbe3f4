"""A pytest plugin with the fixture that runs a command line."""

import io
from typing import NamedTuple

import pytest

from ringtable.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def ringtable(capsys, monkeypatch):
    """Run a command line in this process, on an 80-column console without colour."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(command, *more, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as ended:
            main([*command.split(), *map(str, more)])
        return Outcome(ended.value.code, *capsys.readouterr())

    return run
