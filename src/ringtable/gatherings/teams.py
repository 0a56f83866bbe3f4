"""A party's teams, and their races."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ringtable.core import limits
from ringtable.core.refusals import Refusal, RefusalError, require
from ringtable.gatherings.attendance import GONE_MS
from ringtable.gatherings.commands import GatheringRefusal, MoveToTeam
from ringtable.gatherings.events import MovedToTeam, PlannedSeat, TablePlanned, TeamsDrawn
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.situation import Situation

_USUAL_SIZE = 5


def split(situation: Situation, wanted: int | None, rng: Random) -> TeamsDrawn:
    """Into even teams. Whoever has gone home stays out, and so does whoever only watches."""
    gathering, attendance = situation.gathering, situation.attendance
    players = [
        member.id
        for member in gathering.members
        if member.is_claimed
        and attendance.away_ms(member.id, situation.now) < GONE_MS
        and not member.only_watches
    ]
    require(players, GatheringRefusal.NOBODY_HERE)
    fewest = -(-len(players) // situation.game.driver.max_seats)
    usual = min(max(2, round(len(players) / _USUAL_SIZE)), limits.MAX_TEAMS)
    teams = min(max(wanted or usual, fewest), len(players))
    rng.shuffle(players)
    # Those who are here are dealt out first, so that each team gets its share of them.
    players.sort(key=lambda member: not attendance.is_here(member))
    return TeamsDrawn(tuple(tuple(players[first::teams]) for first in range(teams)))


def move(situation: Situation, command: MoveToTeam) -> MovedToTeam:
    gathering, person = situation.gathering, situation.person(command.member)
    if command.team and command.team != person.team:
        require(command.team <= gathering.teams, Refusal.BAD_OPTIONS)
        has_room = _sizes(gathering)[command.team] < situation.game.driver.max_seats
        require(has_room, GatheringRefusal.TEAM_FULL)
    return MovedToTeam(person.id, command.team)


def team_with_room(situation: Situation) -> int | None:
    """The smallest, for a latecomer."""
    sizes = _sizes(situation.gathering)
    team = min(range(1, situation.gathering.teams + 1), key=sizes.__getitem__, default=None)
    return team if sizes[team] < situation.game.driver.max_seats else None


def plan_race(situation: Situation, rng: Random) -> Iterator[TablePlanned]:
    """Every team with somebody here gets the same deal, and bots up to the same size."""
    gathering, driver = situation.gathering, situation.game.driver
    is_here = situation.attendance.is_here
    racing = sorted({m.team for m in gathering.members if m.team and is_here(m.id)})
    require(racing, GatheringRefusal.NOBODY_HERE)
    size = max(driver.min_seats, *map(_sizes(gathering).__getitem__, racing))
    if reason := driver.why_unplayable(gathering.options, size):
        raise RefusalError(reason)
    opening = driver.draw_opening(gathering.options, size, None, rng)
    for number, team in enumerate(racing, gathering.tables_planned + 1):
        seats = [
            PlannedSeat(m.id, is_away=not is_here(m.id))
            for m in gathering.members
            if m.team == team
        ]
        seats += [PlannedSeat(None)] * (size - len(seats))
        yield TablePlanned(number, tuple(seats), gathering.options, opening, team)


def _sizes(gathering: Gathering) -> Counter[int | None]:
    return Counter(member.team for member in gathering.members if member.team)
