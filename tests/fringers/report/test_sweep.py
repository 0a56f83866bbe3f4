from random import Random

import pytest

from ringtable.fringers import CardColour, Level, deal
from ringtable.fringers.bots import Skill
from ringtable.fringers.report.comparisons import compare
from ringtable.fringers.report.sweep import Sample, Setup, play, time_given
from ringtable.fringers.simulation import simulate


@pytest.mark.parametrize("skill", Skill)
@pytest.mark.parametrize("seed", range(4))
def test_one_round_with_all_the_time_rings_equals_playing_with_fewer(skill, seed):
    dealt = deal(3 + seed // 3, Level.DIFFICULT, CardColour.RED, bling=seed > 1, rng=Random(seed))
    once = play(dealt, skill, Random(seed))
    for time_rings in range(1, once.time_rings_needed + 2):
        played = simulate(dealt, skill, Random(seed), time_rings=time_rings)
        assert played.won == once.wins_with(time_rings)
        assert played.ended_at == min(once.ended_at, time_given(time_rings))


def test_a_setting_is_averaged_over_the_others():
    samples = [
        Sample(Setup(players, level, CardColour.RED, bling=False), 1, players + extra, 0, {})
        for players in (4, 8)
        for level, extra in ((Level.EASY, 0), (Level.MEDIUM, 3))
    ]
    easy, medium = compare(samples, "Level", lambda sample: sample.par)
    assert (easy.choice, easy.mean.value, easy.step) == ("Easy", 6, None)
    assert (medium.choice, medium.mean.value, medium.step.value) == ("Medium", 9, 3)
