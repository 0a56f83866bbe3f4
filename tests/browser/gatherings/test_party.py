"""A party of fourteen: the host's phone, a guest's and the television among twelve scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gatherings import PROJECTOR, Crowd, enter, start
from tests.support.gatherings import NAMES, follow_hints

pytestmark = pytest.mark.still


@pytest.mark.long
def test_an_evening_of_races(venue, new_phone):
    host, guest, wall = new_phone("Ada"), new_phone("Ben"), new_phone("TV", size=PROJECTOR)
    code = start(host, "party", "Ada")
    wall.page.goto(f"/g/{code}/screen")
    enter(guest, code, "Your name")
    crowd = Crowd(venue, code)
    crowd.join(NAMES[2:14])
    wall.sees("14 here")
    host.inspect("party-lobby")
    wall.inspect("party-tv-lobby")

    host.tap("Split into teams")
    guest.sees("You are with the")
    teams = wall.page.locator(".teams > li")
    expect(teams).to_have_count(3)
    assert sorted(team.locator(".name").count() for team in teams.all()) == [4, 5, 5]
    for name in "Ada", "Ben":
        host.tap(name)
        host.inspect("party-move")
        lions = host.button("To the Lions")
        (lions if lions.is_visible() else host.button("Close")).tap()
    guest.sees("You are with the Lions.")
    wall.inspect("party-tv-teams")
    guest.inspect("party-teams")

    host.tap("Start the race")
    guest.sees("Get ready")

    async def sit_down(_, member):
        member.table = await crowd.gathering.table_of(member)

    crowd.each(sit_down)
    venue.wait(3)
    expect(guest.page.locator(".round[data-moves]")).to_be_visible()
    guest.inspect("party-round")
    by_team = {}
    for member in crowd.members:
        by_team.setdefault(member.me["table"]["code"], []).append(member.table)
    assert len({str(tables[0].play["hands"][0]["stacks"]) for tables in by_team.values()}) == 1
    venue.run(follow_hints, venue.clock, *by_team[f"{code}2"], *by_team[f"{code}3"])
    expect(wall.page.locator(".lane[aria-valuenow='100']")).to_have_count(2)
    wall.inspect("party-tv-race")

    # The Lions never pass a ring, so their sand runs out.
    while not guest.button("See the race").is_visible():
        venue.wait(5)
    guest.inspect("party-result")
    for phone in host, guest:
        phone.tap("See the race")
        phone.sees("Out of time")
    expect(wall.page.locator(".lanes .points")).to_have_count(2)
    venue.run(crowd.members[0].catch_up)
    points = crowd.members[0].party["team_points"]
    assert points in ([0, 2, 3], [0, 3, 2], [0, 2, 2])  # The bots' pace is random: teams may tie.
    expect(wall.page.locator(".lanes .points")).to_have_text([f"+{each}" for each in points[1:]])
    wall.sees("Tonight's score")
    wall.inspect("party-tv-score")
    host.inspect("party-score")

    host.tap("Shuffle teams")
    host.tap("Teams: less")
    host.tap("Shuffle")
    expect(teams).to_have_count(2)
    wall.sees("Tonight's score")
    host.tap("Race again")
    guest.sees("Get ready")
    guest.page.reload()
    expect(guest.page.locator(".round")).to_be_visible()
    host.tap("Menu")
    host.tap("End the race")
    host.tap("Yes, stop")
    guest.sees("You are with the")
    host.sees("Race again")


def test_at_one_full_table_a_watcher_cheers_and_gets_a_turn(venue, new_phone):
    host, watcher = new_phone("Ada"), new_phone("Zoë")
    code, site = host.host("Fringers"), venue.site()

    async def fill_the_seats():
        for name in NAMES[1:10]:
            player = await site.connect(code, name)
            await player.do("join", name=name)
            await player.do("set-ready", ready=True)

    venue.run(fill_the_seats)
    watcher.join(code)
    host.tap("Start")
    host.sees("Get ready")
    venue.wait(3)
    watcher.tap("Bravo!")
    expect(host.page.locator(".cheers")).to_contain_text("Zoë")
    assert watcher.fits_the_screen()
    watcher.inspect("watcher-cheers")
    venue.wait(30)
    host.sees("Next: Zoë")
    host.choose("Watchers come in by turns")
    watcher.sees("You have a seat in the next game.")
    host.inspect("turns-host")
    watcher.inspect("turns-watcher")
    host.tap("Play again")
    expect(watcher.page.locator(".round:not(.round-watched)")).to_be_visible()
