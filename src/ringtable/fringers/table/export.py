"""The replay file of a round."""

from typing import cast

from ringtable.fringers import Game
from ringtable.fringers.replay_file import Outcome, Replay, to_replay_document
from ringtable.fringers.table.play import FringersPlay
from ringtable.tables.driver import History

_OUTCOMES = {"won": Outcome.WON, "lost": Outcome.LOST}


def replay_document(history: History) -> dict[str, object]:
    moments = [(at, cast(FringersPlay, play)) for at, play in history.moments]
    ended_at, last = moments[-1]
    times: list[int] = []
    for at, play in moments:
        times += [last.elapsed(at)] * (len(play.moves) - len(times))
    return to_replay_document(
        Replay(
            Game(last.position.deal, last.moves),
            history.names,
            tuple(times),
            last.elapsed(ended_at),
            _OUTCOMES.get(last.phase, Outcome.STOPPED),
        )
    )
