"""What a gathering tells whom. Of a class, only the board says anything about another child."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from ringtable.core import limits
from ringtable.gatherings.activity import Activity
from ringtable.gatherings.classwork import ActivityKind, GameTask, Grade
from ringtable.gatherings.events import GatheringKind, Stage, TablePlanned
from ringtable.gatherings.gathering import Person
from ringtable.gatherings.party_view import PartyView, party_view
from ringtable.gatherings.situation import Situation
from ringtable.tables.messages import GameName


class ActivityView(Struct, frozen=True):
    number: int
    kind: ActivityKind
    topic: str
    step: int | None
    stage: Stage
    tasks: tuple[GameTask, ...]
    right_answer: str | None
    """Of a question, once its working is shown."""


class GatheringView(Struct, frozen=True):
    """For everybody."""

    kind: GatheringKind
    game: GameName
    name: str
    locked: bool
    paused: bool
    unattended: bool
    activity: ActivityView | None
    homework: tuple[ActivityView, ...]
    party: PartyView | None


class OwnTry(Struct, frozen=True):
    activity: int
    task: int
    said: str
    grade: Grade | None
    """None at a question whose working has not been shown."""


class OwnTable(Struct, frozen=True):
    code: str
    is_swap: bool
    is_over: bool


class OwnMember(Struct, frozen=True):
    id: int
    name: str
    table: OwnTable | None
    tries: tuple[OwnTry, ...]
    look: int | None


class NameToPick(Struct, frozen=True):
    id: int
    name: str


class DeviceView(Struct, frozen=True):
    """For one device."""

    leads: bool
    is_leader: bool
    """False for a guest who only stands in for a party's leader."""
    members: tuple[OwnMember, ...]
    free_names: tuple[NameToPick, ...]


class ScreenView(Struct, frozen=True):
    """What changes quickly, for the big screen. It holds no names."""

    here: tuple[int, ...]
    answered: int
    """How many have answered the question, or finished the set."""
    spread: dict[str, int] | None
    projected: str | None
    """A table's code."""
    percent: dict[int, int]
    """How far each open table has come, by its number."""
    paused: tuple[int, ...]
    """The numbers of those that are paused."""
    looks: tuple[int | None, ...]
    """Of those who are `here`."""


class Progress(NamedTuple):
    """Of the game at one table."""

    percent: int
    is_paused: bool


def activity_view(situation: Situation, activity: Activity) -> ActivityView:
    shows = activity.stage == "working"
    right = situation.classwork.right_answer(activity.tasks[0]) if shows else None
    a = activity
    return ActivityView(a.number, a.kind, a.topic, a.step, a.stage, a.tasks, right)


def gathering_view(situation: Situation) -> GatheringView:
    gathering = situation.gathering
    return GatheringView(
        kind=gathering.kind,
        game=gathering.game,
        name=gathering.leader.name,
        locked=gathering.locked,
        paused=gathering.paused,
        unattended=situation.attendance.is_unattended(situation.now),
        activity=activity_view(situation, gathering.current) if gathering.current else None,
        homework=tuple(activity_view(situation, each) for each in gathering.homework),
        party=party_view(situation) if gathering.kind == "party" else None,
    )


def device_view(situation: Situation, device: str) -> DeviceView:
    gathering = situation.gathering
    members = gathering.on_device(device)
    may_pick = not gathering.locked and len(members) < limits.MAX_CHILDREN_A_DEVICE
    return DeviceView(
        leads=situation.leads(device),
        is_leader=device in gathering.leader.devices,
        members=tuple(_own_member(situation, member) for member in members),
        free_names=tuple(
            NameToPick(p.id, p.name) for p in gathering.members if may_pick and not p.is_claimed
        ),
    )


def screen_view(situation: Situation, progress: Mapping[int, Progress]) -> ScreenView:
    gathering, current = situation.gathering, situation.gathering.current
    answered, spread = 0, None
    if current and current.kind == "question":
        answered = len(current.tries)
        if current.stage != "open":
            spread = dict(
                sorted(Counter(tries[-1].said for tries in current.tries.values()).items())
            )
    elif current:
        answered = sum(current.score(m).right == len(current.tasks) for m in current.tries)
    projected = gathering.table_of(gathering.projected)
    tables = {number: progress[number] for number in gathering.open_tables if number in progress}
    here = [m for m in gathering.members if situation.attendance.is_here(m.id)]
    return ScreenView(
        here=tuple(member.id for member in here),
        answered=answered,
        spread=spread,
        projected=situation.table_code(projected.number) if projected else None,
        percent={number: table.percent for number, table in tables.items()},
        paused=tuple(number for number, table in tables.items() if table.is_paused),
        looks=tuple(member.look(situation.game.driver.looks) for member in here),
    )


def _own_member(situation: Situation, member: Person) -> OwnMember:
    gathering, current = situation.gathering, situation.gathering.current
    tries = (
        OwnTry(a.number, each.task, each.said, None if _hides_grades(a) else each.grade)
        for a in (*gathering.homework, *([current] if current else []))
        for each in a.counted_tries(member.id)
    )
    table = gathering.table_of(member.id)
    return OwnMember(
        member.id,
        member.name,
        _own_table(situation, table) if table else None,
        tuple(tries),
        member.look(situation.game.driver.looks),
    )


def _own_table(situation: Situation, table: TablePlanned) -> OwnTable:
    is_over = table.number in situation.gathering.activities[-1].results
    return OwnTable(situation.table_code(table.number), table.is_swap, is_over)


def _hides_grades(activity: Activity) -> bool:
    return activity.kind == "question" and activity.stage != "working"
