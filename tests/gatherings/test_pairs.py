"""Rides in pairs, at real tables."""

import pytest

from ringtable.carousel import Setup, solve
from ringtable.gatherings.board import STUCK_IN_GAME_MS
from ringtable.gatherings.pairs import WAIT_FOR_PARTNER_MS
from tests.support.data import copy_sample, last_used, sql, stored_logs
from tests.support.gatherings import NAMES, Gathering, catch_up, ride_to_the_end
from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio


async def riding(site, names):
    room = await Gathering.open(site)
    children = await room.join(names)
    await room.leader.do("begin", kind="pairs")
    await catch_up(*children)
    return room, *children


def pairs_of(teacher):
    return {frozenset(pair["members"]) for pair in teacher.board["pairs"]}


def lineup(table):
    return [player["name"] for player in table.room["lineup"]]


async def test_new_pairs_are_new_and_the_wizard_goes_round(site):
    room, *_ = await riding(site, NAMES[:27])
    seen = pairs_of(room.leader)
    for _ in range(4):
        await room.leader.do("begin", kind="pairs")
        pairs = pairs_of(room.leader)
        assert sorted(map(len, pairs)) == [1] + [2] * 13
        assert sorted(member for pair in pairs for member in pair) == [*range(1, 28)]
        assert not pairs & seen
        seen |= pairs


async def test_a_pair_rides_swaps_places_and_then_gets_a_new_ride(site, clock, tmp_path):
    room, ada, ben = await riding(site, "Ada Ben")
    rides = []
    for _ in range(3):
        code = ada.me["table"]["code"]
        tables = [await room.table_of(child) for child in (ada, ben)]
        assert (await ada.send("play-again", table=code))["reason"] == "in-play"
        play = tables[0].play
        setup = Setup(len(play["rings_held"]), play["rings_remaining"], tuple(play["places"]))
        favourite = play["places"].index(solve(setup).outcome.winner)
        rides.append((setup.rings, lineup(tables[0])[favourite]))
        await ride_to_the_end(clock, *tables)
        await ada.until(lambda: ada.me["table"]["is_over"])
        for child in ada, ben:
            await child.do("play-again", table=code)
    (rings, first), (other_rings, second), _ = rides
    assert (other_rings != rings, {first, second}) == (True, {"Ada", "Ben"})
    assert ada.me["table"] == {"code": f"{room.code}4", "is_swap": True, "is_over": False}
    await room.table_of(ada)
    while stored_logs(tmp_path).keys() != {room.code, f"{room.code}4"}:
        await room.leader.catch_up()
    await room.leader.catch_up()
    assert (room.leader.row("Ben")["games"], room.leader.row("Ben")["wins"]) == (3, 0)


async def test_the_odd_one_out_can_beat_the_wizard(site, clock):
    room, ada = await riding(site, "Ada")
    table = await room.table_of(ada)
    assert (lineup(table), (await table.send("ask-hint"))["reason"]) == (["Ada", "Pip"], "no-hints")

    async def best_move(play):
        setup = {"positions": len(play["rings_held"]), "rings": table.room["options"]["rings"]}
        question = {"setup": setup | {"players": play["places"]}, "moves": play["moves"]}
        question |= {"missed_claim": "automatic", "claim_open": False}
        peek = await (await site.http.post("/api/studies/carousel/peek", json=question)).json()
        return peek["best_move"] == "pass"

    await ride_to_the_end(clock, table, passes=best_move)
    await room.leader.until(lambda: room.leader.row("Ada")["wins"] == 1)


async def test_two_on_one_device_ride_together(site, clock):
    room = await Gathering.open(site)
    ipad, *_ = await room.join("Ada Cleo Dev")
    await ipad.do("join", name="Ben", share=True)
    await room.leader.do("begin", kind="pairs")
    table = await room.table_of(ipad)
    assert lineup(table) == ["Ada", "Ben"]
    await ride_to_the_end(clock, table)


async def test_latecomers_get_each_other_or_after_a_while_a_wizard(site, clock):
    room, _, _ = await riding(site, "Ada Ben")
    cleo, dev, ella = await room.join("Cleo Dev Ella")
    assert sorted(lineup(await room.table_of(cleo))) == ["Cleo", "Dev"]
    assert (dev.me["table"] is None, ella.me["table"] is None) == (False, True)
    clock.advance(WAIT_FOR_PARTNER_MS)
    assert lineup(await room.table_of(ella)) == ["Ella", "Pip"]


