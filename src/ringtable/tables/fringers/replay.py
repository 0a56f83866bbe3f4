"""The replay file of a round."""

from typing import cast

from ringtable.fringers import Game
from ringtable.fringers.replays import Outcome, Replay, to_replay_document
from ringtable.tables.fringers.play import FringersPlay
from ringtable.tables.history import History

_OUTCOMES = {"won": Outcome.WON, "lost": Outcome.LOST}


def replay_document(history: History) -> dict[str, object]:
    moments = [(at, cast(FringersPlay, play)) for at, play in history.moments]
    ended_at, last = moments[-1]
    revealed_at = next((at for at, play in moments if play.phase != "dealt"), ended_at)
    times: list[int] = []
    for at, play in moments:
        times += [at - revealed_at] * (len(play.moves) - len(times))
    return to_replay_document(
        Replay(
            Game(last.position.deal, last.moves),
            history.names,
            tuple(times),
            ended_at - revealed_at,
            _OUTCOMES.get(last.phase, Outcome.STOPPED),
        )
    )
