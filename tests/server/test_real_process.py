"""What only a server in a process of its own can show."""

import asyncio
import subprocess
import sys
from random import Random

import aiohttp
import psutil
import pytest

from benchmarks.kills import kill_again_and_again
from benchmarks.live import server
from ringtable.store.sqlite.folder import DATABASE_NAME
from tests.support.data import back_up, stored_logs
from tests.support.sockets import Site, open_site

pytestmark = pytest.mark.anyio

PROBES = "/healthz", "/readyz"


async def test_after_sigkill_no_confirmed_move_is_lost_and_none_applies_twice(tmp_path):
    tally = await kill_again_and_again(tmp_path, kills=3, tables_a_game=2, rng=Random(1))
    assert tally.audit.confirmed > 20
    assert tally.audit[1:] == (0, 0, 0)


def test_a_second_server_on_the_folder_gets_one_message(tmp_path):
    options = ["--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    command = [sys.executable, "-m", "ringtable", *options]
    with server(data=tmp_path):
        second = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert (second.returncode, second.stdout) == (2, "")
    (message,) = second.stderr.splitlines()
    assert message.startswith(f"Error: Another Ringtable is using {tmp_path}. Stop it")


async def test_a_backup_of_a_server_at_work_has_all_that_was_confirmed(tmp_path, clock):
    with server() as running:
        async with aiohttp.ClientSession(running.url) as http:
            code, (ada,) = await Site(http).gather("fringers", "Ada")
            await ada.do("rename", name="Before")
            copying = asyncio.create_task(
                asyncio.to_thread(back_up, running.data, tmp_path / DATABASE_NAME)
            )
            while not copying.done():
                await ada.do("add-bot", skill="novice")
                await ada.do("remove", member=ada.room["seats"][-1])
            await copying
        copied, original = stored_logs(tmp_path)[code], stored_logs(running.data)[code]
    assert copied == original[: len(copied)]
    async with open_site(tmp_path, clock) as site:
        assert (await site.connect(code, "Ada")).room["members"][0]["name"] == "Before"


@pytest.mark.not_on("darwin", "win32", reason="needs another process's limits")
async def test_while_no_file_can_grow_nothing_is_confirmed_and_then_play_goes_on(capfd):
    with server() as running:
        async with aiohttp.ClientSession(running.url) as http:
            code, (ada,) = await Site(http).gather("fringers", "Ada")
            usual = running.process.rlimit(psutil.RLIMIT_FSIZE)
            size = (running.data / f"{DATABASE_NAME}-wal").stat().st_size
            running.process.rlimit(psutil.RLIMIT_FSIZE, (size + 100, usual[1]))
            for _ in range(3):
                assert (await ada.send("rename", name="Lost"))["reason"] == "not-stored"
            _started, message = capfd.readouterr().err.splitlines()
            assert "Check the disk" in message
            assert [(await http.get(path)).status for path in PROBES] == [200, 503]
            running.process.rlimit(psutil.RLIMIT_FSIZE, usual)
            assert [(await http.get(path)).status for path in PROBES] == [200, 200]
            await ada.do("rename", name="Kept")
            running.process.kill()
        log = b"".join(stored_logs(running.data)[code])
    assert (b"Lost" in log, b"Kept" in log) == (False, True)
