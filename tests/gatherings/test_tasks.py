"""Questions, sets and homework, and what the board makes of their answers."""

import pytest

from ringtable.core import limits
from ringtable.gatherings.attendance import UNATTENDED_MS
from ringtable.gatherings.board import STUCK_AT_TASK_MS
from tests.support.gatherings import Gathering, catch_up, right_answer, right_number
from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio

PASS_QUESTION = 8
"""The lesson's last step: 5 riders, 23 rings and a pass, so 4 is right."""
PREDICTIONS = 1


async def classroom(site, names, **begin):
    room = await Gathering.open(site)
    children = await room.join(names)
    await room.leader.do("begin-step" if "step" in begin else "begin", **begin)
    await catch_up(*children)
    return room.leader, *children


def wrong_numbers(task):
    return [number for number in task["options"] if number != right_number(task)]


async def test_a_question_gives_nothing_away_until_the_teacher_shows_it(site):
    teacher, ada, ben = await classroom(site, "Ada Ben", step=PASS_QUESTION)
    await ada.answer(number=2)
    await ada.answer(number=3)
    await ben.answer(number=4)
    await teacher.catch_up()
    assert [(each["said"], each["grade"]) for each in ada.me["tries"]] == [("3", None)]
    assert (teacher.screen["answered"], teacher.screen["spread"]) == (2, None)
    assert teacher.row("Ada")["tries"] == [
        {"task": 0, "said": "3", "grade": "wrong", "misconception": "pass-forgotten"}
    ]

    await teacher.do("reveal", activity=1, stage="spread")
    assert (await ada.answer(number=4))["reason"] == "closed"
    assert (teacher.screen["spread"], ada.activity["right_answer"]) == ({"3": 1, "4": 1}, None)
    await teacher.do("reveal", activity=1, stage="working")
    await ada.catch_up()
    assert (ada.activity["right_answer"], ada.me["tries"][0]["grade"]) == ("4", "wrong")


@pytest.mark.parametrize(
    ("numbers", "suggestion"),
    [
        ([4, 4, 4, 4], None),
        ([4, 4, 4, 3], None),
        ([4, 3, 3, 2], {"misconception": "pass-forgotten", "children": 2, "topic": "pass"}),
        ([4, 4, 3, 1], {"misconception": None, "children": 2, "topic": "pass"}),
    ],
)
async def test_the_board_suggests_what_most_got_wrong(site, numbers, suggestion):
    teacher, *children = await classroom(site, "Ada Ben Cleo Dev", step=PASS_QUESTION)
    for child, number in zip(children, numbers, strict=True):
        await child.answer(number=number)
    await teacher.catch_up()
    assert teacher.board["suggestion"] == (suggestion and {"task": 0, **suggestion})


@pytest.mark.parametrize("topic", ["lesson", "predict", "win", "fewest", "every", "possible"])
async def test_every_set_can_be_solved(site, topic):
    teacher, ada = await classroom(site, "Ada", kind="set", topic=topic)
    tasks = ada.activity["tasks"]
    for number, task in enumerate(tasks):
        await ada.answer(number, **right_answer(task))
    await teacher.catch_up()
    assert teacher.row("Ada")["right_at_once"] == len(tasks) > 5
    assert teacher.screen["answered"] == 1
    spreadsheet = await Gathering(site, teacher.received[0]["code"]).get("results.csv")
    assert (await spreadsheet.text()).count('"right: ') == len(tasks)


async def test_a_puzzles_mark_is_explained_again_to_a_resend_and_counts_once(site):
    teacher, ada = await classroom(site, "Ada", step=PREDICTIONS)
    wrong = {"number": 2, "rides": [ada.activity["tasks"][0]["taking"]]}
    answers = [await ada.answer(id="once", **wrong) for _ in range(2)] + [await ada.answer(**wrong)]
    assert [answer["feedback"]["marked"]["mark"] for answer in answers] == ["wrong-position"] * 3
    await teacher.catch_up()
    assert len(teacher.row("Ada")["tries"]) == 1


async def test_a_child_is_stuck_after_two_mistakes_or_two_quiet_minutes(site, clock):
    teacher, ada, ben = await classroom(site, "Ada Ben", kind="set", topic="lesson")

    async def stuck():
        await teacher.catch_up()
        return [row["name"] for row in teacher.board["children"] if row["stuck"]]

    task = ada.activity["tasks"][0]
    for number, expected in zip(wrong_numbers(task), ([], ["Ada"]), strict=False):
        await ada.answer(number=number)
        assert await stuck() == expected
    clock.advance(STUCK_AT_TASK_MS - 1)
    await ada.answer(**right_answer(task))
    assert await stuck() == []
    clock.advance(10_000)
    assert await stuck() == ["Ben"]
    await teacher.do("set-paused", paused=True)
    assert await stuck() == []
    await teacher.do("set-paused", paused=False)
    assert await stuck() == []
    await ben.socket.send_json({"type": "attention", "looking": False})
    await teacher.until(lambda: not teacher.row("Ben")["here"])


