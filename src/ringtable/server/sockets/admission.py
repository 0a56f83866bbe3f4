"""Who is let in at a table or a gathering. Members are exempt from the limits on strangers."""

from typing import Any, NamedTuple

from aiohttp import web

from ringtable.core import limits
from ringtable.core.refusals import Refusal, require
from ringtable.live.live_log import LiveLog
from ringtable.server.context import GATHERINGS, LIMITER, TABLES, requested_code
from ringtable.tables.codes import gathering_of


class Admission(NamedTuple):
    live: LiveLog[Any]
    key: str


async def admit_to_table(request: web.Request, address: str, device: str) -> Admission | None:
    """None if there is no such table, or none for this device. Raises RefusalError, StoreError."""
    code, key, is_known = requested_code(request), device, False
    if gathering_code := gathering_of(code):
        gathering = await request.app[GATHERINGS].find(gathering_code)
        found = await gathering.tables.find(code, device) if gathering else None
        live, key = found or (None, device)
        # A class's phones ask for tables that have just closed, and must not use up its guesses.
        is_known = gathering is not None
        if gathering and not gathering.gathering.knows(device):
            request.app[LIMITER].note_code(address, exists=True)
    else:
        live = await request.app[TABLES].find(code)
    is_member = live is not None and live.table.room.member_with_key(key) is not None
    if not is_member and not is_known:
        request.app[LIMITER].note_code(address, exists=live is not None)
    if live is None:
        return None
    require(live.seq < limits.MAX_ENTRIES, Refusal.TABLE_WORN_OUT)  # Coming and going is logged.
    onlookers = 0 if is_member else sum(each.member is None for each in live.connections)
    return _within_limits(Admission(live, key), device, onlookers)


async def admit_to_gathering(request: web.Request, address: str, device: str) -> Admission | None:
    live = await request.app[GATHERINGS].find(requested_code(request))
    is_member = live is not None and live.gathering.knows(device)
    if not is_member:
        request.app[LIMITER].note_code(address, exists=live is not None)
    if live is None:
        return None
    known = {device for person in live.gathering.people.values() for device in person.devices}
    onlookers = 0 if is_member else sum(each.device not in known for each in live.connections)
    return _within_limits(Admission(live, device), device, onlookers)


def _within_limits(admission: Admission, device: str, onlookers: int) -> Admission:
    sockets = sum(connection.device == device for connection in admission.live.connections)
    require(sockets < limits.MAX_SOCKETS_A_MEMBER, Refusal.TOO_MANY_SOCKETS)
    require(onlookers < limits.MAX_ONLOOKERS, Refusal.TABLE_FULL)
    return admission
