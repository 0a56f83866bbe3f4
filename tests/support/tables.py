"""The real registry and live tables, with a store in memory and screens without sockets."""

import asyncio
import json
from contextlib import asynccontextmanager
from random import Random

from ringtable.server.registry import Registry
from ringtable.server.services import Services
from ringtable.store.interface import CodeTakenError, StoreError
from ringtable.tables.protocol import encode, token_key
from tests.support.sockets import token_of

_LONGEST_CHAIN = 12
"""Turns of the event loop in which a command gets from its screen to its answer."""


async def settle():
    for _ in range(_LONGEST_CHAIN):
        await asyncio.sleep(0)


class MemoryStore:
    def __init__(self, logs=None):
        self.logs = {} if logs is None else logs

    async def create(self, code, entries):
        if code in self.logs:
            raise CodeTakenError(code)
        self.logs[code] = list(entries)

    async def append(self, code, first_seq, entries):
        if first_seq != len(self.logs[code]) + 1:
            raise StoreError(f"entry {first_seq} is not the next")
        self.logs[code] += entries

    async def load(self, code):
        return list(self.logs.get(code, ()))

    async def length(self, code):
        return len(self.logs[code])

    async def close(self):
        pass


class InstantWorkers:
    are_busy = True

    async def run(self, search, *, for_people):
        return search()

    def close(self):
        pass


class FakePost:
    def add(self, screen, framed):
        screen.inbox.append(json.loads(framed[{126: 4, 127: 10}.get(framed[1], 2) :]))


class FakeScreen:
    def __init__(self, name, on_ping=None):
        self.key = token_key(token_of(name))
        self.member = self.looked_away_at = self.pinged_at = None
        self.is_silent = self.is_cut_off = False
        self.inbox = []
        self._on_ping = on_ping

    def ping(self):
        if self._on_ping:
            asyncio.get_running_loop().call_soon(self._on_ping, self)

    def send(self, message):
        self.inbox.append(json.loads(encode(message)))

    def cut_off(self):
        self.is_cut_off = True


@asynccontextmanager
async def open_registry(store, clock, seed=0):
    workers = [InstantWorkers()] * 3
    services = Services(store, clock, Random(seed), FakePost(), *workers)
    registry = Registry(services)
    try:
        yield registry
    finally:
        await registry.close()
        await services.close()