async def test_the_table_follows_the_teacher_and_not_the_children(site, clock):
    room, ada, _ = await riding(site, "Ada Ben")
    table = await room.table_of(ada)
    await room.leader.do("set-paused", paused=True)
    await room.leader.do("rename", member=2, name="Benjamin-Alexander the Second")
    await table.until(lambda: table.room["paused"] and "Benjamin-Alexander…" in lineup(table))
    for kind, fields in [
        ("set-paused", {"paused": False}),
        ("rename", {"name": "Rude"}),
        ("ask-to-host", {}),
        ("return-to-lobby", {}),
        ("add-guest", {"name": "X"}),
    ]:
        assert (await table.send(kind, **fields))["reason"] == "not-host"
    await room.leader.do("set-paused", paused=False)
    await table.until(lambda: not table.room["paused"])


async def test_a_pair_that_makes_no_move_is_stuck(site, clock):
    room, ada, _ = await riding(site, "Ada Ben")
    table = await room.table_of(ada)
    while not table.play["may_take"]:
        clock.advance(1_300)
        await table.send("remove", member=-1)
    await room.leader.catch_up()
    assert not room.leader.row("Ada")["stuck"]
    clock.advance(STUCK_IN_GAME_MS)
    await room.leader.until(lambda: room.leader.row("Ada")["stuck"])


async def test_others_see_a_ride_only_while_it_is_projected(site):
    room, ada, *others = await riding(site, "Ada Ben Cleo Dev")
    code = ada.me["table"]["code"]
    outsider = next(child for child in others if child.me["table"]["code"] != code)
    assert await site.knock(code, outsider.name) == "no-such-table"
    assert await site.knock(room.code, "Ada") == "no-such-table"
    assert (await site.http.get(f"/t/{code}/replay/1.json")).status == 404
    await room.leader.do("project", member=ada.me["id"])
    projector = await site.connect(room.leader.screen["projected"], "Projector")
    assert "Ada" in lineup(projector)
    assert (await projector.send("join", name="X"))["reason"] == "locked"
    assert (await projector.send("ask-for-seat", member=1))["reason"] == "no-such-member"
    await room.leader.do("project", member=None)
    with pytest.raises(ConnectionError):
        await projector.until(lambda: False)


async def test_a_ride_goes_on_from_another_device_and_not_from_one_that_was_signed_out(site):
    room, ada, _ = await riding(site, "Ada Ben")
    old = await room.table_of(ada)
    await room.leader.do("reissue-card", member=ada.me["id"])
    new = await room.connect("New iPad")
    await new.do("show-card", card=await room.card_of(1))
    assert (await room.table_of(new)).member == old.member
    with pytest.raises(ConnectionError):
        await old.until(lambda: False)
    assert await site.knock(new.me["table"]["code"], "Ada") == "no-such-table"


async def test_a_child_whose_device_has_died_rides_on_at_the_partners(site, clock):
    room, ada, ben = await riding(site, "Ada Ben")
    await ben.socket.close()
    await ada.do("show-card", card=await room.card_of(ben.me["id"]), share=True)
    await ride_to_the_end(clock, await room.table_of(ada))


async def test_the_next_ride_is_against_a_wizard_if_the_partner_has_gone(site, clock):
    room, ada, ben = await riding(site, "Ada Ben")
    await ride_to_the_end(clock, *[await room.table_of(child) for child in (ada, ben)])
    await ben.socket.close()
    await room.leader.until(lambda: not room.leader.row("Ben")["here"])
    await ada.do("play-again", table=ada.me["table"]["code"])
    assert lineup(await room.table_of(ada)) == ["Ada", "Pip"]


async def test_a_ride_that_a_wizard_finishes_for_a_child_is_not_theirs(site, clock):
    room, ada, _ = await riding(site, "Ada Ben")
    table = await room.table_of(ada)
    (ben,) = (player["id"] for player in table.room["lineup"] if player["name"] == "Ben")
    await table.do("seat-stand-in", member=ben, skill="expert")
    await ride_to_the_end(clock, table)
    await room.leader.until(lambda: room.leader.row("Ada")["games"] == 1)
    assert (room.leader.row("Ben")["games"], room.leader.row("Ben")["wins"]) == (0, 0)


