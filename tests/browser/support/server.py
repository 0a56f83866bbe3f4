"""The real server on a thread of its own, with a clock that the test moves."""

from contextlib import ExitStack, closing
from random import Random
from sqlite3 import connect

from anyio.from_thread import start_blocking_portal

from ringtable.games import GAMES
from ringtable.server.addresses import ServerAddress
from ringtable.server.run import running_server
from ringtable.store.sqlite.folder import DATABASE_NAME
from ringtable.tables.table import Table
from tests.support.sockets import site_at

HOST_NAME = "ringtable.test"
LOOPBACK = ServerAddress("127.0.0.1")


class Venue:
    def __init__(self, data, clock, reach=LOOPBACK):
        self._data = data
        self.clock = clock
        self._reach = reach
        self.port = 0

    @property
    def url(self):
        return f"http://{HOST_NAME}:{self.port}"

    def open(self):
        self._stack = ExitStack()
        self._portal = self._stack.enter_context(start_blocking_portal())
        server = running_server(self._reach, self.port, self._data, self.clock, Random(7))
        self.port = self._stack.enter_context(self._portal.wrap_async_context_manager(server))

    def close(self):
        self._stack.close()

    def wait(self, seconds):
        self._portal.call(self.clock.advance, round(seconds * 1000))

    def run(self, function, *arguments):
        """On the server's loop, where scripted clients live too."""
        return self._portal.call(function, *arguments)

    def site(self):
        """For scripted clients, until the venue closes."""
        return self._stack.enter_context(
            self._portal.wrap_async_context_manager(site_at(self.port))
        )

    def run_until(self, condition):
        while not condition(self.stored_table()):
            self._portal.call(self.clock.tick)

    def stored_table(self):
        """The table that was opened last, as the database has it."""
        query = (
            "SELECT entry FROM entries WHERE table_id = (SELECT max(id) FROM tables) ORDER BY seq"
        )
        with closing(connect(self._data / DATABASE_NAME)) as database:
            entries = [GAMES.decode_entry(entry) for (entry,) in database.execute(query)]
        return Table.from_log(entries, GAMES.drivers)
