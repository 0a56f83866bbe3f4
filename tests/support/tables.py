"""The real registry and live tables, with a store in memory and connections without sockets."""

import asyncio
import json
from contextlib import asynccontextmanager
from random import Random

from ringtable.core.clock import SystemClock
from ringtable.games import GAMES
from ringtable.live.connection import Connection
from ringtable.live.registry import TableRegistry
from ringtable.live.services import Services
from ringtable.store.interface import CodeTakenError, ConflictError, Lease
from ringtable.tables.protocol import token_key
from tests.support.sockets import token_of

_LONGEST_CHAIN = 12
"""Turns of the event loop in which a command gets from its connection to its answer."""


async def settle():
    for _ in range(_LONGEST_CHAIN):
        await asyncio.sleep(0)


class MemoryStore:
    def __init__(self, logs=None):
        self.logs = {} if logs is None else logs
        self.leases = set()

    async def acquire(self, code):
        if code in self.logs:
            self.leases.add(code)
            return Lease(code)
        return None

    def release(self, lease):
        self.leases.remove(lease.code)

    def on_leases_lost(self, listener):
        self.lose_leases = listener

    async def create(self, code, entries, lease=None):
        if code in self.logs:
            raise CodeTakenError(code)
        self.logs[code] = list(entries)

    async def append(self, lease, code, first_seq, entries):
        if first_seq != len(self.logs[code]) + 1:
            raise ConflictError(f"entry {first_seq} is not the next")
        self.logs[code] += entries

    async def load(self, code):
        return list(self.logs.get(code, ()))

    async def close(self):
        pass


class InstantSearches:
    is_busy = True

    async def run(self, search, *, for_people):
        return search()


class FakeConnection(Connection):
    def __init__(self, name, on_ping=None):
        super().__init__(token_key(token_of(name)), SystemClock())
        self.is_disconnected = False
        self.inbox = []
        self._on_ping = on_ping

    def send_json(self, message):
        self.inbox.append(json.loads(message))

    def send_ping(self):
        if self._on_ping:
            asyncio.get_running_loop().call_soon(self._on_ping, self)

    def disconnect(self):
        self.is_disconnected = True


def services_for(store, clock, seed=0, games=GAMES, network_clock=None):
    searches = InstantSearches()
    network_clock = network_clock or SystemClock()
    return Services(games, store, clock, Random(seed), searches, searches, network_clock)


@asynccontextmanager
async def open_registry(store, clock, seed=0, games=GAMES, network_clock=None):
    registry = TableRegistry(services_for(store, clock, seed, games, network_clock))
    try:
        yield registry
    finally:
        await registry.close()
        await store.close()
