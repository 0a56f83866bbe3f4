"""Connections that come back by themselves, and errors that say whether a write has happened."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from ringtable.store.database_url import DatabaseUrl
from ringtable.store.interface import ConflictError, NotStoredError, StoreAwayError, StoreError

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_CONNECT_SECONDS = 10
_MOST_EXTRA_SECONDS = 600
_PASSING_TROUBLE = ("08", "25", "40", "55", "57")
"""Classes of SQLSTATE: a lost connection, a standby, a deadlock, a lock, a shutdown."""


async def connect(url: DatabaseUrl) -> Connection:
    """Raises StoreAwayError."""
    try:
        return await asyncpg.connect(
            f"{url.name}?{url.options}",
            password=url.password,
            timeout=_CONNECT_SECONDS,
            server_settings={"application_name": "ringtable"},
        )
    except Exception as error:  # What asyncpg raises for a bad URL has no common class.
        raise StoreAwayError(
            f"Cannot connect to {url} ({_cause(error)}). "
            "See that PostgreSQL is running, and check the URL."
        ) from None


@contextmanager
def explain_errors(url: DatabaseUrl) -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise ConflictError(f"Another write to {url} came first ({_cause(error)}).") from None
    except asyncpg.PostgresError as error:
        # Only a plain error is sure to have rolled the statement back.
        is_plain = error.as_dict().get("severity_en") == "ERROR"
        if is_plain and not error.sqlstate.startswith(_PASSING_TROUBLE):
            raise NotStoredError(f"{url} has refused a statement ({_cause(error)}).") from None
        raise _away(url, error) from None
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise _away(url, error) from None


class Connections:
    """Each statement is a transaction of its own, so that a frozen node holds no locks.

    Not asyncpg's pool, which asks a server that has timed out to cancel, and waits for that.
    """

    def __init__(self, url: DatabaseUrl, size: int, timeout_seconds: float) -> None:
        self._url = url
        self._timeout_seconds = timeout_seconds
        self._turns = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._extra_seconds = 0
        """For a server that connects but does not commit: each try would leave it a process."""

    async def fetch(self, query: str, *values: object) -> list[asyncpg.Record]:
        """Raises StoreError."""
        with explain_errors(self._url):
            async with asyncio.timeout(self._timeout_seconds) as timeout, self._turns:
                self._idle = [each for each in self._idle if not each.is_closed()]
                is_new = not self._idle
                connection = await connect(self._url) if is_new else self._idle.pop()
                if self._extra_seconds:
                    timeout.reschedule((timeout.when() or 0) + self._extra_seconds)
                try:
                    rows = await connection.fetch(query, *values)
                except BaseException:
                    connection.terminate()
                    if is_new and timeout.expired():
                        self._extra_seconds = min(2 * self._extra_seconds + 5, _MOST_EXTRA_SECONDS)
                    raise
                self._extra_seconds = 0
                self._idle.append(connection)
                return rows

    def close(self) -> None:
        while self._idle:
            self._idle.pop().terminate()


def _away(url: DatabaseUrl, error: Exception) -> StoreError:
    return StoreAwayError(f"{url} is out of reach ({_cause(error)}).")


def _cause(error: Exception) -> str:
    """Its first line: the others may quote an entry, and so a name."""
    return str(error).partition("\n")[0] or "no answer in time"
