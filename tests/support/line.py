"""The line between a node and its database, which a test can break in several ways."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from ringtable.store.database_url import DatabaseUrl


class Line:
    def __init__(self, port):
        self.url = None
        self.is_cut = False
        self.loses_answer_to = None
        """The next statement that holds these bytes arrives, and then its connection ends."""
        self._port = port
        self._writers = set()

    def cut(self):
        self.is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    async def serve(self, from_node, to_node):
        if self.is_cut:
            to_node.transport.abort()
            return
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers |= {to_node, to_database}
        is_doomed = False

        async def ask():
            nonlocal is_doomed
            while data := await from_node.read(65_536):
                if self.loses_answer_to and self.loses_answer_to in data:
                    is_doomed, self.loses_answer_to = True, None
                to_database.write(data)
            to_database.close()

        async def answer():
            while (data := await from_database.read(65_536)) and not is_doomed:
                to_node.write(data)
            to_node.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(ask(), answer(), return_exceptions=True)


@asynccontextmanager
async def line_to(database):
    line = Line(port := urlsplit(database).port)
    async with await asyncio.start_server(line.serve, "127.0.0.1", 0) as server:
        own_port = server.sockets[0].getsockname()[1]
        line.url = DatabaseUrl.parse(database.replace(f":{port}/", f":{own_port}/"))
        try:
            yield line
        finally:
            line.cut()