async def test_only_so_many_tries_are_kept_but_the_right_one_always_is(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TRIES", 2)
    _, ada = await classroom(site, "Ada", kind="set", topic="lesson")
    task = ada.activity["tasks"][0]
    for number in [*wrong_numbers(task), right_number(task), wrong_numbers(task)[0]]:
        assert (await ada.answer(number=number))["type"] == "done"
    assert [each["grade"] for each in ada.me["tries"]] == ["wrong", "wrong", "right"]


async def test_homework_stays_open_beside_other_work_and_over_a_restart(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        room = await Gathering.open(site, roster=["Ada"])
        await room.leader.do("begin", kind="homework", topic="lesson")
        await room.leader.do("begin", kind="pairs")
        await room.leader.do("set-paused", paused=True)
        card = await room.card_of(1)
    async with open_site(tmp_path, clock) as room.site:
        ada = await room.connect("Home")
        await ada.do("show-card", card=card)
        (homework,) = ada.gathering["homework"]
        assert ada.gathering["unattended"]
        await ada.answer(activity=1, **right_answer(homework["tasks"][0]))

        teacher = await room.connect("Teacher")
        await teacher.do("look-at", activity=1)
        assert [each["grade"] for each in teacher.row("Ada")["tries"]] == ["right"]
        await teacher.do("end", activity=1)
        assert (await ada.answer(1, activity=1, number=1))["reason"] == "closed"
        assert (ada.gathering["homework"], ada.activity["kind"]) == ([], "pairs")


async def test_a_teachers_locked_phone_changes_nothing_for_the_children(site, clock):
    teacher, ada = await classroom(site, "Ada", kind="set", topic="lesson")
    await teacher.socket.close()
    await ada.answer(**right_answer(ada.activity["tasks"][0]))
    clock.advance(UNATTENDED_MS // 2)
    await ada.catch_up()
    assert (ada.activity["stage"], ada.gathering["unattended"]) == ("open", False)
    back = await Gathering(site, teacher.received[0]["code"]).connect("Teacher")
    assert back.row("Ada")["right_at_once"] == 1
    clock.advance(UNATTENDED_MS // 2)
    await ada.until(lambda: ada.gathering["unattended"])


async def test_a_task_that_all_fail_matters_more_than_a_misconception_of_two(site):
    teacher, *children = await classroom(site, "Ada Ben Cleo Dev", step=PREDICTIONS)
    tasks = teacher.activity["tasks"]
    for child in children[:2]:
        await child.answer(0, number=2, rides=[tasks[0]["taking"]])
    for child in children:
        await child.answer(3, number=1, rides=[tasks[3]["taking"]])
    await teacher.catch_up()
    assert (teacher.board["suggestion"]["task"], teacher.board["suggestion"]["children"]) == (3, 4)


async def test_an_answer_to_a_question_cannot_be_changed_for_ever(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TRIES", 2)
    _, ada = await classroom(site, "Ada", step=PASS_QUESTION)
    reasons = [(await ada.answer(number=number)).get("reason") for number in (1, 2, 3)]
    assert reasons == [None, None, "too-many-tries"]


async def test_the_limits_on_activities(site, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ACTIVITIES", limits.MAX_OPEN_HOMEWORK + 1)
    teacher = (await Gathering.open(site)).leader
    for _ in range(limits.MAX_OPEN_HOMEWORK):
        await teacher.do("begin", kind="homework", topic="predict")
    refusals = [
        await teacher.send("begin", kind="homework", topic="predict"),
        await teacher.send("begin", kind="set", topic="duel"),
        await teacher.send("begin-step", step=9),
        await teacher.send("begin", kind="race"),
        await teacher.send("begin", kind="pairs"),
        await teacher.send("begin", kind="pairs"),
    ]
    assert [answer.get("reason") for answer in refusals] == [
        *("too-much-homework", "no-such-activity", "no-such-activity", "wrong-game"),
        *(None, "gathering-worn-out"),
    ]


async def test_a_full_log_still_opens_and_lets_a_child_be_removed(site, monkeypatch):
    teacher, ada = await classroom(site, "Ada", kind="set", topic="lesson")
    monkeypatch.setattr(limits, "MAX_ENTRIES", teacher.seq)
    assert (await ada.answer(number=1))["reason"] == "gathering-worn-out"
    again = await Gathering(site, teacher.received[0]["code"]).connect("Teacher")
    await again.do("remove", member=ada.me["id"])
