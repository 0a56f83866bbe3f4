"""Judges who is in a gathering, and on which device."""

from collections.abc import Iterable, Iterator
from hmac import compare_digest
from random import Random

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.gatherings import commands, events
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.events import GatheringEvent
from ringtable.gatherings.gathering import LEADER, Gathering, Person
from ringtable.gatherings.situation import Situation
from ringtable.gatherings.teams import team_with_room
from ringtable.tables.codes import draw_code, tidy_code
from ringtable.tables.commands import ChooseLook, Remove, Rename, SetLocked
from ringtable.tables.events import LockChanged
from ringtable.tables.names import are_alike, tidy_name

CARD_LENGTH = 8
"""Short enough for a child to type. The limit on wrong cards makes guessing take months."""
LEADER_CARD_LENGTH = 16
MISTAKE_MS = 5 * 60_000
"""For so long, a child who signs out may have tapped or typed the wrong name."""


def judge_membership(
    situation: Situation, device: str, command: commands.MembershipCommand, rng: Random
) -> Iterator[GatheringEvent]:
    gathering = situation.gathering
    match command:
        case commands.JoinByName():
            yield from _join(situation, device, command, rng)
        case commands.PickName(member=member, share=share):
            person = situation.person(member)
            if device not in person.devices:
                require(not gathering.locked, Refusal.LOCKED)
                require(not person.is_claimed, GatheringRefusal.NAME_TAKEN)
                _require_room(gathering, device, share=share)
                yield events.SignedIn(member, device)
        case commands.ShowCard():
            yield from _show_card(gathering, device, command)
        case commands.SignOut(member=member):
            if device in (person := situation.person(member)).devices:
                yield _sign_out(situation, person, device)
        case ChooseLook(look=look, member=member):
            own = (p for p in gathering.on_device(device) if member in (p.id, None))
            if (chooser := next(own, None)) is None:
                raise RefusalError(Refusal.NOT_A_MEMBER)
            require(look < situation.game.driver.looks, Refusal.WRONG_GAME)
            if look != chooser.chosen_look:
                yield events.MemberChoseLook(chooser.id, look)
        case Remove(member=member):
            is_leaving = gathering.kind == "party" and device in situation.person(member).devices
            require(is_leaving or situation.leads(device), GatheringRefusal.NOT_LEADER)
            yield events.MemberRemoved(_not_the_leader(situation, member))
        case _:
            situation.require_leader(device)
            yield from _judge_leader(situation, device, command, rng)


def draw_card(member: int, rng: Random) -> str:
    return draw_code(rng, length=LEADER_CARD_LENGTH if member == LEADER else CARD_LENGTH)


def add_names(gathering: Gathering, names: Iterable[str], rng: Random) -> Iterator[GatheringEvent]:
    """Blank ones are skipped, and namesakes numbered."""
    taken = [member.name for member in gathering.members]
    member = gathering.next_member
    for place, written in enumerate(names, 1):
        if not written.strip():
            continue
        _require_a_place(len(taken))
        try:
            taken.append(gathering_name(written, taken))
        except RefusalError as refusal:
            raise RefusalError(refusal.reason, f"name {place}: {refusal.detail}") from refusal
        yield events.MemberAdded(member, taken[-1], draw_card(member, rng), on_roster=True)
        member += 1


def gathering_name(typed: str, taken: Iterable[str] = ()) -> str:
    return tidy_name(typed, taken, limits.MAX_GATHERING_NAME_LENGTH)


def _judge_leader(
    situation: Situation,
    device: str,
    command: Rename | SetLocked | commands.AddNames | commands.ReissueCard | commands.FreeName,
    rng: Random,
) -> Iterator[GatheringEvent]:
    gathering = situation.gathering
    match command:
        case SetLocked(locked=locked):
            yield LockChanged(locked)
        case Rename(name=name, member=member):
            person = situation.person(LEADER if member is None else member)
            others = (other.name for other in gathering.members if other is not person)
            yield events.MemberRenamed(person.id, gathering_name(name, others))
        case commands.AddNames(names=names):
            yield from add_names(gathering, names, rng)
        case commands.ReissueCard(member=member):
            require(device in gathering.leader.devices, GatheringRefusal.NOT_LEADER)
            yield events.CardReissued(situation.person(member).id, draw_card(member, rng))
            if member == LEADER:
                yield events.SignedIn(LEADER, device, by_card=True)
        case commands.FreeName(member=None):
            claimed = (p for p in gathering.members if p.is_claimed and p.id != LEADER)
            yield from (events.NameFreed(person.id) for person in claimed)
        case commands.FreeName(member=int(member)):
            yield events.NameFreed(_not_the_leader(situation, member))


def _join(
    situation: Situation, device: str, command: commands.JoinByName, rng: Random
) -> Iterator[GatheringEvent]:
    gathering, name = situation.gathering, gathering_name(command.name)
    if gathering.on_device(device) and not command.share:
        return
    require(not gathering.locked, Refusal.LOCKED)
    _require_room(gathering, device, share=command.share)
    free = (p for p in gathering.members if not p.is_claimed and are_alike(p.name, name))
    member = next((person.id for person in free), gathering.next_member)
    if member not in gathering.people:
        _require_a_place(len(gathering.members))
        name = gathering_name(name, (other.name for other in gathering.members))
        team = team_with_room(situation)
        yield events.MemberAdded(member, name, draw_card(member, rng), team=team)
    yield events.SignedIn(member, device)


def _show_card(
    gathering: Gathering, device: str, command: commands.ShowCard
) -> Iterator[GatheringEvent]:
    card = tidy_code(command.card).encode()
    holders = (p for p in gathering.people.values() if compare_digest(p.card.encode(), card))
    if (holder := next(holders, None)) is None:
        raise RefusalError(GatheringRefusal.WRONG_CARD)
    if device not in holder.devices:
        require(device not in gathering.leader.devices, GatheringRefusal.DEVICE_LEADS)
        if command.share and holder.id != LEADER:
            _require_room(gathering, device, share=True)
        else:
            yield from (events.SignedOut(each.id, device) for each in gathering.on_device(device))
    elif holder.has_shown_card:
        return
    yield events.SignedIn(holder.id, device, by_card=True)


def _sign_out(situation: Situation, person: Person, device: str) -> GatheringEvent:
    """A name that was tapped or typed by mistake has nothing to protect yet, and is given back."""
    gathering = situation.gathering
    has_work = any(person.id in a.tries or a.games[person.id] for a in gathering.activities)
    is_settled = person.has_shown_card or situation.now - (person.claimed_at or 0) >= MISTAKE_MS
    if has_work or is_settled or gathering.locked:
        return events.SignedOut(person.id, device)
    return events.NameFreed(person.id) if person.on_roster else events.MemberRemoved(person.id)


def _require_room(gathering: Gathering, device: str, *, share: bool) -> None:
    require(device not in gathering.leader.devices, GatheringRefusal.DEVICE_LEADS)
    most = limits.MAX_CHILDREN_A_DEVICE if share and gathering.kind == "class" else 1
    require(len(gathering.on_device(device)) < most, GatheringRefusal.DEVICE_FULL)


def _require_a_place(members: int) -> None:
    if members >= limits.MAX_MEMBERS:
        raise RefusalError(GatheringRefusal.GATHERING_FULL, f"at most {limits.MAX_MEMBERS} members")


def _not_the_leader(situation: Situation, member: int) -> int:
    require(member != LEADER, Refusal.NO_SUCH_MEMBER)
    return situation.person(member).id
