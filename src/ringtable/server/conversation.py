"""What a socket says after its hello."""

import msgspec

from ringtable import limits
from ringtable.server.clock import Clock
from ringtable.server.gate import Gate
from ringtable.server.live_table import LiveTable
from ringtable.server.meters import Allowance
from ringtable.server.reading import read_json
from ringtable.server.screen import Screen
from ringtable.tables.base import Command, CommandId, Refusal, RefusalError
from ringtable.tables.protocol import Attention, ClientMessage, Ping, Pong, Refused

decode_message = msgspec.json.Decoder(ClientMessage).decode


class _AnyCommand(msgspec.Struct):
    id: CommandId


class Conversation:
    def __init__(self, screen: Screen, table: LiveTable, gate: Gate, clock: Clock) -> None:
        self._screen = screen
        self._table = table
        self._gate = gate
        self._now = clock.now
        self._pace = Allowance(limits.MESSAGES)
        self._patience = Allowance(limits.MESSAGES_TOO_FAST)

    def hear(self, data: bytes) -> None:
        """Every command is answered. Raises RefusalError at a flood that does not let up."""
        self._gate.messages += 1
        if not self._pace.take(self._now()):
            if not self._patience.take(self._now()):
                raise RefusalError(Refusal.TOO_FAST)
            self._refuse(data, Refusal.TOO_FAST)
            return
        try:
            message = read_json(data, decode_message, limits.MAX_MESSAGE_BYTES)
        except RefusalError as refusal:
            self._refuse(data, refusal.reason, refusal.detail)
            return
        if isinstance(message, Command):
            self._table.submit(self._screen, message)
        elif isinstance(message, Ping):
            self._screen.send(Pong())
        elif isinstance(message, Attention):
            self._table.note_attention(self._screen, looking=message.looking)
        else:
            self._refuse(data, Refusal.MALFORMED, "hello comes only once")

    def _refuse(self, data: bytes, reason: str, detail: str = "") -> None:
        """Under the command's id, if it has one."""
        try:
            command_id = msgspec.json.decode(data, type=_AnyCommand).id
        except (msgspec.DecodeError, RecursionError, UnicodeError):
            command_id = None
        self._gate.refusals[reason] += 1
        self._screen.send(Refused(command_id, reason, detail))
