"""Who gets into a class, on which device, and what they may see and do."""

import json

import pytest

from ringtable.core import limits
from ringtable.gatherings.membership import MISTAKE_MS
from tests.support.gatherings import Gathering, catch_up
from tests.support.sockets import token_of

pytestmark = pytest.mark.anyio


def free_names(member):
    return [each["name"] for each in member.device["free_names"]]


def names_on(member):
    return [each["name"] for each in member.device["members"]]


async def reason(member, kind, /, **fields):
    return (await member.send(kind, **fields)).get("reason")


async def test_a_roster_is_tidied_and_its_namesakes_are_numbered(site):
    room = await Gathering.open(site, roster=[" Ada ", "", "ada", "Zoe\u0308", "Ada"])
    assert free_names(await room.connect("iPad")) == ["Ada", "ada 2", "Zo\u00eb", "Ada 3"]


@pytest.mark.parametrize(
    ("fields", "refusal", "detail"),
    [
        ({"roster": ["Ada", "x" * 41]}, "bad-name", "name 2: a name has 1 to 40"),
        ({"roster": ["Ada"] * 61}, "gathering-full", "at most 60"),
        ({"kind": "party", "roster": ["Ada"] * 60}, "gathering-full", "at most 60"),
        ({"name": " "}, "bad-name", "1 to 40"),
        ({"kind": "club"}, "malformed", "kind"),
        ({"token": "short"}, "malformed", "token"),
    ],
)
async def test_a_bad_request_is_told_its_cause(site, fields, refusal, detail):
    body = {"kind": "class", "name": "4b", "token": token_of("Teacher")} | fields
    response = await site.http.post("/api/gatherings", json=body)
    refused = await response.json()
    assert (response.status, refused["reason"], detail in refused["detail"]) == (400, refusal, True)


async def test_the_sixty_first_child_is_refused(site):
    room = await Gathering.open(site, roster=[f"Child {number}." for number in range(59)])
    await room.join("Last")
    assert await reason(await room.connect("Late"), "join", name="Late") == "gathering-full"


async def test_a_name_can_be_tapped_only_once_and_typing_it_makes_another_child(site):
    room = await Gathering.open(site, roster=["Ada", "Ben"])
    ada, rival, ben = [await room.connect(name) for name in ("Ada", "Rival", "Ben")]
    await ada.do("pick-name", member=1)
    assert await reason(rival, "pick-name", member=1) == "name-taken"
    assert await reason(rival, "pick-name", member=0) == "name-taken"
    assert free_names(rival) == ["Ben"]
    await rival.do("join", name="ada")
    await ben.do("join", name="BEN ")
    assert [*map(names_on, (ada, rival, ben))] == [["Ada"], ["ada 2"], ["Ben"]]


async def test_a_mistaken_name_is_given_back_unless_it_has_answers(site):
    room = await Gathering.open(site, roster=["Ada", "Ben"])
    (child,) = await room.join("Adq")
    await child.do("sign-out", member=child.me["id"])
    await child.do("pick-name", member=2)
    await child.do("sign-out", member=2)
    assert free_names(child) == ["Ada", "Ben"]
    await room.leader.do("begin", kind="question", topic="carousel")
    assert [row["name"] for row in room.leader.board["children"]] == ["Ada", "Ben"]
    await child.do("pick-name", member=1)
    await child.answer(number=1)
    await child.do("sign-out", member=1)
    assert (names_on(child), free_names(child)) == ([], ["Ben"])
    await room.leader.do("free-name", member=None)
    await child.do("pick-name", member=1)
    assert [each["said"] for each in child.me["tries"]] == ["1"]


async def test_two_children_share_a_device_and_a_third_does_not(site):
    room = await Gathering.open(site, roster=["Ada", "Ben", "Cleo"])
    ipad = await room.connect("iPad")
    await ipad.do("pick-name", member=1)
    assert await reason(ipad, "pick-name", member=2) == "device-full"
    await ipad.do("join", name="Twice")
    await ipad.do("pick-name", member=2, share=True)
    assert await reason(ipad, "join", name="Dev", share=True) == "device-full"
    assert names_on(ipad) == ["Ada", "Ben"]


async def test_a_card_works_anywhere_until_it_is_reissued(site):
    room = await Gathering.open(site, roster=["Ada", "Ben"])
    school, home = await room.connect("School"), await room.connect("Home")
    await school.do("show-card", card=await room.card_of(1))
    await home.do("pick-name", member=2)
    await room.leader.do("set-locked", locked=True)
    card = await room.card_of(1)
    await home.do("show-card", card=f" {card[:4].lower()}-{card[4:]} ")
    await school.catch_up()
    assert (names_on(school), names_on(home)) == (["Ada"], ["Ada"])
    assert await reason(room.leader, "show-card", card=card) == "device-leads"

    await room.leader.do("reissue-card", member=1)
    assert await reason(home, "show-card", card=card) == "wrong-card"
    await school.catch_up()
    assert (names_on(school), names_on(home)) == ([], [])
    await home.do("show-card", card=await room.card_of(1))
    assert names_on(home) == ["Ada"]


