"""A real process, as whoever hosts it sees it."""

import os
import re
import signal
import subprocess
import sys
from asyncio import open_connection
from contextlib import contextmanager

import aiohttp
import psutil
import pytest

from ringtable.core import limits
from tests.support.paths import ROOT
from tests.support.sockets import Site, token_of

DOCS = ROOT / "docs" / "host"
FEW_FILES = (
    "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (99, r.getrlimit(r.RLIMIT_NOFILE)[1]))"
)


@contextmanager
def started(data, before="", **settings):
    """With the environment of the documented systemd unit."""
    unit = dict(re.findall(r"Environment=(\w+)=(.*)", (DOCS / "ringtable.service").read_text()))
    settings = {f"RINGTABLE_{name}": str(value) for name, value in settings.items()}
    environment = os.environ | unit | {"RINGTABLE_DATA": str(data), "RINGTABLE_PORT": "0"}
    with subprocess.Popen(
        [sys.executable, "-c", f"{before}\nfrom ringtable.cli import main; main()"],
        env=environment | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.anyio
@pytest.mark.parametrize(("send", "stop"), [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGINT)])
async def test_it_runs_from_the_environment_and_stops_cleanly(tmp_path, send, stop):
    with started(tmp_path, FEW_FILES, METRICS_PORT=0) as server:
        metrics, port = (re.search(r"port (\d+)", server.stderr.readline())[1] for _ in range(2))
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            site = Site(http)
            code, (ada, *_) = await site.gather("fringers", "Adalind Bo Cy")
            assert ada.received[0]["join_url"] == f"https://games.example.org/rings/t/{code}"
            assert (await http.get("/paper/carousel/kit.html")).status == 200
            assert await site.knock("NONE", "Eve") == "no-such-table"
            reader, writer = await open_connection("127.0.0.1", port)
            writer.write(f"NOT HTTP {token_of('Adalind')}\r\n\r\n".encode())
            assert b" 400 " in await reader.read()
            writer.close()

            assert (await http.get("/metrics")).status == 404
            figures = await (await http.get(f"http://127.0.0.1:{metrics}/metrics")).text()
            assert "ringtable_tables 1.0" in figures
            assert "ringtable_sockets 3.0" in figures
            assert 'ringtable_refusals_total{reason="no-such-table"} 1.0' in figures
            if sys.platform == "linux":
                assert psutil.Process(server.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 99
            send(server.pid, stop)
            rest = server.stderr.read()  # It ends only when every worker has gone too.
        assert server.wait() == 0
    assert re.fullmatch(r"[-\d]+ [\d:,]+ INFO Ringtable has stopped\.\n", rest)
    assert any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        ({"TRUSTED_PROXY": "::1, nginx"}, "--trusted-proxy 'nginx' should look like"),
        ({"METRICS_PORT": 0}, "ringtable[metrics]"),
    ],
)
def test_a_bad_setting_gets_one_message_with_the_remedy(tmp_path, settings, remedy):
    without_extra = "import sys; sys.modules['prometheus_client'] = None"
    with started(tmp_path, without_extra, **settings) as server:
        (message,) = server.stderr.readlines()
        assert server.wait() == 2
    assert remedy in message


def test_the_manual_states_every_limit():
    rows = [row for row in (DOCS / "hosting.md").read_text().splitlines() if row.startswith("|")]
    for name in filter(str.isupper, vars(limits)):
        (row,) = (row for row in rows if f"`{name}`" in row)
        value = getattr(limits, name)
        assert (
            f" {getattr(value, 'burst', value) // (1000 if name.endswith('_MS') else 1):,} " in row
        )
