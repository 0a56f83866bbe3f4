"""An installed Ringtable, seen only from outside, on any system.

It is the one in this environment, or that of the Python which RINGTABLE_SMOKE_PYTHON names.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

# Absolute and not resolved: a virtual environment's Python is a link out of it.
PYTHON = Path(os.environ.get("RINGTABLE_SMOKE_PYTHON", sys.executable)).absolute()
COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Server(NamedTuple):
    url: str
    metrics_url: str
    data: Path


@pytest.fixture
def python(tmp_path):
    """Run it with these arguments. Gives all that it printed, without colours."""

    def run(*arguments, status=0):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        ended = subprocess.run([PYTHON, *arguments], cwd=tmp_path, **pipes)
        printed = COLOUR.sub("", ended.stdout.decode(errors="replace"))
        assert ended.returncode == status, printed
        assert "Traceback" not in printed
        return printed

    return run


@pytest.fixture
def ringtable(python):
    return lambda line, *more, status=0: python(
        "-m", "ringtable", *line.split(), *more, status=status
    )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smoke")
    data, log = folder / "Zoë's games", folder / "log"
    command = [PYTHON, "-m", "ringtable", "serve", "--host", "127.0.0.1", "--port", "0"]
    command += ["--metrics-port", "0", "--data", data]
    with (
        log.open("wb") as complaints,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=complaints) as process,
    ):
        try:
            found = (re.search(rb"http://127\.0\.0\.1:\d+", line) for line in process.stdout)
            url = next(filter(None, found), None)
            assert url, log.read_text(errors="replace")
            metrics_port = re.search(r"/metrics.* port (\d+)", log.read_text(errors="replace"))[1]
            yield Server(url[0].decode(), f"http://127.0.0.1:{metrics_port}/metrics", data)
        finally:
            process.terminate()
    assert not re.search("Traceback|ERROR", logged := log.read_text(errors="replace")), logged
