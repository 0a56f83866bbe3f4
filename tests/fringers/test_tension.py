from math import log
from random import Random

import pytest

from ringtable.fringers import Deal, Round, deal, parse_card, parse_hand
from ringtable.fringers.bots.casual import casual_move
from ringtable.fringers.simulated_evening import Casual, SimulatedEvening
from ringtable.fringers.tension import Rehearsal, TablePace, Tension, rehearse

REHEARSAL = Rehearsal(20_000, 0.2)


def position(*hands):
    cards = (parse_card("R/Y/T/P/K"),)
    return Round.start(Deal("easy", tuple(map(parse_hand, hands)), cards))


def choices(start, seat):
    return {str(casual_move(start, seat, Random(seed))) for seed in range(30)}


def test_a_casual_player_passes_a_wrong_ring_to_where_it_fits():
    assert choices(position("RY/Y/TK/P/K", "R/-/T/P/K", "R/Y/T/P/-"), 1) == {"1.1>2.2"}


def test_or_else_keeps_it_off_the_fingers_that_wait_for_another():
    start = position("RK/Y/T/P/K", "R/-/T/P/K", "RY/Y/T/P/-")
    assert choices(start, 1) == {"1.1>2.1", "1.1>2.3", "1.1>2.4"}


def test_and_never_gives_away_a_right_ring():
    assert choices(position("R/Y/T/P/K", "R/-/T/P/K", "RY/Y/T/P/K"), 1) == {"None"}


def test_a_deal_that_is_nearly_done_is_rehearsed_sooner():
    near = position("RY/Y/T/P/K", "R/-/T/P/K", "R/Y/T/P/K").deal
    assert 5 * rehearse(near).ms < rehearse(deal(3, "difficult", "red", rng=1)).ms


def seconds(pace, tension=Tension.TENSE):
    sand = pace.fit(REHEARSAL, tension)
    return sand.time_rings * sand.sand_ms / 1000


def test_brutal_is_tighter_a_quick_win_tightens_and_a_loss_eases():
    new = TablePace()
    won = new.after(REHEARSAL, Tension.TENSE, 30_000, won=True)
    lost = new.after(REHEARSAL, Tension.TENSE, 1000 * seconds(new), won=False)
    assert seconds(new, Tension.BRUTAL) < seconds(new)
    assert seconds(won) < seconds(new) < seconds(lost)


@pytest.mark.parametrize(("elapsed_ms", "won"), [(0, True), (1, True), (10**9, False), (1, False)])
def test_the_sand_stays_playable_whatever_a_table_does(elapsed_ms, won):
    pace = TablePace()
    for _ in range(200):
        pace = pace.after(REHEARSAL, Tension.BRUTAL, elapsed_ms, won=won)
        time_rings, sand_ms = pace.fit(REHEARSAL, Tension.BRUTAL)
        assert 1 <= time_rings <= 20
        assert 5_000 <= sand_ms <= 120_000


@pytest.mark.parametrize("pace_ms", [1_500, 5_000])
@pytest.mark.parametrize(("tension", "wins"), [("tense", range(22, 31)), ("brutal", range(10, 19))])
def test_an_evening_finds_the_pace_and_wins_its_share(pace_ms, tension, wins):
    rng = Random(1)
    evening, won = SimulatedEvening(Casual(pace_ms), Tension(tension), rng), []
    for number in range(1, 41):
        won.append(evening.play(deal(3, "medium", "yellow", rng=rng))[0].won)
        if number == 3:
            assert evening.pace.mean == pytest.approx(log(pace_ms / 1000), abs=0.3)
    assert sum(won) in wins
