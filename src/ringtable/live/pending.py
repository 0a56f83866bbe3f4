"""A change that is queued at a live table or gathering, and its answer."""

import logging
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from ringtable.core.refusals import Refusal, RefusalError
from ringtable.live.connection import Connection
from ringtable.tables.draft import Draft
from ringtable.tables.protocol import Done, Refused


class AnyDraft(Protocol):
    @property
    def seq(self) -> int: ...

    @property
    def entries(self) -> Sequence[object]: ...


DraftT = TypeVar("DraftT", bound=AnyDraft)

Change: TypeAlias = Callable[[Draft, int], None]
"""Takes the draft and the time of the request. Raises RefusalError."""
Outcome: TypeAlias = int | RefusalError
"""The number of the last entry once the change is stored, or why it was not made."""
Reply: TypeAlias = Callable[[Outcome], None]
Replies: TypeAlias = list[tuple[Reply, Outcome]]

log = logging.getLogger(__name__)


class PendingChange(Struct, Generic[DraftT], frozen=True):
    change: Callable[[DraftT, int], None]
    reply: Reply
    received_at: int

    def try_on(self, draft: DraftT, at: int) -> Outcome:
        try:
            self.change(draft, at)
        except RefusalError as refusal:
            return refusal
        except Exception:
            # A bug of ours must not cost the other commands in the batch their answers.
            log.exception("A command has failed.")
            return RefusalError(Refusal.SERVER_FAULT)
        return draft.seq


def answer(connection: Connection, command_id: str, outcome: Outcome) -> None:
    if isinstance(outcome, RefusalError):
        connection.send(Refused(command_id, outcome.reason, outcome.detail))
    else:
        connection.send(Done(command_id, outcome))
