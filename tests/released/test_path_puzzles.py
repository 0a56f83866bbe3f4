"""Stars are saved by stage and number, so each keeps its puzzle. Never change a digest."""

import json
from hashlib import sha256

import pytest

from scripts.puzzle_path.__main__ import PATH_FILE

RELEASED_IN_A_STAGE = 6
DIGESTS = {
    "relay": "4fffbebd32200506",
    "lap": "d536b6ba65ca9d57",
    "buried": "8e37f933642c3e6b",
    "stacks": "a6d70cc06babcd0d",
    "cards": "7d24bc582a7bd53c",
    "crosses": "977d517459b99829",
    "towers": "3abc0d8539b3e270",
    "leaving": "addcafa5550d6d82",
    "glitter": "a090a06af03b95ce",
    "finale": "01709ad3a5c45db1",
}


@pytest.mark.parametrize("stage", DIGESTS)
def test_the_puzzles_of_the_path_are_those_of_the_release(stage):
    puzzles = json.loads(PATH_FILE.read_text(encoding="utf-8"))[stage][:RELEASED_IN_A_STAGE]
    facts = [[one["level"], one["hands"], one["cards"], len(one["moves"])] for one in puzzles]
    assert sha256(json.dumps(facts).encode()).hexdigest()[:16] == DIGESTS[stage]
