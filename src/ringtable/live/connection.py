"""One client at a table or a gathering, whatever carries its messages."""

from abc import ABC, abstractmethod

from ringtable.core.clock import Clock
from ringtable.tables.protocol import ServerMessage, encode


class Connection(ABC):
    """A transport supplies the abstract methods. None may wait, or a slow phone holds others up."""

    def __init__(self, key: str, network_clock: Clock) -> None:
        self.key = key
        """The digest of the client's token. At a gathering's table, the key of its seat."""
        self.device = key
        """Always the digest."""
        self.member: int | None = None
        self.heard_at = 0
        """On the table's clock, like `looked_away_at`."""
        self.looked_away_at: int | None = None
        self.is_silent = False
        """It has left a ping unanswered for too long, though it may still be open."""
        self.pinged_at: int | None = None
        """On the network clock: the first ping since anything was heard."""
        self._network_clock = network_clock

    def send(self, message: ServerMessage) -> None:
        self.send_json(encode(message))

    def ping(self) -> None:
        self.pinged_at = self.pinged_at or self._network_clock.now()
        self.send_ping()

    @abstractmethod
    def send_json(self, message: bytes) -> None: ...

    @abstractmethod
    def send_ping(self) -> None:
        """The transport reports the answer, like all that arrives, to `LiveTable.hear`."""

    @abstractmethod
    def disconnect(self) -> None:
        """The client connects again, and gets the table as it is then."""
