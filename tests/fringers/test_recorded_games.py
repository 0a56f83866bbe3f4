import json

import pytest

from ringtable.fringers import judge, read_games
from tests.support.paths import SAMPLES

LINES = (SAMPLES / "checks.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_the_game_gets_its_verdict(line):
    expected = json.loads(line)["expected"]
    [game] = read_games(line)
    verdict = judge(game.deal, game.moves)
    assert (verdict.result, verdict.reason) == (expected["result"], expected.get("reason"))
    assert verdict.played == (expected["at"] - 1 if "at" in expected else len(game.moves))