async def test_a_card_signs_out_whoever_only_tapped_the_name(site):
    room = await Gathering.open(site, roster=["Ada"])
    impostor, ada = await room.connect("Impostor"), await room.connect("Ada")
    await impostor.do("pick-name", member=1)
    await ada.do("show-card", card=await room.card_of(1))
    await impostor.catch_up()
    assert (names_on(impostor), free_names(impostor), names_on(ada)) == ([], [], ["Ada"])


@pytest.mark.parametrize("meanwhile", ["another card", "her own card", "a lock", "five minutes"])
async def test_a_child_without_answers_is_not_taken_for_a_mistake_after(site, clock, meanwhile):
    room = await Gathering.open(site, roster=["Ben"])
    (ipad,) = await room.join("Ada")
    if meanwhile == "a lock":
        await room.leader.do("set-locked", locked=True)
    elif meanwhile == "five minutes":
        clock.advance(MISTAKE_MS)
    else:
        await ipad.do("show-card", card=await room.card_of(1 if meanwhile == "another card" else 2))
    await ipad.do("sign-out", member=2)
    await room.leader.catch_up()
    assert (room.leader.row("Ada")["has_joined"], room.leader.row("Ada")["here"]) == (True, False)


async def test_guessing_cards_is_slow(site, clock):
    room = await Gathering.open(site, roster=["Ada"])
    guesser = await room.connect("Guesser")
    for _ in range(limits.WRONG_CARDS.burst):
        assert await reason(guesser, "show-card", card="BFBFBFBF") == "wrong-card"
    card = await room.card_of(1)
    assert await reason(guesser, "show-card", card=card) == "too-many-guesses"
    await (await room.connect("Her phone")).do("show-card", card=await room.card_of(0))
    clock.advance(limits.WRONG_CARDS.every_ms)
    await guesser.do("show-card", card=card)


async def test_strangers_cannot_fill_the_log_quickly(site, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_INS", limits.SIGN_INS._replace(burst=2))
    room = await Gathering.open(site)
    await room.join("Ada Ben")
    assert await reason(await room.connect("Cleo"), "join", name="Cleo") == "too-fast"


async def test_a_locked_class_takes_nobody_new_and_shows_no_roster(site):
    room = await Gathering.open(site, roster=["Ada"])
    await room.leader.do("set-locked", locked=True)
    stranger = await room.connect("Stranger")
    assert await reason(stranger, "pick-name", member=1) == "locked"
    assert await reason(stranger, "join", name="Ada") == "locked"
    assert "Ada" not in json.dumps(stranger.received)


async def test_the_teacher_moves_to_another_device_and_shuts_the_old_one_out(site):
    room = await Gathering.open(site)
    phone = await room.connect("Phone")
    await phone.do("show-card", card=await room.card_of(0))
    assert phone.board == room.leader.board is not None
    await phone.do("reissue-card", member=0)
    assert await reason(room.leader, "set-paused", paused=True) == "not-leader"
    assert room.leader.board is None
    statuses = [(await room.get("results.csv", name)).status for name in ("Teacher", "Phone")]
    assert statuses == [403, 200]


async def test_a_child_can_do_nothing_that_is_the_teachers(site, clock):
    room = await Gathering.open(site)
    ada, ben = await room.join("Ada Ben")
    await room.leader.do("begin", kind="question", topic="carousel")
    await room.leader.socket.close()
    clock.advance(3_600_000)
    for kind, fields in [
        ("begin", {"kind": "pairs"}),
        ("begin-step", {"step": 0}),
        ("reveal", {"activity": 1, "stage": "working"}),
        ("end", {"activity": 1}),
        ("project", {"member": None}),
        ("set-paused", {"paused": True}),
        ("set-locked", {"locked": True}),
        ("add-names", {"names": ["X"]}),
        ("rename", {"member": 1, "name": "X"}),
        ("remove", {"member": 1}),
        ("reissue-card", {"member": 2}),
        ("free-name", {"member": 2}),
        ("look-at", {"activity": 1}),
    ]:
        assert await reason(ada, kind, **fields) == "not-leader", kind
    assert (await ada.answer(member=ben.me["id"], number=1))["reason"] == "not-a-member"
    await ada.do("sign-out", member=ben.me["id"])
    await ben.catch_up()
    assert names_on(ben) == ["Ben"]


async def test_only_the_teacher_hears_of_a_childs_name_or_mark(site):
    room = await Gathering.open(site)
    ada, ben = await room.join("Ada Ben")
    projector = await room.connect("Projector")
    await room.leader.do("begin", kind="set", topic="lesson")
    await ada.answer(activity=1, number=1)
    await room.leader.do("begin", kind="question", topic="no-remainder")
    await ada.answer(activity=2, number=1)
    await room.leader.do("reveal", activity=2, stage="working")
    await catch_up(ben, projector)
    assert room.leader.row("Ada")["tries"][0]["misconception"] == "no-remainder-is-first"
    assert projector.screen["spread"] == {"1": 1}
    for heard in json.dumps(ben.received), json.dumps(projector.received):
        assert [word for word in ("Ada", '"wrong"', "is-first", "card") if word in heard] == []
