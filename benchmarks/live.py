"""A real server in a process of its own, on loopback."""

import re
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil


class Server(NamedTuple):
    process: psutil.Process
    port: int
    data: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def cpu_seconds(self) -> float:
        """Of all its threads, without the workers that search."""
        times = self.process.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        """Resident, with the workers."""
        family = (self.process, *self.process.children())
        return sum(process.memory_info().rss for process in family) / 1e6


@contextmanager
def server(
    module: str = "ringtable", data: Path | None = None, port: int = 0, database: str | None = None
) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        data = data or Path(scratch)
        options = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
        options += ["--trusted-proxy", "127.0.0.1", *(["--database", database] if database else [])]
        # After a kill, multiprocessing would warn of each thing that it tidies up.
        command = [sys.executable, "-W", "ignore:resource_tracker", "-m", module, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            try:
                lines = (re.search(r"http://[\d.]+:(\d+)", line) for line in process.stdout or ())
                port = next(int(match[1]) for match in lines if match)
                yield Server(psutil.Process(process.pid), port, data)
            finally:
                process.terminate()


@contextmanager
def reserved_port() -> Iterator[int]:
    """Bound but not listening, so that only a server which is told of it can take it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        port = holder.getsockname()[1]
        if sys.platform != "linux":  # Elsewhere the server could not bind it as well.
            holder.close()
        yield port
