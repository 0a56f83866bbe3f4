"""Nodes in processes of their own, which come back on the same ports after a signal."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import psutil

from benchmarks.live import Server, reserved_port, server


class Node:
    running: Server

    def __init__(self, database: str, port: int) -> None:
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self._database = database
        self._started = ExitStack()

    def start(self) -> None:
        """It first waits for the earlier process to end."""
        self._started.close()
        self.running = self._started.enter_context(server(port=self.port, database=self._database))
        self._started.callback(self.send, signal.SIGCONT)

    async def restart(self) -> None:
        await asyncio.to_thread(self.start)

    def send(self, number: signal.Signals) -> None:
        with suppress(psutil.NoSuchProcess):
            self.running.process.send_signal(number)

    def stop(self) -> None:
        self._started.close()


@contextmanager
def nodes(database: str, count: int) -> Iterator[list[Node]]:
    with ExitStack() as stack:
        started = [Node(database, stack.enter_context(reserved_port())) for _ in range(count)]
        for node in started:
            stack.callback(node.stop)
            node.start()
        yield started
