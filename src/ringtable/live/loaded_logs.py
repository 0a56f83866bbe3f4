"""The live logs of one kind: at most one for each code."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from ringtable.live.live_log import LiveLog

ENTRIES_A_TURN = 50
"""How many are folded before the event loop turns to others."""


class _Folding(Protocol):
    def fold(self, entry: Any, /) -> Self: ...


LiveT = TypeVar("LiveT", bound=LiveLog[Any])
StateT = TypeVar("StateT", bound=_Folding)


class LoadedLogs(Generic[LiveT]):
    def __init__(self) -> None:
        self.live: dict[str, LiveT] = {}
        self._loading: dict[str, asyncio.Task[LiveT | None]] = {}
        self._folding = asyncio.Lock()

    def __contains__(self, code: str) -> bool:
        return code in self.live or code in self._loading

    def codes(self) -> set[str]:
        """Also of those that are still loading."""
        return self.live.keys() | self._loading.keys()

    def forget(self, code: str) -> None:
        del self.live[code]

    async def find(
        self, code: str, load: Callable[[], Coroutine[Any, Any, LiveT | None]]
    ) -> LiveT | None:
        """`load` has to enter what it has loaded in `live`."""
        # Phones that return together share one load, or one log would be live twice.
        if code not in self._loading:
            if code in self.live:
                return self.live[code]
            self._loading[code] = asyncio.create_task(self._while_loading(code, load()))
        return await asyncio.shield(self._loading[code])

    async def fold(
        self, state: StateT, stored: Sequence[bytes], decode: Callable[[bytes], Any]
    ) -> StateT:
        """Long logs take turns, so that many of them hold up the event loop no more than one."""
        for number, entry in enumerate(stored, 1):
            state = state.fold(decode(entry))
            if number % ENTRIES_A_TURN == 0:
                async with self._folding:
                    await asyncio.sleep(0)
        return state

    async def remove(self, code: str, erase: Callable[[], Awaitable[None]]) -> None:
        """Closes it. Whoever looks for it until `erase` has ended finds nothing."""

        async def close_and_erase() -> None:
            await self._discard(code)
            await erase()

        while code in self._loading:
            await asyncio.wait([self._loading[code]])
        self._loading[code] = asyncio.create_task(self._while_loading(code, close_and_erase()))
        await asyncio.shield(self._loading[code])

    async def discard(self, codes: Collection[str]) -> None:
        """Closes them, and forgets them."""
        loads = (self._loading[code] for code in codes if code in self._loading)
        await asyncio.gather(*loads, return_exceptions=True)
        await asyncio.gather(*map(self._discard, codes))

    async def close(self) -> None:
        """They stay in `live`, so that a late socket does not load one again."""
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(each.close() for each in self.live.values()))

    async def _discard(self, code: str) -> None:
        if live := self.live.get(code):
            await live.close()
            self.live.pop(code, None)
            live.let_go()

    async def _while_loading(self, code: str, work: Awaitable[LiveT | None]) -> LiveT | None:
        try:
            return await work
        finally:
            del self._loading[code]
