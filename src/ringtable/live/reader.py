"""Reads the messages of one socket after its hello, at the pace that is allowed."""

from collections import Counter
from typing import Any

import msgspec

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.core.token_bucket import TokenBucket
from ringtable.live.connection import Connection
from ringtable.live.decoding import read_json
from ringtable.live.live_log import LiveLog
from ringtable.live.services import Services
from ringtable.tables.messages import Command, CommandId
from ringtable.tables.protocol import Attention, Ping, Pong, Refused


class _AnyCommand(msgspec.Struct):
    id: CommandId


class Traffic:
    """Counts, for the metrics."""

    def __init__(self) -> None:
        self.messages = 0
        self.refusals = Counter[str]()


class MessageReader:
    def __init__(
        self, connection: Connection, live: LiveLog[Any], traffic: Traffic, services: Services
    ) -> None:
        self._connection = connection
        self._live = live
        self._traffic = traffic
        self._now = services.clock.now
        self._decode = live.decode_message
        self._pace = TokenBucket(limits.MESSAGES)
        self._refusals_for_pace = TokenBucket(limits.MESSAGES_TOO_FAST)

    def read(self, data: bytes) -> None:
        """Every command is answered. Raises RefusalError at a flood that does not let up."""
        self._traffic.messages += 1
        if not self._pace.take(self._now()):
            if not self._refusals_for_pace.take(self._now()):
                raise RefusalError(Refusal.TOO_FAST)
            self._refuse(data, Refusal.TOO_FAST)
            return
        try:
            message = read_json(data, self._decode, limits.MAX_MESSAGE_BYTES)
        except RefusalError as refusal:
            self._refuse(data, refusal.reason, refusal.detail)
            return
        if isinstance(message, Command):
            self._live.submit(self._connection, message)
        elif isinstance(message, Ping):
            self._connection.send(Pong())
        elif isinstance(message, Attention):
            self._live.note_attention(self._connection, looking=message.looking)
        else:
            self._refuse(data, Refusal.MALFORMED, "hello comes only once")

    def _refuse(self, data: bytes, reason: str, detail: str = "") -> None:
        """Under the command's id, if it has one."""
        try:
            command_id = msgspec.json.decode(data, type=_AnyCommand).id
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            command_id = None
        self._traffic.refusals[reason] += 1
        self._connection.send(Refused(command_id, reason, detail))
