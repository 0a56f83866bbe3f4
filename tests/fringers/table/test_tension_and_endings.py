"""Tense and Brutal at a table, helping once finished, shared devices, and a round's ending."""

from random import Random

import pytest

from ringtable.fringers.table.advisor import FringersAdvisor
from ringtable.fringers.table.messages import DealRehearsed, PassRing
from tests.fringers.table.test_variants import all_the_time, lose, start, win
from tests.support.party import Party

CARD = "R/Y/T/P/K"
FOUR = {
    "level": "medium",
    "hands": ["RY/Y/T/P/K", "R/-/TP/P/K", "R/Y/T/-/KT", "R/Y/-/P/K"],
    "cards": [CARD] * 4,
}
ONE_PASS = {"level": "easy", "hands": ["RY/Y/T/P/K", "R/-/T/P/K", CARD], "cards": [CARD]}
ADAS_PASS = {"finger": 1, "ring": "Y", "receiver": 2, "target": 2}
BOS_PASS = {"finger": 3, "ring": "P", "receiver": 3, "target": 4}
CYS_PASS = {"finger": 5, "ring": "T", "receiver": 4, "target": 3}


def rehearsed(party, seconds=20):
    event = DealRehearsed(seconds * 1000, 0.2)
    party.draft.note_analysis(party.room.games_started, event, party.now)
    party.wait(0)


def test_a_tense_round_waits_for_its_rehearsal_and_not_for_par():
    party = start(tension="tense", timer="none")
    party.wait(10)
    play = party.draft.table.play
    assert (party.play.phase, play.awaits_analysis) == ("dealt", True)
    party.draft.note_analysis(1, play.analysis(hurried=True)(), party.now)
    party.wait(0)
    assert (party.play.phase, party.draft.table.play.awaits_analysis) == ("running", False)
    assert party.play.hourglass.left_ms >= 5_000


def test_rounds_by_the_box_teach_the_pace_and_the_deal_scales_it():
    times = {}
    for took, work in (10, 20), (25, 20), (25, 40):
        party = start()
        rehearsed(party)
        win(party, seconds=took)
        party.start(tension="tense")
        rehearsed(party, work)
        times[took, work] = all_the_time(party)
    assert 10 < times[10, 20] < 20 < 25 < times[25, 20] < 40 < times[25, 40]


def test_forgetting_the_hourglass_earns_no_more_sand():
    party = start(tension="tense")
    rehearsed(party, 60)
    first = all_the_time(party)
    lose(party)
    party.do("Ada", "start")
    rehearsed(party, 60)
    assert all_the_time(party) == pytest.approx(first, rel=0.02)


@pytest.mark.parametrize(
    ("tension", "offered"), [("box", "tense"), ("tense", "brutal"), ("brutal", None)]
)
def test_a_comfortable_win_is_offered_the_next_tension(tension, offered):
    party = start(tension=tension)
    rehearsed(party)
    win(party)
    assert party.play.offer.tension == offered


@pytest.mark.parametrize(
    ("options", "secret"),
    [
        ({"tension": "tense", "level": "medium"}, True),
        ({"tension": "brutal", "level": "difficult"}, True),
        ({"tension": "brutal", "level": "easy"}, False),
        ({"tension": "tense", "level": "medium", "open_cards": True}, False),
        ({"level": "medium"}, False),
    ],
)
def test_tension_makes_cards_secret_from_medium_on(options, secret):
    party = start(**options)
    rehearsed(party)
    party.wait(3)
    assert [hand.card is None for hand in party.seen_by("Ada").hands] == [False, secret, secret]


@pytest.fixture
def party():
    """Ada has finished."""
    party = Party("fringers", "Ada Bo Cy Di")
    party.start(deal=FOUR, hide_cards=True)
    party.join("Eve")
    party.wait(3)
    assert party.send("Ada", "point-at-pass", giver=2, **BOS_PASS) == "still-playing"
    party.do("Ada", "pass-ring", **ADAS_PASS)
    return party


def test_whoever_has_finished_sees_every_card_and_a_watcher_does_not(party):
    seen = {
        name: sum(bool(hand.card) for hand in party.seen_by(name).hands)
        for name in ("Ada", "Bo", "Eve")
    }
    assert seen == {"Ada": 4, "Bo": 1, "Eve": 0}


