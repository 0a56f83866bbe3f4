"""One real server for all the fuzzing, which must log no fault."""

import logging
from contextlib import contextmanager

import pytest
from anyio.from_thread import start_blocking_portal

from tests.support.clock import ManualClock
from tests.support.sockets import open_site

REST_MS = 60_000
"""Between examples, so that the limits on each address are not what is tested."""


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


class Target:
    def __init__(self, portal, site, clock, data):
        self.run, self.site, self.clock, self.data = portal.call, site, clock, data
        self.faults = Faults()

    @contextmanager
    def unharmed(self):
        logging.root.addHandler(self.faults)
        self.faults.logged.clear()
        self.run(self.clock.advance, REST_MS)
        try:
            yield
        finally:
            logging.root.removeHandler(self.faults)
            assert self.faults.logged == []

    async def status(self, method, path, body=None):
        async with self.site.http.request(method, path, data=body, timeout=60) as response:
            await response.read()
            return response.status


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    data, clock = tmp_path_factory.mktemp("fuzzed"), ManualClock()
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(open_site(data, clock)) as site,
    ):
        yield Target(portal, site, clock, data)
