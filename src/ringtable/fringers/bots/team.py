"""`BotTeam`: the moves of all the bots in one round, and its hints."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ringtable.fringers.bots.calling import CallChanges, decide_calls, passes_for_calls
from ringtable.fringers.bots.hints import Hint, hint_for
from ringtable.fringers.bots.pass_effects import would_overload
from ringtable.fringers.bots.plan import Plan
from ringtable.fringers.bots.plan_tracker import PlanTracker, Search
from ringtable.fringers.bots.searches import find_detour, find_untried_plan
from ringtable.fringers.bots.skills import Skill
from ringtable.fringers.bots.stalls import RepeatDetector, StallDetector
from ringtable.fringers.bots.timing import MoveScheduler, turn_due_at
from ringtable.fringers.calls import Calls
from ringtable.fringers.hourglass import Hourglass
from ringtable.fringers.moves import Move, Pass
from ringtable.fringers.rings import FINGERS
from ringtable.fringers.round import Round
from ringtable.fringers.solver import Solution

HINT_PATIENCE_MS = 1_000


class Step(NamedTuple):
    """What the bots do now. The moves are legal in this order, and each moves a ring now on top."""

    moves: tuple[Move, ...] = ()
    turn_by: int | None = None
    """The seat that turns the hourglass."""
    search: Search | None = None
    """A picklable job, whose result goes to `BotTeam.learn`."""
    wake_at: int | None = None


class BotTeam:
    """Call `step` after every change at the table, after `learn` or `hint`, and at `wake_at`."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._tracker = PlanTracker()
        self._scheduler = MoveScheduler(rng)
        self._stall: StallDetector | None = None
        self._repeats = RepeatDetector()
        self._played = 0
        self._hint_wanted = False
        self._hint_due_at: int | None = None
        self._hint_is_overdue = False
        self._just_learnt = False
        self._prepared = False

    def prepare(self, start: Round, bots: Mapping[int, Skill], now: int) -> Search | None:
        """The first search, once, so that it can run during the countdown."""
        was_prepared, self._prepared = self._prepared, True
        return None if was_prepared else self._ask_for_plan(start, bots, now)

    def learn(self, solution: Solution) -> None:
        self._just_learnt = self._tracker.learn(solution)

    def hint(self, position: Round, moves: Sequence[Move], seat: int) -> Hint | None:
        """None once the round is won, or until the search that the next `step` asks for is in."""
        if position.won:
            return None
        self._tracker.follow(moves)
        plan = self._tracker.intact if self._tracker.thorough or self._hint_is_overdue else None
        self._hint_wanted = plan is None
        return hint_for(plan, seat) if plan else None

    def step(
        self,
        position: Round,
        moves: Sequence[Move],
        hourglass: Hourglass | None,
        now: int,
        bots: Mapping[int, Skill],
        *,
        minds_hourglass: bool,
        calls: Calls = (),
        pointed: Sequence[Pass] = (),
    ) -> Step:
        if position.won or (hourglass and hourglass.has_run_out(now)):
            return Step()
        for move in moves[self._played :]:
            self._scheduler.passed(move.giver, now)
            if move.giver not in bots:
                self._stall = None
        self._played = len(moves)
        self._repeats.follow(position, moves)
        self._tracker.follow(moves)
        playing = {seat: bots[seat] for seat in position.circle if seat in bots}
        asked = [move for move in pointed if move.giver in playing]
        step = self._do_as_asked(
            [*asked, *passes_for_calls(position, calls, playing)], now, playing
        )
        if not step.moves:
            planned = self._follow_plan(position, now, playing)
            step = planned._replace(wake_at=_earliest(planned.wake_at, step.wake_at))
        turn_at = turn_due_at(hourglass, now) if hourglass and bots and minds_hourglass else None
        if turn_at == now:
            # Prefer a bot that has left the circle.
            return step._replace(turn_by=min(bots, key=lambda seat: (seat in playing, seat)))
        return step._replace(wake_at=_earliest(step.wake_at, turn_at, self._watch_hint(now)))

    def decide_calls(self, calls: Calls, now: int, bots: Mapping[int, Skill]) -> CallChanges:
        """The bots' calls, after a `step` in which none has moved."""
        if (plan := self._tracker.intact) is None:
            return CallChanges()
        return decide_calls(plan, calls, bots, stalled=self._is_stalled(now))

    def _watch_hint(self, now: int) -> int | None:
        """When to look again. If its search is slow to come, the bots' own plan has to do."""
        if not self._hint_wanted:
            self._hint_due_at, self._hint_is_overdue = None, False
            return None
        if self._hint_is_overdue:
            return None
        self._hint_due_at = self._hint_due_at or now + HINT_PATIENCE_MS
        self._hint_is_overdue = now >= self._hint_due_at
        return max(now, self._hint_due_at)

    def _is_stalled(self, now: int) -> bool:
        return bool(self._stall and self._stall.urgency(now))

    def _do_as_asked(self, passes: Sequence[Pass], now: int, bots: Mapping[int, Skill]) -> Step:
        """What people call for or point at comes before the plan."""
        wake_at = None
        for move in passes:
            due_at = self._scheduler.due_at(move.giver, bots[move.giver], now)
            if due_at <= now:
                self._scheduler.passed(move.giver, now)
                return Step((move,))
            wake_at = _earliest(wake_at, due_at)
        return Step(wake_at=wake_at)

    def _follow_plan(self, position: Round, now: int, bots: Mapping[int, Skill]) -> Step:
        tracker = self._tracker
        # Bots keep still during a search, so that only people can spoil its result.
        if busy_until := tracker.busy_until(now):
            return Step(wake_at=busy_until)
        just_learnt, self._just_learnt = self._just_learnt, False
        if tracker.intact and tracker.thorough:
            self._hint_wanted = False
        usable = tracker.intact if not self._hint_wanted else None
        if usable and (tried := self._repeats.repeated(usable.ready, bots)):
            return self._replan(usable, now, partial(find_untried_plan, usable, tuple(bots), tried))
        # Use a new plan once even if it is spoiled, or fast people would leave bots no move.
        if plan := tracker.plan if just_learnt else usable:
            step = self._make_ready_moves(plan, now, bots)
            if step.moves or (usable and (step.wake_at or not bots)):
                return step
        if usable:
            return self._wait_for_people(usable, now, bots) if bots else Step()
        if not bots and not self._hint_wanted:
            return Step()
        search = self._ask_for_plan(position, bots, now)
        return Step(search=search, wake_at=tracker.busy_until(now))

    def _ask_for_plan(self, position: Round, bots: Mapping[int, Skill], now: int) -> Search:
        # Nobody will spoil the plan of experts among themselves, so a longer search pays.
        experts_only = all(bots.get(seat) is Skill.EXPERT for seat in position.circle)
        return self._tracker.ask(position, bots, now, thorough=self._hint_wanted or experts_only)

    def _make_ready_moves(self, plan: Plan, now: int, bots: Mapping[int, Skill]) -> Step:
        stalled = self._is_stalled(now)
        moves: list[Move] = []
        wake_at = None
        ready_at_first = plan.ready
        for seat, skill in bots.items():
            ready = [move for move in plan.ready_for(seat) if move in ready_at_first]
            allowed = (m for m in ready if not would_overload(plan, m, bots, stalled=stalled))
            if (move := next(allowed, None)) is None:
                self._scheduler.idle(seat, now)
                continue
            if self._scheduler.due_at(seat, skill, now) <= now:
                moves.append(self._with_slips(plan.position, move, bots))
                self._scheduler.passed(seat, now)
                if moves[-1] != move:
                    return Step(tuple(moves), wake_at=self._scheduler.due_at(seat, skill, now))
                plan = plan.after(move)
            wake_at = _earliest(wake_at, self._scheduler.due_at(seat, skill, now))
        return Step(tuple(moves), wake_at=wake_at)

    def _with_slips(self, position: Round, move: Move, bots: Mapping[int, Skill]) -> Move:
        """Sometimes pick a wrong finger, but only on another bot's hand."""
        if not isinstance(move, Pass) or move.receiver not in bots:
            return move
        if self._rng.random() >= bots[move.giver].slip_rate:
            return move
        slips = [move._replace(target=target) for target in FINGERS if target != move.target]
        return self._rng.choice([m for m in slips if not position.why_illegal(m)] or [move])

    def _wait_for_people(self, plan: Plan, now: int, bots: Mapping[int, Skill]) -> Step:
        if not self._stall:
            self._stall = StallDetector(now, self._played + len(plan.tasks))
        most_moves = self._stall.try_detour(now, self._played, len(plan.position.circle))
        if most_moves is None:
            return Step(wake_at=self._stall.next_step_at(now))
        return self._replan(plan, now, partial(find_detour, plan, tuple(bots), most_moves))

    def _replan(self, plan: Plan, now: int, search: Search) -> Step:
        self._tracker.await_variation(plan, now)
        return Step(search=search, wake_at=self._tracker.busy_until(now))


def _earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
