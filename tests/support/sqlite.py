"""A store and its upkeep on a test's folder, and faults for their connections."""

import asyncio
import sqlite3
import threading
from contextlib import asynccontextmanager
from functools import partial

from ringtable.store.sqlite.store import SqliteStore
from ringtable.store.sqlite.upkeep import SqliteUpkeep


@asynccontextmanager
async def closed_after(opened):
    try:
        yield opened
    finally:
        await opened.close()


def serving(folder):
    return closed_after(SqliteStore(folder))


def keeping_up(folder, create=False):
    return closed_after(SqliteUpkeep(folder, create))


async def read_all(upkeep):
    return [log async for log in upkeep.read_all()]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def sqlite_error(name):
    error = sqlite3.OperationalError(name)
    error.sqlite_errorname, error.sqlite_errorcode = name, getattr(sqlite3, name)
    return error


class Hooks:
    """`before` and `after` hear each statement of every connection that is opened from now on."""

    def __init__(self, monkeypatch):
        self.clear()
        hooks = self

        class Hooked(sqlite3.Connection):
            def execute(self, statement, *values):
                hooks.before(statement)
                cursor = super().execute(statement, *values)
                hooks.after(statement)
                return cursor

        monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Hooked))

    def clear(self):
        self.before = self.after = lambda statement: None

    def record(self):
        """The statements from now on, without those of the chores, which come at any time."""
        statements = []

        def note(statement):
            if threading.current_thread().name != "store-chores":
                statements.append(statement)

        self.before = note
        return statements


def failing(name, *starts):
    def hook(statement):
        if statement.startswith(starts):
            raise sqlite_error(name)

    return hook
