"""A gathering's tables: how one is opened, who is let in, and how it follows the gathering.

A member may have several devices, so a seat's key is no token's. The gathering hands it out.
"""

from collections.abc import Iterator
from random import Random

from ringtable.core.limits import MAX_NAME_LENGTH
from ringtable.gatherings.events import TablePlanned
from ringtable.gatherings.gathering import Gathering
from ringtable.tables import events
from ringtable.tables.advisor import Skill
from ringtable.tables.draft import Draft
from ringtable.tables.driver import AnyDriver
from ringtable.tables.messages import Event
from ringtable.tables.table import Table

_SKILLS: dict[str, Skill] = {"class": "novice", "party": "steady"}
_ONLOOKER = "onlooker"


def open_table(gathering: Gathering, plan: TablePlanned, driver: AnyDriver, rng: Random) -> Draft:
    """With its game under way. Each member's id there is their seat."""
    draft = Draft.opened(driver, events.Opened(driver.name, plan.options, in_gathering=True), rng)
    skill = _SKILLS[gathering.kind]
    bot_names = iter(driver.bot_names(skill))
    for number, seat in enumerate(plan.seats, 1):
        name = _name(gathering, seat.member)
        if name is None:
            name = next(bot_names)
            draft.impose(events.Joined(number, name, True, bot=skill), 0)
        elif seat.shares_device:
            draft.impose(events.Joined(number, name, True, owner=1), 0)
        else:
            draft.impose(events.Joined(number, name, True, key=_key(number)), 0)
            draft.impose(events.PresenceChanged(number, False), 0)
            if seat.is_away:
                draft.impose(events.StandInSeated(number, skill), 0)
    for event in _look_changes(gathering, plan, draft.table):
        draft.impose(event, 0)
    draft.impose(events.Started(plan.opening), 0)
    return draft


def key_at(gathering: Gathering, plan: TablePlanned, device: str) -> str | None:
    """The key that a device has at that table, or None if it may not even watch."""
    members = {member.id for member in gathering.on_device(device)}
    for number, seat in enumerate(plan.seats, 1):
        if seat.member in members:
            return _key(1 if seat.shares_device else number)
    return _ONLOOKER if gathering.table_of(gathering.projected) is plan else None


def corrections(gathering: Gathering, plan: TablePlanned, table: Table) -> Iterator[Event]:
    """What a table needs to agree with its gathering. It is asked again after any failure."""
    for seat, player in zip(plan.seats, table.room.members, strict=True):
        if (name := _name(gathering, seat.member)) and name != player.name:
            yield events.RenamedByHost(player.id, name)
    yield from _look_changes(gathering, plan, table)
    if gathering.kind == "class" and table.running_play and table.room.paused != gathering.paused:
        yield events.PauseChanged(gathering.paused)


def _look_changes(gathering: Gathering, plan: TablePlanned, table: Table) -> Iterator[Event]:
    for seat, player in zip(plan.seats, table.room.members, strict=True):
        person = None if seat.member is None else gathering.people.get(seat.member)
        look = person.look(table.room.driver.looks) if person else None
        if look is not None and look != player.look:
            yield events.LookChosen(player.id, look)


def _key(seat: int) -> str:
    return f"seat-{seat}"


def _name(gathering: Gathering, member: int | None) -> str | None:
    person = None if member is None else gathering.people.get(member)
    if person is None:
        return None
    is_long = len(person.name) > MAX_NAME_LENGTH
    return f"{person.name[: MAX_NAME_LENGTH - 1].rstrip()}…" if is_long else person.name