def test_only_a_legal_pass_can_be_pointed_at(party):
    def point(sender="Ada", **changes):
        return party.send(sender, "point-at-pass", **{"giver": 2, **BOS_PASS, **changes})

    assert point(receiver=4) == point(giver=9) == "not-neighbour"
    assert (point(ring="K"), point(giver=1), point("Eve")) == (
        "ring-changed",
        "finished",
        "not-seated",
    )
    assert party.play.pointers == ()


def test_a_pointer_lasts_until_its_fingers_change_or_its_helper_points_again(party):
    party.do("Ada", "point-at-pass", giver=2, **BOS_PASS)
    party.do("Ada", "point-at-pass", giver=3, **CYS_PASS)
    party.do("Bo", "pass-ring", **BOS_PASS)
    assert [(each.seat, each.giver) for each in party.seen_by("Cy").pointers] == [(1, 3)]
    party.do("Di", "pass-ring", finger=1, ring="R", receiver=2, target=2)
    assert len(party.play.pointers) == 1
    party.do("Bo", "pass-ring", finger=2, ring="R", receiver=3, target=5)
    assert party.play.pointers == ()


def test_a_bot_makes_the_pass_that_is_pointed_at(party):
    odd = BOS_PASS | {"target": 1}
    party.do("Ada", "point-at-pass", giver=2, **odd)
    advisor = FringersAdvisor(bot_minds_hourglass=False, rng=Random(0))
    play, bots = party.draft.table.play, {2: "steady"}
    advisor.step(play, bots, 3_000)
    ((seat, command),) = advisor.step(play, bots, 8_000).commands
    assert (seat, command) == (2, PassRing(**odd, id=command.id))


def test_everybody_is_thanked_for_what_they_really_did(party):
    party.do("Ada", "point-at-pass", giver=2, **BOS_PASS)
    party.do("Cy", "call-ring", finger=4, ring="P")
    party.do("Bo", "pass-ring", **BOS_PASS)
    party.wait(28)
    party.do("Di", "turn-hourglass", spare_rings=3)
    party.do("Cy", "pass-ring", **CYS_PASS)
    ending = party.play.ending
    assert [(award.seat, award.deed, award.times) for award in ending.awards] == [
        (1, "pointed", 1),
        (2, "answered", 1),
        (3, "won", 1),
        (4, "saved", 1),
    ]
    assert (ending.spare_ms, ending.rings_missing) == (88_000, 0)


def test_a_loss_counts_the_missing_rings_and_gives_no_award_for_nothing(party):
    assert party.play.ending is None
    lose(party)
    ending = party.play.ending
    assert (ending.spare_ms, ending.rings_missing) == (None, 2)
    assert [(award.seat, award.deed) for award in ending.awards] == [(1, "finished-first")]


def test_records_last_over_rounds_and_times_are_compared_within_a_kind():
    party = start(deal=ONE_PASS)
    to_beat = []
    for seconds in 9, 5, 7:
        win(party, seconds)
        to_beat.append(party.play.ending.time_to_beat_ms)
        party.do("Ada", "start")
    assert to_beat == [None, 9_000, 5_000]
    party.do("Ada", "return-to-lobby")
    party.start(colour="red")
    lose(party)
    party.do("Ada", "start")
    win(party)
    ending = party.play.ending
    assert (ending.rounds, ending.wins, ending.in_a_row, ending.most_in_a_row) == (5, 4, 1, 3)
    assert ending.time_to_beat_ms is None


def test_the_same_deeds_earn_another_award_next_time():
    party, deeds = start(deal=ONE_PASS), []
    for _ in range(2):
        win(party)
        deeds += [award.deed for award in party.play.ending.awards]
        party.do("Ada", "start")
    assert deeds == ["won", "fitted"]


def test_one_device_plays_its_own_seats_and_no_other():
    party = Party("fringers", "Ada")
    party.do("Ada", "add-guest", name="Bo")
    party.join("Cy")
    party.join("Di")
    party.start(deal=FOUR, hide_cards=True)
    party.wait(3)
    assert party.send("Ada", "pass-ring", seat=3, **CYS_PASS) == "not-seated"
    party.do("Ada", "pass-ring", **ADAS_PASS)
    assert [bool(hand.card) for hand in party.seen_by("Ada").hands] == [True, True, False, False]
    party.do("Ada", "pass-ring", seat=2, **BOS_PASS)
    assert party.play.hands[2].stacks[3] == "P"

    # Either of them may have turned it, so neither is told that they did.
    party.wait(29)
    party.do("Ada", "turn-hourglass", spare_rings=3)
    lose(party)
    assert "saved" not in [award.deed for award in party.play.ending.awards]
