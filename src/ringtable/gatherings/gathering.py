"""A gathering, folded from its log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ringtable.core import limits
from ringtable.gatherings import events
from ringtable.gatherings.activity import NO_SCORE, Activity, Score, without
from ringtable.gatherings.events import GatheringEntry, GatheringKind, TablePlanned
from ringtable.tables import resends
from ringtable.tables.events import LockChanged, OptionsChanged, PauseChanged
from ringtable.tables.messages import Event, GameOptions

LEADER = 0
"""The id of whoever opened it."""
_SENDER_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    card: str
    """The secret that signs them in on any device."""
    on_roster: bool
    team: int | None
    devices: tuple[str, ...] = ()
    """The latest last."""
    claimed_at: int | None = None
    """Until then, anybody may pick the name."""
    has_shown_card: bool = False
    only_watches: bool = False
    """They were moved out of a party's teams, and stay out when those are drawn again."""
    chosen_look: int | None = None

    @property
    def is_claimed(self) -> bool:
        return self.claimed_at is not None

    def look(self, looks: int) -> int | None:
        """Their picture, in a game that has so many. Until they choose, the looks go round."""
        if self.chosen_look is None and looks:
            return (self.id - 1) % looks
        return self.chosen_look


@dataclass(frozen=True)
class Gathering:
    kind: GatheringKind
    game: str
    options: GameOptions
    seq: int = 1
    at: int = 0
    people: Mapping[int, Person] = field(default_factory=dict)
    next_member: int = LEADER
    unerased: frozenset[int] = frozenset()
    """Those who were removed, and whose entries were still in the log when it was read."""
    locked: bool = False
    paused: bool = False
    activities: tuple[Activity, ...] = ()
    """Numbered from 1."""
    scores: Mapping[int, Score] = field(default_factory=dict)
    """By member, over all activities. Kept up to date, since every answer redraws the board."""
    tables_planned: int = 0
    projected: int | None = None
    teams: int = 0
    activities_before_teams: int = 0
    """Today's teams had no part in these."""
    recent_commands: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def opened(cls, first: GatheringEntry) -> Self:
        if not isinstance(event := first.event, events.GatheringOpened):
            raise ValueError("a log starts with the opening of its gathering")
        return cls(event.kind, event.game, event.options)

    @property
    def leader(self) -> Person:
        return self.people[LEADER]

    @cached_property
    def members(self) -> tuple[Person, ...]:
        """A party's host plays too, and a teacher does not."""
        return tuple(p for p in self.people.values() if p.id != LEADER or self.kind == "party")

    def on_device(self, device: str) -> tuple[Person, ...]:
        return tuple(member for member in self.members if device in member.devices)

    def knows(self, device: str) -> bool:
        return any(device in person.devices for person in self.people.values())

    def score(self, member: int) -> Score:
        return self.scores.get(member, NO_SCORE)

    def activity(self, number: int) -> Activity | None:
        return self.activities[number - 1] if 1 <= number <= len(self.activities) else None

    @property
    def current(self) -> Activity | None:
        """What every screen does now. Homework is done whenever nothing else is."""
        latest = self.activity(len(self.activities))
        return latest if latest and latest.stage != "ended" and latest.kind != "homework" else None

    @cached_property
    def homework(self) -> tuple[Activity, ...]:
        return tuple(a for a in self.activities if a.kind == "homework" and a.stage == "open")

    def table_of(self, member: int | None) -> TablePlanned | None:
        """A pair's table closes when one of them is removed. A team plays on."""
        if member is None or not self.current:
            return None
        table = self.current.latest_tables.get(member)
        if table is None or self.kind == "party":
            return table
        is_whole = all(
            other in self.people and self.current.latest_tables[other] is table
            for other in table.members
        )
        return table if is_whole else None

    @cached_property
    def open_tables(self) -> dict[int, TablePlanned]:
        """By number. All others are erased, since their results are in this log."""
        if self.kind == "party" and self.current:
            return {table.number: table for table in self.current.tables}
        return {table.number: table for m in self.members if (table := self.table_of(m.id))}

    def has_applied(self, device: str, command_id: str) -> bool:
        return resends.is_among(self.recent_commands.get(sender_of(device), ""), command_id)

    def fold(self, entry: GatheringEntry) -> Self:
        recent = self.recent_commands
        if entry.by and entry.command:
            recent = {**recent, entry.by: resends.with_id(recent.get(entry.by, ""), entry.command)}
        changes = self._changes(entry.event, entry.at)
        return replace(self, seq=self.seq + 1, at=entry.at, recent_commands=recent, **changes)

    def _changes(self, event: Event, at: int) -> dict[str, Any]:
        match event:
            case events.Answered(member, number, answer):
                return self._answered(member, number, answer)
            case events.MemberAdded(member, name, card, on_roster, team):
                person = Person(member, name, card, on_roster, team)
                return {"people": {**self.people, member: person}, "next_member": member + 1}
            case events.MemberEvent(member):
                return {"people": {**self.people, member: _changed(self.people[member], event, at)}}
            case events.MemberRemoved(member):
                return self._without(member)
            case events.Erased():
                return {}
            case events.TeamsDrawn(teams):
                team_of = {member: n for n, team in enumerate(teams, 1) for member in team}
                return {
                    "people": {m: replace(p, team=team_of.get(m)) for m, p in self.people.items()},
                    "teams": len(teams),
                    "activities_before_teams": len(self.activities),
                }
            case events.ActivityBegun():
                return self._begun(event)
            case events.StageChanged(number, stage):
                return self._with(replace(self.activities[number - 1], stage=stage))
            case events.TablePlanned(number):
                tables = (*self.activities[-1].tables, event)
                return self._with_latest(tables=tables) | {"tables_planned": number}
            case events.TableFinished(number, summary):
                return self._with_latest(results={**self.activities[-1].results, number: summary})
            case events.Projected(member):
                return {"projected": member}
            case LockChanged(locked):
                return {"locked": locked}
            case PauseChanged(paused):
                return {"paused": paused}
            case OptionsChanged(options):
                return {"options": options}
        raise ValueError(f"{event} does not belong in an open gathering's log")

    def _begun(self, event: events.ActivityBegun) -> dict[str, Any]:
        earlier = self.activities
        if self.current:
            earlier = (*earlier[:-1], replace(self.current, stage="ended"))
        new = Activity(len(earlier) + 1, event.kind, event.topic, event.tasks, event.step)
        return {"activities": (*earlier, new), "paused": False, "projected": None}

    def _without(self, member: int) -> dict[str, Any]:
        return {
            "people": without(self.people, member),
            "activities": tuple(activity.without(member) for activity in self.activities),
            "scores": without(self.scores, member),
            "unerased": self.unerased | ({member} & self.people.keys()),
            "next_member": max(self.next_member, member + 1),
        }

    def _answered(self, member: int, number: int, answer: events.Try) -> dict[str, Any]:
        before = self.activities[number - 1]
        after = before.with_try(member, answer)
        counts = zip(self.score(member), before.score(member), after.score(member), strict=True)
        score = Score(*(total - old + new for total, old, new in counts))
        return self._with(after) | {"scores": {**self.scores, member: score}}

    def _with_latest(self, **changes: Any) -> dict[str, Any]:
        return self._with(replace(self.activities[-1], **changes))

    def _with(self, activity: Activity) -> dict[str, Any]:
        earlier, later = self.activities[: activity.number - 1], self.activities[activity.number :]
        return {"activities": (*earlier, activity, *later)}


def sender_of(device: str) -> str:
    """Enough of a digest to tell one gathering's devices apart."""
    return device[:_SENDER_LENGTH]


def _changed(person: Person, event: events.MemberEvent, at: int) -> Person:
    match event:
        case events.SignedIn(device=device, by_card=by_card):
            kept = person.devices if person.has_shown_card or not by_card else ()
            devices = (*(other for other in kept if other != device), device)
            return replace(
                person,
                devices=devices[-limits.MAX_DEVICES_A_MEMBER :],
                claimed_at=at if person.claimed_at is None else person.claimed_at,
                has_shown_card=person.has_shown_card or by_card,
            )
        case events.SignedOut(device=device):
            return replace(person, devices=tuple(d for d in person.devices if d != device))
        case events.MemberRenamed(name=name):
            return replace(person, name=name)
        case events.MemberChoseLook(look=look):
            return replace(person, chosen_look=look)
        case events.CardReissued(card=card):
            return replace(person, card=card, devices=())
        case events.NameFreed():
            return replace(person, devices=(), claimed_at=None, has_shown_card=False)
        case events.MovedToTeam(team=team):
            return replace(person, team=team, only_watches=team is None)
    raise ValueError(f"{event} changes no member")
