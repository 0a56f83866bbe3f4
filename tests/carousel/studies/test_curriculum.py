import json
from datetime import date

import pytest
from msgspec import to_builtins

from ringtable.carousel.curriculum.puzzles import ways_to_win
from ringtable.carousel.studies.curriculum import (
    CurriculumRequest,
    DailyRideRequest,
    MarkRequest,
    mark_answer,
    show_curriculum,
    show_daily_ride,
)
from ringtable.carousel.studies.lesson import RingCountRequest, count_rings
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.saved_stars import open_progress
from ringtable.carousel.studies.timeline import WrittenRide, build_timeline
from ringtable.core.refusals import RefusalError
from ringtable.studies.progress_file import ProgressFile
from tests.support.paths import SAMPLES

SAMPLE = (SAMPLES / "path-1.json").read_text("utf-8")
CHILDREN = json.loads(SAMPLE)["children"]


def puzzles():
    return [
        puzzle for stage in show_curriculum(CurriculumRequest()).stages for puzzle in stage.puzzles
    ]


def opened(content):
    return open_progress(ProgressFile(content if isinstance(content, bytes) else content.encode()))


def test_saved_progress_still_names_every_puzzle():
    assert set(CHILDREN[0]["stars"]) <= {puzzle.id for puzzle in puzzles()}


def test_taking_rides_to_the_end_without_a_pass():
    for puzzle in puzzles():
        last = build_timeline(WrittenRide(puzzle.setup, puzzle.taking)).frames[-1]
        assert (last.over, last.turn) == (True, puzzle.setup.rings)


def test_a_daily_ride_is_marked_under_its_id():
    puzzle = show_daily_ride(DailyRideRequest(date(2030, 1, 7))).puzzle
    passes = (puzzle.setup.players[0] - puzzle.setup.rings) % puzzle.setup.positions
    way = ways_to_win(puzzle.setup.read())[0]
    tries = [(passes, way), (0, way), (passes, puzzle.taking)]
    marks = [mark_answer(MarkRequest(puzzle.id, said, (ride,))).mark for said, ride in tries]
    assert marks == ["right", "miscounted", "lost"]


def test_a_mark_lists_the_different_wins():
    marked = mark_answer(MarkRequest("every-4-8-1", rides=("TP", "TT", "TP", "PT")))
    assert (marked.mark, marked.found, marked.slip) == ("new-way", ("TP", "PT"), False)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (MarkRequest("win-9-9-9"), "no puzzle"),
        (MarkRequest("daily-2030-02-30"), "no puzzle"),
        (MarkRequest("every-4-8-1", rides=("P",)), "ride 1 is not over"),
        (MarkRequest("every-4-8-1", rides=("TTTT",)), "choice 3"),
    ],
)
def test_an_answer_that_cannot_be_marked_is_refused(answer, cause):
    with pytest.raises(RefusalError, match=cause):
        mark_answer(answer)


def test_a_count_has_the_division_and_the_passes():
    count = count_rings(RingCountRequest(RideSetup(6, 19, (1,)), frozenset({2})))
    assert (count.rotations, count.remainder, count.star, count.winner) == (3, 1, 1, 2)
    assert [turn for turn, took in enumerate(count.took) if not took] == [6]


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace('"stars"', '" Stars"').replace("win-", "WIN-").replace(": 3", ': "3"'),
    ],
    ids=["as saved", "Notepad", "UTF-16", "old code page", "retyped"],
)
def test_the_first_format_is_read_however_it_was_saved(content):
    progress = opened(content)
    assert (list(to_builtins(progress.children)), progress.damaged) == (CHILDREN, 0)


def test_a_long_name_is_cut_and_keeps_its_stars():
    child, _ = opened(SAMPLE.replace("Ada", "Augusta Ada King of Lovelace")).children
    assert (child.name, child.stars) == ("Augusta Ada King of", CHILDREN[0]["stars"])


def test_damage_costs_only_the_damaged_entries():
    children = [7, {"name": " "}, {"name": "Bo", "stars": {"a": 9, "b": None, "later-1": 2}}]
    progress = opened(json.dumps({"format": "ringtable-path", "version": 1, "children": children}))
    assert [(child.name, child.stars) for child in progress.children] == [("Bo", {"later-1": 2})]
    assert (progress.damaged, progress.first_damage) == (
        4,
        "child 1: expected an object, not a number",
    )


@pytest.mark.parametrize(
    ("child", "cause"),
    [
        ({"NAME": "Cy"}, 'child 1: "name" is given more than once'),
        ({"animal": "fox"}, 'child 1: "animal" must be'),
        ({"stars": {"a": 3, "A": 1}}, "child 1: a is given more than once"),
    ],
)
def test_what_is_unclear_about_a_child_is_said(child, cause):
    file = {"format": "ringtable-path", "version": 1, "children": [{"name": "Bo"} | child]}
    assert cause in opened(json.dumps(file)).first_damage


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (SAMPLE[:200], "JSON"),
        (SAMPLE.replace("ringtable-path", "ringtable-replay"), '"format" must be'),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer-format"),
        (SAMPLE.replace('"version": 1', '"version": true'), '"version" must be'),
        (SAMPLE.replace("children", "kids"), '"children" must be'),
        (SAMPLE.replace('"version": 1', '"Version": 2, "version": 1'), "more than once"),
        (SAMPLE.replace('"children": [', '"children": [' + "0," * 2000), "2,000 children"),
    ],
    ids=["empty", "cut short", "a replay", "newer", "no version", "no children", "twice", "crowd"],
)
def test_another_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(RefusalError, match=cause):
        opened(content)
