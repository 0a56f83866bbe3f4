"""What everybody sees of a party: its people, its teams, the race and the score."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from ringtable.gatherings.activity import Activity
from ringtable.gatherings.situation import Situation
from ringtable.tables.driver import Summary
from ringtable.tables.messages import GameOptions


class GuestView(Struct, frozen=True):
    id: int
    name: str
    team: int | None
    points: int
    """Over the whole evening, in whichever teams."""
    here: bool


class LaneView(Struct, frozen=True):
    """One team in a race."""

    table: int
    team: int | None
    members: tuple[int, ...]
    bots: int
    result: Summary | None
    points: int


class PartyView(Struct, frozen=True):
    host: int
    options: GameOptions
    guests: tuple[GuestView, ...]
    team_points: tuple[int, ...]
    """For each team, since the teams were drawn."""
    races: int
    is_racing: bool
    lanes: tuple[LaneView, ...]
    """Of the latest race, unless the teams have been drawn again since it ended."""


def points_by_member(races: Iterable[Activity]) -> Counter[int]:
    points = Counter[int]()
    for race in races:
        for table in race.tables:
            points.update(dict.fromkeys(table.members, race.points.get(table.number, 0)))
    return points


def party_view(situation: Situation) -> PartyView:
    gathering = situation.gathering
    races = gathering.activities
    of_these_teams = races[gathering.activities_before_teams :]
    by_member, by_team = points_by_member(races), Counter[int | None]()
    for race in of_these_teams:
        by_team.update({table.team: race.points.get(table.number, 0) for table in race.tables})
    is_racing = bool(races) and races[-1].has_unfinished_tables
    return PartyView(
        host=situation.host.id,
        options=situation.game.driver.shown_options(gathering.options),
        guests=tuple(
            GuestView(m.id, m.name, m.team, by_member[m.id], situation.attendance.is_here(m.id))
            for m in gathering.members
        ),
        team_points=tuple(by_team[team] for team in range(1, gathering.teams + 1)),
        races=len(races),
        is_racing=is_racing,
        lanes=_lanes(races[-1]) if is_racing or of_these_teams else (),
    )


def _lanes(race: Activity) -> tuple[LaneView, ...]:
    return tuple(
        LaneView(
            table.number,
            table.team,
            table.members,
            bots=len(table.seats) - len(table.members),
            result=race.results.get(table.number),
            points=race.points.get(table.number, 0),
        )
        for table in race.tables
    )
