"""The server in a real process that lacks what Windows lacks."""

import asyncio
import os
import re
import signal
import subprocess
import sys

import aiohttp

from tests.support.sockets import Site

# As `sitecustomize`, so that it holds in the worker processes too.
LIKE_WINDOWS = """
import asyncio, mimetypes, os, signal, sys
import psutil  # It has a build of its own for Windows, and this one needs `resource`.

sys.modules["uvloop"] = sys.modules["resource"] = None
for name in ("add_signal_handler", "remove_signal_handler"):
    setattr(asyncio.SelectorEventLoop, name, getattr(asyncio.AbstractEventLoop, name))
del os.nice, os.fork, signal.SIGHUP, signal.SIGKILL
mimetypes.add_type("text/plain", ".js")
signal.signal(signal.SIGINT, signal.default_int_handler)
"""


async def play_a_little(url):
    async with aiohttp.ClientSession(url, raise_for_status=True) as http:
        script = re.search(r'src="\.(/assets/[^"]+)"', await (await http.get("/")).text())[1]
        assert (await http.get(script)).content_type == "text/javascript"
        _, (ada,) = await Site(http).gather("carousel", "ليلى🦄")
        await ada.do("start")
        assert ada.room["lineup"][0]["name"] == "ليلى🦄"
        puzzle = await http.post("/api/studies/fringers/daily", json={"date": "2026-01-05"})
        assert await puzzle.json()


def test_it_serves_and_stops_without_what_windows_lacks(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(LIKE_WINDOWS)
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]),
        "PYTHONIOENCODING": "cp1252",
        "PYTHONWARNDEFAULTENCODING": "1",
    }
    command = [sys.executable, "-m", "ringtable", "--host", "127.0.0.1", "--port", "0"]
    command += ["--data", tmp_path / "Zoë 李"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "cp1252"}
    with subprocess.Popen(command, env=environment, **pipes) as server:
        try:
            invitation = ""
            while "Ctrl-C" not in invitation and (line := server.stdout.readline()):
                invitation += line
            assert "Zoë \\u674e" in invitation
            asyncio.run(play_a_little(re.search(r"http://\S+", invitation)[0]))
        finally:
            server.send_signal(signal.SIGINT)
            _, complaints = server.communicate()
    assert server.returncode == 0
    assert not re.search("Traceback|Warning|ERROR", complaints), complaints