async def test_whoever_loses_a_partner_gets_another(site, clock):
    room, ada, ben = await riding(site, "Ada Ben")
    await room.leader.do("remove", member=ben.me["id"])
    await ada.until(lambda: not ada.me["table"])
    clock.advance(WAIT_FOR_PARTNER_MS)
    assert lineup(await room.table_of(ada)) == ["Ada", "Pip"]


async def test_a_kill_between_the_two_logs_loses_neither_a_table_nor_a_result(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        room, ada, *others = await riding(site, "Ada Ben Cleo Dev")
        code = ada.me["table"]["code"]
        pair = [child for child in (ada, *others) if child.me["table"]["code"] == code]
        other = next(child for child in others if child not in pair)
        await ride_to_the_end(clock, *[await room.table_of(child) for child in pair])
        await ada.until(lambda: ada.me["table"]["is_over"])
    lost = other.me["table"]["code"]
    sql(tmp_path, "DELETE FROM entries WHERE instr(entry, CAST('table-finished' AS BLOB))")
    sql(
        tmp_path,
        "DELETE FROM entries WHERE table_id = (SELECT id FROM tables WHERE code = ?)",
        lost,
    )
    for listing in "tables", "codes":
        sql(tmp_path, f"DELETE FROM {listing} WHERE code = ?", lost)
    sql(tmp_path, "UPDATE tables SET length = (SELECT max(seq) FROM entries WHERE table_id = id)")
    async with open_site(tmp_path, clock) as room.site:
        assert other.name in lineup(await room.site.connect(lost, other.name))
        teacher = await room.connect("Teacher")
        assert (teacher.row("Ada")["games"], teacher.row(other.name)["games"]) == (1, 0)


def rules_of(table):
    options = table.room["options"]
    return options["work_it_out"], options["missed_claim"], table.play["winning_position"] is None


async def test_a_class_works_it_out_until_the_teacher_says_otherwise(site, clock):
    room, ada, ben = await riding(site, "Ada Ben")
    with_star = {**room.leader.board["options"], "work_it_out": False}
    assert (await ada.send("set-options", options=with_star))["reason"] == "not-leader"
    await room.leader.do("set-options", options=with_star)
    tables = [await room.table_of(child) for child in (ada, ben)]
    assert rules_of(tables[0]) == (True, "half", True)

    await ride_to_the_end(clock, *tables)
    await ada.until(lambda: ada.me["table"]["is_over"])
    await ada.do("play-again", table=ada.me["table"]["code"])
    await catch_up(ada)
    swapped = await room.table_of(ada)
    assert rules_of(swapped) == (False, "automatic", False)
    assert (await swapped.send("accept-offer"))["reason"] == "not-host"


async def test_a_class_that_was_stored_before_work_it_out_keeps_its_star(tmp_path, clock):
    copy_sample(tmp_path, 3)
    last_used(tmp_path, "WKFMXJ", 0)
    async with open_site(tmp_path, clock) as site:
        room = Gathering(site, "WKFMXJ")
        teacher, ada, _ = [await room.connect(name) for name in ("Teacher", "Ada", "Home")]
        await teacher.do("begin", kind="pairs")
        await catch_up(ada)
        assert rules_of(await room.table_of(ada)) == (False, "automatic", False)


async def test_a_child_has_one_look_in_the_class_and_at_its_tables(site):
    room, ada, ben = await riding(site, "Ada Ben")
    table = await room.table_of(ada)

    def looks():
        return {player["name"]: player["look"] for player in table.room["lineup"]}

    assert looks() == {"Ada": ada.me["look"], "Ben": ben.me["look"]} == {"Ada": 0, "Ben": 1}
    assert (await ben.send("choose-look", look=3, member=1))["reason"] == "not-a-member"
    assert (await ben.send("choose-look", look=8))["reason"] == "wrong-game"
    await ben.do("choose-look", look=6)
    await table.until(lambda: looks()["Ben"] == 6)
    await room.leader.until(lambda: room.leader.screen["looks"] == [0, 6])
    assert ben.me["look"] == 6
