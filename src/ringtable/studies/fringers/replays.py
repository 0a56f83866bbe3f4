"""Opening a replay file, drawing its moves, and reviewing them."""

from typing import Annotated
from unicodedata import normalize

from msgspec import Meta, Struct

from ringtable.fringers import MalformedError, Reason, Round, judge
from ringtable.fringers.documents import NewerFormatError
from ringtable.fringers.replays import Outcome, Replay, read_replays
from ringtable.fringers.review import review
from ringtable.studies.fringers.film import Film, film_of
from ringtable.studies.fringers.position import MAX_MOVES, Played, notated
from ringtable.tables.base import Refusal, RefusalError
from ringtable.tables.history import ReplayRefusal
from ringtable.tables.names import MAX_NAME_LENGTH, tidy_name

MAX_FILE_BYTES = 1_000_000


class ReplayFile(Struct, frozen=True):
    content: Annotated[bytes, Meta(max_length=MAX_FILE_BYTES)]
    number: Annotated[int, Meta(ge=1)] = 1
    """Which of the file's deals."""


class OpenedReplay(Struct, frozen=True):
    deals: int
    """How many the file holds."""
    played: Played
    film: Film
    names: tuple[str, ...]
    times_ms: tuple[int, ...]
    length_ms: int | None
    outcome: Outcome | None
    moves_left_out: int
    illegal: Reason | None
    """What is wrong with the first move that is left out, unless there are just too many."""


class SetbackView(Struct, frozen=True):
    first: int
    last: int
    cost: int
    proved: bool
    better: tuple[str, ...]


class ReviewView(Struct, frozen=True):
    par: int
    proved: bool
    setbacks: tuple[SetbackView, ...]


def open_replay(file: ReplayFile) -> OpenedReplay:
    replays = _read(file.content)
    if file.number > len(replays):
        raise RefusalError(Refusal.MALFORMED, f"the file ends with deal {len(replays)}")
    replay = replays[file.number - 1]
    dealt, written = replay.game
    verdict = judge(dealt, written[:MAX_MOVES])
    moves, left_out = written[: verdict.played], len(written) - verdict.played
    # The moves say whether the round was won, whatever the file claims.
    claimed = None if replay.outcome == Outcome.WON or left_out else replay.outcome
    return OpenedReplay(
        deals=len(replays),
        played=Played.of(dealt, moves),
        film=film_of(Round.start(dealt), moves),
        names=_tidied(replay.names),
        times_ms=replay.times_ms[: len(moves)],
        length_ms=None if left_out else replay.length_ms,
        outcome=Outcome.WON if verdict.position.won else claimed,
        moves_left_out=left_out,
        illegal=verdict.reason,
    )


def review_game(played: Played) -> ReviewView:
    played.reached()  # Refuses an illegal move.
    par, proved, setbacks = review(played.read())
    views = (SetbackView(s.first, s.last, s.cost, s.proved, notated(s.better)) for s in setbacks)
    return ReviewView(par, proved, tuple(views))


def _read(content: bytes) -> list[Replay]:
    try:
        return read_replays(content)
    except NewerFormatError as error:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, str(error)) from error
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error


def _tidied(names: tuple[str, ...]) -> tuple[str, ...]:
    tidied: list[str] = []
    try:
        for name in names:
            tidied.append(tidy_name(normalize("NFC", name).strip()[:MAX_NAME_LENGTH], taken=tidied))
    except RefusalError:
        return ()
    return tuple(tidied)
