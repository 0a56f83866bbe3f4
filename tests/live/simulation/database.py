"""PostgreSQL's statements in memory, over a line that fails in every way.

tests/cluster/test_leases.py holds the real ones to the same rules.
"""

import asyncio
from collections import Counter
from itertools import count

from ringtable.core.codes import without_number
from ringtable.store.interface import (
    CodeTakenError,
    ConflictError,
    Holder,
    Lease,
    NotStoredError,
    StoreAwayError,
)
from ringtable.store.postgres.lease_statements import LEASE_MS, Claim, Renewal
from ringtable.store.postgres.schema import newest_format


class Database:
    def __init__(self):
        self.now = 0
        self.logs = {}
        self.happenings = Counter()
        self._holders, self._expiries, self._leases, self._handed_over = {}, {}, {}, {}
        self._numbers = count(1)

    def join(self, url, secret):
        node = next(self._numbers)
        self._holders[node], self._expiries[node] = Holder(node, url, secret), self.now + LEASE_MS
        return node

    def renew(self, node):
        if node not in self._expiries:
            return None
        self._expiries[node] = self.now + LEASE_MS
        return Renewal(newest_format(), [n for n, at in self._expiries.items() if at >= self.now])

    def expel(self, node):
        if self._expiries.get(node, self.now) < self.now:
            self.happenings["expelled"] += 1
            self._remove(node)

    def leave(self, node):
        self._handed_over |= dict.fromkeys(self._remove(node), self.now)

    def claim(self, node, code):
        if code not in self.logs:
            return None
        if (holder := self._leases.get(code, [node])[0]) != node:
            return Claim(None, self._holders[holder], self._expiries[holder] < self.now)
        if node not in self._expiries:
            raise ConflictError("no such node")
        self._leases[code] = node, (epoch := next(self._numbers))
        was_handed_over = self._handed_over.get(code, -LEASE_MS) > self.now - LEASE_MS
        self.happenings["handed over"] += was_handed_over
        return Claim(Lease(code, epoch, was_handed_over))

    def release(self, leases):
        for lease in leases:
            if self._holds(lease, lease.code):
                del self._leases[lease.code]

    def create(self, code, entries, lease):
        if lease:
            self._require(lease, code)
        if code in self.logs:
            raise CodeTakenError(code)
        self.logs[code] = list(entries)

    def append(self, batch):
        return [self._add(*append) for append in batch]

    def has_added(self, append):
        lease, code, first_seq, entries = append
        has = self._holds(lease, code) and self.logs.get(code, [])[first_seq - 1 :] == entries
        self.happenings["found stored"] += has
        return has

    def load(self, code):
        return list(self.logs.get(code, ()))

    def parts_of(self, code):
        return {part for part in self.logs if without_number(part) == code} - {code}

    def erase(self, lease, codes):
        self._require(lease, lease.code)
        for code in codes:
            self.logs.pop(code, None)

    def overwrite(self, lease, code, entries):
        self._require(lease, code)
        for seq, entry in entries.items():
            self.logs[code][seq - 1] = entry

    def _add(self, lease, code, first_seq, entries):
        if not self._holds(lease, code):
            self.happenings["fenced"] += 1
            return False
        if first_seq != len(self.logs.get(code, ())) + 1:
            return False
        self.logs[code] += entries
        return True

    def _holds(self, lease, code):
        return self._leases.get(without_number(code), [None])[-1] == lease.epoch

    def _require(self, lease, code):
        if not self._holds(lease, code):
            raise ConflictError("not held")

    def _remove(self, node):
        self._expiries.pop(node, None)
        codes = [code for code, (holder, _) in self._leases.items() if holder == node]
        for code in codes:
            del self._leases[code]
        return codes


class Line:
    """In the place of a node's `LogStatements` and `LeaseStatements`."""

    def __init__(self, database, rng, late):
        self.risk = 0.01
        self.is_cut = False
        self.is_awake = asyncio.Event()
        self.is_awake.set()
        self._database, self._rng = database, rng
        self._late = late
        """Statements that were given up, and may arrive yet."""

    def close(self):
        pass

    def __getattr__(self, name):
        async def run(*arguments):
            await self._travel()
            if self._fails():
                self._late.append(lambda: getattr(self._database, name)(*arguments))
                raise StoreAwayError("no answer in time")
            if name == "append" and self._fails():
                raise NotStoredError("the disk is full")
            result = getattr(self._database, name)(*arguments)
            await self._travel()
            if self._fails():
                raise StoreAwayError("the answer is lost")
            return result

        return run

    def _fails(self):
        return self._rng.random() < self.risk

    async def _travel(self):
        for _ in range(self._rng.choice([0, 0, 1, 3])):
            await asyncio.sleep(0)
        await self.is_awake.wait()
        if self.is_cut:
            raise StoreAwayError("the line is cut")
