import json

import pytest

from ringtable.core.limits import MAX_MOVES
from ringtable.core.refusals import RefusalError
from ringtable.fringers.studies.position import show_position
from ringtable.fringers.studies.replay_viewer import (
    ReplayFile,
    open_replay,
    review_game,
    take_first_look,
)
from ringtable.fringers.studies.timeline import TimelineRequest, build_timeline
from tests.support.replays import SAMPLE, SAMPLE_FILE

TEXT = SAMPLE_FILE.read_text("utf-8")


def opened(**changes):
    return open_replay(ReplayFile(json.dumps(SAMPLE | changes).encode()))


def test_the_stored_sample_opens():
    replay = open_replay(ReplayFile(SAMPLE_FILE.read_bytes()))
    assert (replay.names, replay.outcome, replay.length_ms) == (("Ada", "Bö", "Cy"), "won", 7500)
    assert replay.times_ms == (1500, 3000, 4500, 6000, 7500)
    assert "".join(frame.ring for frame in replay.film.frames) == "KRRRR"


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("utf-16"), id="UTF-16 and CRLF"),
        pytest.param(TEXT.encode("cp1252"), id="Windows code page"),
        pytest.param(TEXT.replace('"version": 1', '" Version": "1"').encode(), id="retyped"),
    ],
)
def test_a_file_that_was_saved_again_opens_the_same(content):
    assert open_replay(ReplayFile(content)) == opened()


def test_one_deal_is_picked_from_several():
    plain = {key: SAMPLE[key] for key in ("level", "hands", "cards")} | {"version": 7}
    content = json.dumps([SAMPLE, plain]).encode()
    second = open_replay(ReplayFile(content, number=2))
    assert (second.deals, second.names, second.outcome, second.film.frames) == (2, (), None, ())
    with pytest.raises(RefusalError, match="ends with deal 2"):
        open_replay(ReplayFile(content, number=3))


@pytest.mark.parametrize(
    ("changes", "reason", "detail"),
    [
        ({"version": 2, "hands": None}, "newer-format", "deal 1: the replay has format version 2"),
        ({"version": None}, "malformed", '"version" is missing'),
        ({"version": True}, "malformed", '"version" must be a whole number'),
        ({"moves": ["1.1>9.1"]}, "malformed", "deal 1: move 1 is 1.1>9.1, but there is no seat 9"),
    ],
)
def test_a_refusal_names_place_and_cause(changes, reason, detail):
    with pytest.raises(RefusalError) as refused:
        opened(**changes)
    assert refused.value.reason == reason
    assert detail in refused.value.detail


@pytest.mark.parametrize("names", [["A", "B"], ["A", "B", 3], ["A", "B", "\ud800"], "ABC"])
def test_names_that_do_not_fit_are_left_out(names):
    replay = opened(names=names)
    assert (replay.names, [key for key, _ in replay.unfit]) == ((), ["names"])


def test_a_long_name_is_cut_by_letters_however_its_accents_are_written():
    assert opened(names=["e\u0301" * 30, "B", "C"]).names[0] == "\xe9" * 20


def test_times_may_be_written_as_text():
    assert opened(times=["1.5", " 3 ", "4,5", "\uff16", 7.5], seconds="7,50") == opened()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"times": [1, 2]}, '"times" must be a list of 5, one for each move'),
        ({"times": 7}, '"times" must be a list'),
        ({"times": [5, 4, 3, 2, 1]}, "time 2 is before time 1"),
        ({"times": [1, 2, 3, 4, float("inf")]}, "time 5 must be seconds"),
        ({"times": [True, 2, 3, 4, 5]}, "time 1 must be seconds"),
        ({"times": [1, 2, 3, 4, "5,000"]}, "time 5 must be seconds"),
        ({"TIMES": [1, 2, 3, 4, 5]}, '"times" is given more than once'),
    ],
)
def test_times_that_do_not_fit_are_left_out_with_the_cause(changes, cause):
    replay = opened(**changes)
    ((key, said),) = replay.unfit
    assert (replay.times_ms, key, replay.names) == ((), "times", opened().names)
    assert cause in said


def test_a_file_of_nothing_but_brackets_is_refused_before_it_fills_the_memory():
    with pytest.raises(RefusalError, match="lists and objects"):
        open_replay(ReplayFile(b'{"notes": [' + b"{}," * 2_000_000))


def test_a_replay_stops_at_an_illegal_move_and_is_not_taken_at_its_word():
    replay = opened(moves=["2.5>3.5", "1.1>3.1", "1.1>2.1"])
    assert (replay.played.moves, replay.outcome) == (("2.5>3.5",), None)
    assert (replay.moves_left_out, replay.illegal) == (2, "not-neighbour")


def test_an_endless_round_is_cut():
    replay = opened(moves=["1.1>2.2", *["2.2>3.2", "3.2>1.2", "1.2>2.2"] * 700])
    assert (len(replay.film.frames), replay.moves_left_out) == (MAX_MOVES, 101)
    assert replay.illegal is None


def test_a_first_look_is_the_whole_review_of_a_short_round_and_has_no_stretch_in_a_long_one():
    short = opened().played
    assert take_first_look(short) == review_game(short)
    assert take_first_look(short).complete
    long = take_first_look(
        opened(moves=["1.1>2.2", *["2.2>3.2", "3.2>1.2", "1.2>2.2"] * 200]).played
    )
    assert not long.complete
    assert {mistake.last - mistake.first for mistake in long.setbacks} == {0}


def test_the_timeline_of_a_better_win_leads_from_the_mistake_to_a_win():
    played = opened().played
    (mistake,) = review_game(played).setbacks
    before = played.with_moves(played.moves[: mistake.first - 1])
    timeline = build_timeline(TimelineRequest(before, mistake.better))
    assert timeline.start == show_position(before).hands
    (frame,) = timeline.frames
    assert [hand.complete for _, hand in frame.changed] == [True] * 3
