"""A network between one phone and the server, which can fail without telling either."""

import asyncio
from contextlib import contextmanager, suppress

from anyio.from_thread import start_blocking_portal

from tests.browser.support.server import HOST_NAME


class Wifi:
    def __init__(self, venue):
        self._server_port = venue.port
        self._up = True
        self._living = set()
        self._ends = []

    @contextmanager
    def switched_on(self):
        """Yields the site's address through it."""
        with start_blocking_portal() as portal:
            relay = portal.call(asyncio.start_server, self._connect, "127.0.0.1", 0)
            yield f"http://{HOST_NAME}:{relay.sockets[0].getsockname()[1]}"
            for end in (relay, *self._ends):
                portal.call(end.close)

    def fail(self):
        """No byte and no close ever passes again, on any connection made before `come_back`."""
        self._up = False
        self._living.clear()

    def come_back(self):
        self._up = True

    async def _connect(self, from_phone, to_phone):
        self._ends.append(to_phone)
        if not self._up:
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._ends.append(to_server)
        self._living |= {to_phone, to_server}
        await asyncio.gather(self._carry(from_phone, to_server), self._carry(from_server, to_phone))

    async def _carry(self, source, sink):
        with suppress(ConnectionError):
            while data := await source.read(65_536):
                if sink in self._living:
                    sink.write(data)
        if sink in self._living:
            sink.close()
