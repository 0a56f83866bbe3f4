"""What a running store does by itself, on a thread of its own and in small steps."""

import sqlite3
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path

from ringtable.store.checksums import checksum
from ringtable.store.interface import DamagedLogError
from ringtable.store.sqlite.errors import FAULTS, has_little_room, ignore_damage
from ringtable.store.sqlite.logs import LogReader
from ringtable.store.sqlite.reserve import keep_reserve
from ringtable.store.sqlite.writer import Writer

_ROUND_SECONDS = 1
_STEP_SECONDS = 0.01


class Chores:
    def __init__(
        self, folder: Path, reader: LogReader, writer: Writer, write_thread: Executor
    ) -> None:
        self._folder = folder
        self._reader = reader
        self._writer = writer
        self._write_thread = write_thread
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="store-chores", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _run(self) -> None:
        steps = self._add_checksums()
        while True:
            keep_reserve(self._folder)
            pause: float = _ROUND_SECONDS
            try:
                if self._writer.journal_has_traces:
                    self._write_thread.submit(self._writer.clear_traces).result()
                if not has_little_room(self._folder) and next(steps, False):
                    pause = _STEP_SECONDS
            except FAULTS:
                steps = self._add_checksums()
            if self._stopped.wait(pause):
                return

    def _add_checksums(self) -> Iterator[bool]:
        """To the logs of older formats, the newest first. Yields after each step."""
        for code in self._reader.unchecked_codes():
            with suppress(DamagedLogError, sqlite3.IntegrityError), ignore_damage():
                if not (head := self._reader.find(code)):
                    continue
                done = 0
                for chunk in self._reader.chunks(head):
                    numbered = enumerate(chunk, done + 1)
                    sums = [checksum(code, seq, entry) for seq, (_, entry) in numbered]
                    self._write_thread.submit(self._writer.add_checksums, head, done, sums).result()
                    done += len(chunk)
                    yield True
                self._write_thread.submit(self._writer.mark_checked, head).result()
            yield True
