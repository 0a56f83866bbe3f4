"""Real nodes without sockets, which are killed, frozen, cut off and replaced, on wrong clocks."""

import asyncio
from contextlib import suppress

from ringtable.live.gathering.registry import GatheringRegistry
from ringtable.live.registry import TableRegistry
from ringtable.store.interface import HeldElsewhereError, StoreAwayError, StoreError
from ringtable.store.postgres.store import PostgresStore
from tests.live.simulation.database import Database, Line
from tests.support.clock import ManualClock
from tests.support.tables import services_for, settle

NODES = 3
CLOCK_SPEEDS = (1, 1, 0.1, 3)
_PATIENCE_TURNS = 300


class Node:
    def __init__(self, name, line, rng):
        self.name, self.line = name, line
        self.clock, self.speed = ManualClock(), rng.choice(CLOCK_SPEEDS)
        self.clock.time += rng.randrange(10**9)
        self.store = PostgresStore(None, line, line, self.clock)
        services = services_for(self.store, self.clock, rng.random(), network_clock=ManualClock())
        self.tables = TableRegistry(services)
        self.gatherings = GatheringRegistry(services, self.store, self.tables)
        self.is_serving = False
        self._slept_ms = 0

    async def start(self):
        while True:
            with suppress(StoreError):
                await self.store.join(self.name, lambda _: None)
                self.is_serving = True
                return

    def advance(self, ms):
        if self.line.is_awake.is_set():
            self.clock.advance(round(ms * self.speed))
        else:
            self._slept_ms += round(ms * self.speed)

    def heal(self):
        self.line.is_cut = False
        self.line.is_awake.set()
        if slept_ms := self._slept_ms:
            self._slept_ms = 0
            self.clock.stand_still(slept_ms)

    async def stop(self):
        await self.gatherings.close()
        await self.tables.close()
        await self.store.close()


class Cluster:
    """To its players it is a registry and a clock."""

    def __init__(self, rng, tasks, kind):
        self.database = Database()
        self._rng, self._tasks, self._kind = rng, tasks, kind
        self._everyone, self._late, self._stopping = {}, [], []
        self._is_calm = False

    async def start(self):
        for _ in range(NODES):
            await self._new_node().start()

    async def create(self, request):
        """Before anything goes wrong."""
        node = self._rng.choice(self._serving())
        risk, node.line.risk = node.line.risk, 0
        code = await getattr(node, self._kind).create(request)
        node.line.risk = risk
        return code

    async def find(self, code):
        """Like a phone, it does not wait for ever."""
        finding = asyncio.create_task(self._find_anywhere(code))
        for _ in range(_PATIENCE_TURNS):
            await asyncio.sleep(0)
            if finding.done():
                return finding.result()
        finding.add_done_callback(asyncio.Task.exception)
        raise StoreAwayError("no answer in time")

    def advance(self, ms):
        self.database.now += ms
        for node in self._everyone.values():
            node.advance(ms)
        if not self._is_calm and self._rng.random() < 0.25:
            self._upset()

    def stand_still(self, ms):
        """Here it is the database's clock that jumps."""
        self.database.now += ms

    def _upset(self):
        rng = self._rng
        while self._late and rng.random() < 0.7:
            with suppress(StoreError):
                self._late.pop(rng.randrange(len(self._late)))()
        if not (serving := self._serving()):
            return
        busy = [node for node in serving if node.tables.in_memory + node.gatherings.in_memory]
        match rng.choices(["heal", "cut", "freeze", "kill", "upgrade"], [9, 1, 1, 0.5, 1])[0]:
            case "heal":
                rng.choice(serving).heal()
            case "cut":
                rng.choice(serving).line.is_cut = True
            case "freeze":
                rng.choice(busy or serving).line.is_awake.clear()
            case end:
                self._end(rng.choice(busy or serving), is_killed=end == "kill")
                self._tasks.create_task(self._new_node().start())

    async def calm_down(self):
        self._is_calm = True
        for node in self._serving():
            node.heal()
        for node in self._everyone.values():
            node.line.risk, node.speed = 0, 1
        await self._pass_time()

    async def stop(self):
        for node in self._serving():
            self._end(node, is_killed=False)
        await self._pass_time()
        assert all(task.done() for task in self._stopping)
        assert not any(node.clock.alarms for node in self._everyone.values())

    async def _pass_time(self):
        for _ in range(250):
            self.advance(250)
            await settle()

    def _serving(self):
        return [node for node in self._everyone.values() if node.is_serving]

    def _new_node(self):
        name = str(len(self._everyone))
        self._everyone[name] = Node(name, Line(self.database, self._rng, self._late), self._rng)
        return self._everyone[name]

    def _end(self, node, *, is_killed):
        async def end():
            if is_killed:
                await node.store._membership.leave()  # Its tables go, and nothing gets out.
            await node.stop()

        node.heal()
        node.is_serving, node.line.is_cut = False, is_killed
        self._stopping.append(self._tasks.create_task(end()))

    async def _find_anywhere(self, code):
        """At any node, or else at the one to which that relays."""
        try:
            return await self._find_at(self._rng.choice(self._serving() or [None]), code)
        except HeldElsewhereError as error:
            self.database.happenings["relayed"] += 1
            return await self._find_at(self._everyone[error.holder.url], code)

    async def _find_at(self, node, code):
        if not node or not node.is_serving or not node.line.is_awake.is_set():
            raise StoreAwayError("it does not answer")
        node.store.require_current()
        return await getattr(node, self._kind).find(code)
