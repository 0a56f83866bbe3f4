"""A PostgreSQL of its own on loopback, with durable writes, which can be made to crash."""

import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import asyncpg
import psutil

from benchmarks.live import reserved_port
from scripts.postgres import USER, find_postgres

PASSWORD = "open-sesame"

_databases = count(1)


class Postgres:
    def __init__(self, folder: Path, port: int) -> None:
        self.port = port
        self._folder = folder
        self._programs = find_postgres()
        (folder / "password").write_text(PASSWORD)
        options = ("--username=ringtable", "--pwfile=password", "--auth=scram-sha-256")
        command = [str(self._programs / "initdb"), *options, "--no-sync", "--no-locale", "data"]
        subprocess.run(command, cwd=folder, user=USER, check=True, stdout=subprocess.DEVNULL)

    async def new_database(self) -> str:
        """Returns its URL."""
        server = f"postgresql://ringtable:{PASSWORD}@127.0.0.1:{self.port}"
        name = f"games{next(_databases)}"
        await query(f"{server}/postgres", f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def start(self) -> None:
        options = ("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        with (self._folder / "log").open("ab") as log:
            command = [str(self._programs / "postgres"), *options]
            self._process = subprocess.Popen(command, cwd=self._folder, user=USER, stderr=log)
        while not self._is_ready():
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0.05)
                raise RuntimeError((self._folder / "log").read_text())

    def crash(self) -> None:
        family = self._family()
        self._process.send_signal(signal.SIGSTOP)
        for process in {*family, *self._family()}:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._process.wait()
        psutil.wait_procs(family, timeout=1)

    def stop(self) -> None:
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._family())

    def _family(self) -> list[psutil.Process]:
        parent = psutil.Process(self._process.pid)
        return [parent, *parent.children()]

    def _is_ready(self) -> bool:
        lines = []
        with suppress(FileNotFoundError):
            lines = (self._folder / "data" / "postmaster.pid").read_text().split()
        return lines[:1] == [str(self._process.pid)] and lines[-1] == "ready"


async def query(url: str, statement: str, *values: object) -> list[tuple[Any, ...]]:
    connection = await asyncpg.connect(url)
    try:
        return [*map(tuple, await connection.fetch(statement, *values))]
    finally:
        await connection.close()


@contextmanager
def postgres() -> Iterator[Postgres]:
    with tempfile.TemporaryDirectory() as folder, reserved_port() as port:
        if USER:
            shutil.chown(folder, USER)
        running = Postgres(Path(folder), port)
        running.start()
        try:
            yield running
        finally:
            running.stop()
