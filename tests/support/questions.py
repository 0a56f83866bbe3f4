"""Questions that the studies answer."""

from base64 import b64encode

from tests.support.fuzzing import DEAL
from tests.support.replays import SAMPLE, SAMPLE_FILE

PLAYED = DEAL | {"moves": SAMPLE["moves"][:2]}
RIDE = {"positions": 5, "rings": 18, "players": [1, 3]}
# Questions that their types alone would seldom get right.
VALID = {
    "fringers/position": PLAYED,
    "fringers/first-look": PLAYED,
    "fringers/review": PLAYED,
    "fringers/way": {"played": PLAYED, "known": [SAMPLE["moves"]]},
    "fringers/hint": {"played": PLAYED, "known": [SAMPLE["moves"]]},
    "fringers/film": {"played": PLAYED, "moves": SAMPLE["moves"][2:]},
    "fringers/replay": {"content": b64encode(SAMPLE_FILE.read_bytes()).decode(), "number": 1},
    "fringers/box": {"setup": {}, "rounds": [{"cards": DEAL["cards"], "won": True}], "seed": 1},
    "carousel/ride": {"setup": RIDE, "choices": "TP", "wizard": 1},
    "carousel/review": {"setup": RIDE, "choices": "TTTTTTT"},
    "carousel/moves": {"setup": RIDE, "choices": "TP"},
    "carousel/line": {"setup": RIDE, "sequence": "TPPP"},
    "carousel/count": {"setup": RIDE, "passing": [2]},
    "carousel/peek": {"setup": RIDE, "missed_claim": "half", "moves": "TTP", "claim_open": False},
}
