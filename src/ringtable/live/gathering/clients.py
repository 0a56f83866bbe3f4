"""The connections at one gathering, and what each has been told."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import Raw

from ringtable.gatherings.board import board_view
from ringtable.gatherings.protocol import GatheringState
from ringtable.gatherings.situation import Situation
from ringtable.gatherings.views import Progress, device_view, gathering_view, screen_view
from ringtable.live.connection import Connection
from ringtable.tables.protocol import encode

_NOTHING = b"null"


@dataclass(slots=True)
class Client:
    parts: dict[str, bytes] = field(default_factory=dict)
    """Of `GatheringState`, as they were last sent."""
    looks_at: int | None = None
    """The activity on its board."""


class GatheringClients:
    def __init__(self) -> None:
        self.by_connection: dict[Connection, Client] = {}

    def looking(self) -> set[str]:
        """The devices that somebody looks at."""
        return {
            c.device for c in self.by_connection if not c.is_silent and c.looked_away_at is None
        }

    def tell(
        self, situation: Situation, progress: Mapping[int, Progress], only: Set[str] | None
    ) -> None:
        """Each gets the parts that have changed.

        With `only`, just answers or moves have happened: the general view is as it was, and so is
        that of every other device.
        """
        gathering = situation.gathering
        general = cache(lambda: encode(gathering_view(situation)))
        screen = cache(lambda: encode(screen_view(situation, progress)))
        board = cache(lambda wanted: encode(board_view(situation, wanted)))
        is_class = gathering.kind == "class"
        children = {device for m in gathering.members if is_class for device in m.devices}
        for connection, client in self.by_connection.items():
            device, parts = connection.device, {}
            if only is None or not client.parts:
                parts["gathering"] = general()
            if only is None or not client.parts or device in only:
                parts["device"] = encode(device_view(situation, device))
            parts["screen"] = _NOTHING if device in children else screen()
            has_board = is_class and device in gathering.leader.devices
            parts["board"] = board(client.looks_at) if has_board else _NOTHING
            news: dict[str, Any] = {
                name: Raw(part) for name, part in parts.items() if client.parts.get(name) != part
            }
            if news:
                client.parts |= parts
                connection.send_json(encode(GatheringState(gathering.seq, **news)))

    def disconnect_all(self) -> None:
        for connection in self.by_connection:
            connection.disconnect()
        self.by_connection.clear()
