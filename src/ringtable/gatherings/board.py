"""The teacher's board: who is there, who is stuck, what each has answered, and what to do next."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from ringtable.gatherings.activity import Activity
from ringtable.gatherings.classwork import ActivityKind
from ringtable.gatherings.events import Try
from ringtable.gatherings.gathering import Person
from ringtable.gatherings.situation import Situation
from ringtable.gatherings.views import ActivityView, activity_view
from ringtable.tables.messages import GameOptions

STUCK_AFTER_MISTAKES = 2
STUCK_AT_TASK_MS = 120_000
STUCK_IN_GAME_MS = 60_000
_ENOUGH_RIGHT = 0.75
"""Of those who answered a task. With fewer right at once, it is worth going over."""

KeyT = TypeVar("KeyT", int, str)


class ChildRow(Struct, frozen=True):
    id: int
    name: str
    here: bool
    has_joined: bool
    stuck: bool
    tries: tuple[Try, ...]
    games: int
    wins: int
    answered: int
    """This and the next count the tasks of all activities."""
    right_at_once: int


class PairView(Struct, frozen=True):
    table: int
    members: tuple[int, ...]
    is_swap: bool
    is_over: bool
    is_projected: bool


class Suggestion(Struct, frozen=True):
    task: int
    misconception: str | None
    children: int
    """How many showed the misconception; without one, how many got the task wrong."""
    topic: str
    """Of a question that goes over it."""


class ActivityTitle(Struct, frozen=True):
    kind: ActivityKind
    topic: str


class BoardView(Struct, frozen=True):
    activities: tuple[ActivityTitle, ...]
    shown: ActivityView | None
    children: tuple[ChildRow, ...]
    pairs: tuple[PairView, ...]
    suggestion: Suggestion | None
    lesson_step: int | None
    """The last one that was begun."""
    options: GameOptions
    """For rides in pairs."""


def board_view(situation: Situation, wanted: int | None) -> BoardView:
    gathering = situation.gathering
    activities = gathering.activities
    shown = gathering.activity(wanted or 0) or gathering.activity(len(activities))
    projected = gathering.table_of(gathering.projected)
    return BoardView(
        activities=tuple(ActivityTitle(each.kind, each.topic) for each in activities),
        shown=activity_view(situation, shown) if shown else None,
        children=tuple(_row(situation, child, shown) for child in gathering.members),
        pairs=tuple(
            PairView(number, t.members, t.is_swap, number in activities[-1].results, t is projected)
            for number, t in gathering.open_tables.items()
        ),
        suggestion=suggest(situation, shown) if shown else None,
        lesson_step=next((a.step for a in reversed(activities) if a.step is not None), None),
        options=gathering.options,
    )


def suggest(situation: Situation, activity: Activity) -> Suggestion | None:
    """The misconception that most children share, unless twice as many got another task wrong."""
    tries = [(child, each) for child in activity.tries for each in activity.counted_tries(child)]
    wrong = [(child, each) for child, each in tries if each.grade == "wrong"]
    tried = _children_by((each.task, child) for child, each in tries)
    failed = _children_by((each.task, child) for child, each in wrong)
    hard = ((task, n) for task, n in failed.most_common() if 1 - n / tried[task] < _ENOUGH_RIGHT)
    task, children = next(hard, (0, 0))
    misconception = None
    holders = _children_by((t.misconception, child) for child, t in wrong if t.misconception)
    for name, sharing in holders.most_common(1):
        shown_at = _children_by((t.task, child) for child, t in wrong if t.misconception == name)
        ((its_task, _),) = shown_at.most_common(1)
        if sharing >= min(2, len(activity.tries)) and (its_task == task or 2 * sharing > children):
            task, misconception, children = its_task, name, sharing
    if not children:
        return None
    topic = situation.classwork.follow_up(activity.tasks[task], misconception)
    return Suggestion(task, misconception, children, topic)


def _children_by(pairs: Iterable[tuple[KeyT, int]]) -> Counter[KeyT]:
    """How many different children each key has. Of equals, the lowest key comes first."""
    return Counter(key for key, _ in sorted(set(pairs)))


def _row(situation: Situation, child: Person, shown: Activity | None) -> ChildRow:
    score = situation.gathering.score(child.id)
    return ChildRow(
        id=child.id,
        name=child.name,
        here=situation.attendance.is_here(child.id),
        has_joined=child.is_claimed,
        stuck=bool(shown and shown.stage == "open" and _is_stuck(situation, child.id, shown)),
        tries=shown.counted_tries(child.id) if shown else (),
        games=shown.games[child.id] if shown else 0,
        wins=shown.wins[child.id] if shown else 0,
        answered=score.answered,
        right_at_once=score.right_at_once,
    )


def _is_stuck(situation: Situation, child: int, activity: Activity) -> bool:
    gathering, attendance = situation.gathering, situation.attendance
    could_act = attendance.is_here(child) and not gathering.paused
    idle_ms = attendance.idle_ms(child, situation.now) if could_act else 0
    if table := activity is gathering.current and gathering.table_of(child):
        return table.number not in activity.results and idle_ms >= STUCK_IN_GAME_MS
    if activity.kind not in ("set", "homework"):
        return False
    tries = activity.tries.get(child, ())
    grades = [each.grade for each in tries if each.task == tries[-1].task]
    if "right" not in grades and grades.count("wrong") >= STUCK_AFTER_MISTAKES:
        return True
    has_work = activity.kind == "set" and activity.score(child).right < len(activity.tasks)
    return has_work and idle_ms >= STUCK_AT_TASK_MS
