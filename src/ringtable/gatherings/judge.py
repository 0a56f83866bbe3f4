"""Judges what a gathering does: the leader's choices, and the children's answers."""

from collections.abc import Iterator
from random import Random

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.gatherings import commands, events, pairs, teams
from ringtable.gatherings.activity import Activity
from ringtable.gatherings.classwork import Marking, PlanStep
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.gatherings.events import GatheringEvent
from ringtable.gatherings.membership import judge_membership
from ringtable.gatherings.situation import Situation
from ringtable.tables.commands import SetOptions, SetPaused
from ringtable.tables.events import OptionsChanged, PauseChanged
from ringtable.tables.messages import Command


def judge(
    situation: Situation, device: str, command: Command, rng: Random
) -> Iterator[GatheringEvent]:
    """No event if there is nothing to change. Raises RefusalError, so take all or none."""
    if isinstance(command, commands.SendAnswer):
        return _judge_answer(situation, device, command)
    if isinstance(command, commands.PlayAgain):
        return pairs.next_game(situation, device, command.table, rng)
    if isinstance(command, commands.MembershipCommand):
        return judge_membership(situation, device, command, rng)
    if isinstance(command, commands.LeaderCommand):
        situation.require_leader(device)
        return _judge_leader(situation, command, rng)
    raise RefusalError(Refusal.WRONG_GAME)


def mark(situation: Situation, command: commands.SendAnswer) -> Marking:
    activity = _activity(situation, command.activity)
    require(command.task < len(activity.tasks), GatheringRefusal.NO_SUCH_ACTIVITY)
    return situation.classwork.mark(activity.tasks[command.task], command.answer)


def _judge_answer(
    situation: Situation, device: str, command: commands.SendAnswer
) -> Iterator[GatheringEvent]:
    """A pause only covers the screens, so an answer that was on its way still counts."""
    on_device = situation.gathering.on_device(device)
    require(any(member.id == command.member for member in on_device), Refusal.NOT_A_MEMBER)
    activity = _activity(situation, command.activity)
    require(activity.stage == "open", GatheringRefusal.CLOSED)
    said, grade, misconception, _ = mark(situation, command)
    earlier = [each for each in activity.tries.get(command.member, ()) if each.task == command.task]
    # After a reload, the page sends its last answer again under a new id.
    if earlier and earlier[-1].said == said and earlier[-1].grade == grade:
        return
    if activity.kind == "question":
        require(len(earlier) < limits.MAX_TRIES, GatheringRefusal.TOO_MANY_TRIES)
    elif (earlier and earlier[-1].grade == "right") or (
        grade != "right" and len(earlier) >= limits.MAX_TRIES
    ):
        return
    answer = events.Try(command.task, said, grade, misconception)
    yield events.Answered(command.member, activity.number, answer)


def _judge_leader(
    situation: Situation, command: commands.LeaderCommand, rng: Random
) -> Iterator[GatheringEvent]:
    gathering = situation.gathering
    match command:
        case commands.Begin(kind="race"):
            situation.require_kind("party")
            is_racing = gathering.current and gathering.current.has_unfinished_tables
            require(not is_racing, Refusal.IN_PLAY)
            yield _begun(situation, PlanStep("race", ""))
            yield from teams.plan_race(situation, rng)
        case commands.Begin():
            yield from _begin_classwork(situation, _drawn(situation, command, rng), None, rng)
        case commands.BeginStep(step=step):
            require(step < len(situation.classwork.lesson), GatheringRefusal.NO_SUCH_ACTIVITY)
            yield from _begin_classwork(situation, situation.classwork.lesson[step], step, rng)
        case commands.Reveal(activity=number, stage=stage):
            question = _activity(situation, number)
            require(question.kind == "question", GatheringRefusal.NO_SUCH_ACTIVITY)
            require(question.stage != "ended", GatheringRefusal.CLOSED)
            yield events.StageChanged(number, stage)
        case commands.EndActivity(activity=number):
            if _activity(situation, number).stage != "ended":
                yield events.StageChanged(number, "ended")
        case commands.Project(member=member):
            situation.require_kind("class")
            require(member is None or gathering.table_of(member), Refusal.NOT_SEATED)
            yield events.Projected(member)
        case SetPaused(paused=paused):
            situation.require_kind("class")
            yield PauseChanged(paused)
        case SetOptions(options=options):
            require(type(options) is type(gathering.options), Refusal.WRONG_GAME)
            yield OptionsChanged(situation.game.driver.changed_options(options, gathering.options))
        case commands.Split(teams=wanted):
            situation.require_kind("party")
            yield teams.split(situation, wanted, rng)
        case commands.MoveToTeam():
            situation.require_kind("party")
            yield teams.move(situation, command)


def _drawn(situation: Situation, command: commands.Begin, rng: Random) -> PlanStep:
    classwork, kind, topic = situation.classwork, command.kind, command.topic
    if kind == "pairs":
        return PlanStep(kind, "")
    if kind == "question":
        require(topic in classwork.question_topics, GatheringRefusal.NO_SUCH_ACTIVITY)
        return PlanStep(kind, topic, (classwork.draw_question(topic, rng),))
    require(topic in classwork.set_topics, GatheringRefusal.NO_SUCH_ACTIVITY)
    has_room = len(situation.gathering.homework) < limits.MAX_OPEN_HOMEWORK
    require(kind != "homework" or has_room, GatheringRefusal.TOO_MUCH_HOMEWORK)
    return PlanStep(kind, topic, classwork.draw_set(topic, rng))


def _begin_classwork(
    situation: Situation, plan: PlanStep, step: int | None, rng: Random
) -> Iterator[GatheringEvent]:
    yield _begun(situation, plan, step)
    if plan.kind == "pairs":
        yield from pairs.pair_everybody(situation, rng)


def _begun(situation: Situation, plan: PlanStep, step: int | None = None) -> events.ActivityBegun:
    has_room = len(situation.gathering.activities) < limits.MAX_ACTIVITIES
    require(has_room, GatheringRefusal.GATHERING_WORN_OUT)
    return events.ActivityBegun(plan.kind, plan.topic, plan.tasks, step)


def _activity(situation: Situation, number: int) -> Activity:
    if (activity := situation.gathering.activity(number)) is None:
        raise RefusalError(GatheringRefusal.NO_SUCH_ACTIVITY)
    return activity
