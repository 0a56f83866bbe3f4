"""A party: teams, races on one deal, the score, and a host who leaves."""

import csv

import pytest

from ringtable.gatherings.activity import Activity
from ringtable.gatherings.attendance import GONE_MS
from ringtable.gatherings.events import TablePlanned
from ringtable.tables.driver import Summary
from ringtable.tables.table import HOST_GRACE_MS, PLAYER_GRACE_MS
from tests.support.gatherings import Gathering, catch_up, follow_hints

pytestmark = pytest.mark.anyio


async def party_of(site, people):
    room = await Gathering.open(site, "party", "Host")
    return room, room.leader, *await room.join([f"Guest {n}." for n in range(1, people)])


def teams_of(member):
    return [guest["team"] for guest in member.party["guests"]]


def sizes(member):
    return sorted(teams_of(member).count(n + 1) for n in range(len(member.party["team_points"])))


@pytest.mark.parametrize(
    ("people", "wanted", "expected"),
    [
        (1, None, [1]),
        (4, None, [2, 2]),
        (14, None, [4, 5, 5]),
        (14, 2, [7, 7]),
        (14, 1, [7, 7]),
        (60, None, [6] * 10),
    ],
)
async def test_one_tap_makes_even_teams(site, people, wanted, expected):
    _, host, *_ = await party_of(site, people)
    await host.do("split", teams=wanted)
    assert sizes(host) == expected


async def test_people_are_moved_and_watchers_and_those_who_went_home_stay_out(site, clock):
    room, host, *guests = await party_of(site, 12)
    await host.do("split")
    for guest in guests[:-1]:
        await host.send("move", member=guest.me["id"], team=1)
    assert sizes(host) == [2, 10]
    outsider = next(guest["id"] for guest in host.party["guests"] if guest["team"] == 2)
    assert (await host.send("move", member=outsider, team=1))["reason"] == "team-full"
    assert (await host.send("move", member=outsider, team=3))["reason"] == "bad-options"
    await room.join(["Late"])
    await host.do("move", member=0, team=None)
    assert teams_of(host)[-1] == 2

    for guest, gone_ms in (guests[0], GONE_MS), (guests[1], 60_000):
        await guest.socket.close()
        await host.until(lambda guest=guest: not host.party["guests"][guest.me["id"]]["here"])
        clock.advance(gone_ms)
    await host.do("split")
    assert [team is None for team in teams_of(host)[:3]] == [True, True, False]
    assert sizes(host) == [5, 6]


async def test_teams_race_on_one_deal_and_people_keep_their_points(site, clock):
    room, *people = await party_of(site, 5)
    host = room.leader
    await host.do("split")
    await host.do("set-options", options={"game": "fringers", "colour": "yellow"})
    await host.do("begin", kind="race")
    assert (await host.send("begin", kind="race"))["reason"] == "in-play"
    tables = [await room.table_of(person) for person in people]
    assert len({str(table.play["hands"]) for table in tables}) == 1
    assert tables[0].play["hands"][0]["card_colour"] == "yellow"
    assert sorted(lane["bots"] for lane in host.party["lanes"]) == [0, 1]

    winners = [person for person in people if teams_of(host)[person.me["id"]] == 1]
    await follow_hints(clock, *(tables[people.index(person)] for person in winners))
    await host.until(lambda: host.party["lanes"][0]["result"])
    await host.send("end", activity=1)
    assert (host.party["is_racing"], host.party["team_points"]) == (False, [2, 0])
    points = [2 * (person in winners) for person in people]
    await host.do("split")
    assert host.party["team_points"] == [0, 0]
    assert [guest["points"] for guest in host.party["guests"]] == points
    rows = csv.DictReader((await (await room.get("results.csv", "Host")).text()).splitlines())
    assert [(row["races"], row["points"]) for row in rows] == [("1", str(each)) for each in points]


@pytest.mark.parametrize(
    ("times", "points"),
    [
        ([5_549, 5_650, 5_550], [3, 1, 2]),
        ([5_550, 5_649, None], [2, 2, 0]),
        ([None, None], [0, 0]),
        ([9_000], [1]),
    ],
)
def test_a_point_for_finishing_and_one_for_each_team_beaten(times, points):
    tables = tuple(TablePlanned(number, (), None, None) for number in range(len(times)))
    results = {n: Summary(100, (1,), ms) if ms else Summary(50) for n, ms in enumerate(times)}
    race = Activity(1, "race", "", (), None, tables=tables, results=results)
    assert [race.points.get(table.number, 0) for table in tables] == points


async def test_a_bot_plays_for_a_locked_phone_until_it_is_back(site):
    room, host, *guests = await party_of(site, 3)
    await host.do("split", teams=1)
    await guests[0].socket.close()
    await host.until(lambda: not host.party["guests"][1]["here"])
    await host.do("begin", kind="race")
    table = await room.table_of(host)
    assert [player["stand_in"] for player in table.room["lineup"]] == [None, "steady", None]
    assert (await room.table_of(await room.connect(guests[0].name))).member == 2
    await table.until(lambda: not table.room["lineup"][1]["stand_in"])


async def test_everybody_sees_that_a_team_waits_for_somebody(site, clock):
    room, host, *_ = await party_of(site, 2)
    await host.do("split", teams=1)
    await host.do("begin", kind="race")
    await room.table_of(host)
    assert host.screen["paused"] == []
    clock.advance(PLAYER_GRACE_MS)
    await host.until(lambda: host.screen["paused"] == [1])


async def test_a_guest_leads_while_the_host_is_away_but_cannot_take_the_party(site, clock):
    room, host, first, second = await party_of(site, 3)
    await host.socket.close()
    await first.until(lambda: not first.party["guests"][0]["here"])
    assert (await first.send("split"))["reason"] == "not-leader"
    clock.advance(HOST_GRACE_MS)
    await first.until(lambda: first.device["leads"])
    await first.do("split")
    assert (await second.send("split"))["reason"] == "not-leader"
    for kind in "remove", "free-name", "reissue-card":
        assert (await first.send(kind, member=0))["type"] == "refused"
    assert (await room.get("cards.json", first.name)).status == 403
    await second.do("remove", member=second.me["id"])

    await room.connect("Host")
    await catch_up(first)
    assert (first.device["leads"], len(first.party["guests"])) == (False, 2)
