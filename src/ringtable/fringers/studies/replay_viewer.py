"""Studies for the replay page: opening a replay file, and reviewing its moves."""

from typing import Annotated

from msgspec import Meta, Struct

from ringtable.core.limits import MAX_MOVES
from ringtable.core.refusals import Refusal, RefusalError, ReplayRefusal
from ringtable.fringers import MalformedError, Reason, Round, judge
from ringtable.fringers.documents import NewerFormatError
from ringtable.fringers.replay_file import IgnoredField, OptionalKey, Outcome, Replay, read_replays
from ringtable.fringers.review import FIRST_LOOK_NODES, Review, review
from ringtable.fringers.review.causes import CauseKind
from ringtable.fringers.studies.position import WrittenGame, format_moves
from ringtable.fringers.studies.timeline import Timeline, timeline_of
from ringtable.studies.files import FileContent
from ringtable.tables.names import saved_name


class ReplayFile(Struct, frozen=True):
    content: FileContent
    number: Annotated[int, Meta(ge=1)] = 1
    """Which of the file's deals."""


class OpenedReplay(Struct, frozen=True):
    deals: int
    """How many the file holds."""
    played: WrittenGame
    film: Timeline
    names: tuple[str, ...]
    times_ms: tuple[int, ...]
    length_ms: int | None
    outcome: Outcome | None
    moves_left_out: int
    illegal: Reason | None
    """What is wrong with the first move that is left out, unless there are just too many."""
    unfit: tuple[tuple[OptionalKey, str], ...]
    """The file's optional keys that were ignored, each with the cause."""


class CauseView(Struct, frozen=True):
    kind: CauseKind
    ring: str


class MistakeView(Struct, frozen=True):
    first: int
    last: int
    cost: int
    proved: bool
    better: tuple[str, ...]
    least_cost: int = 0
    cause: CauseView | None = None


class ReviewView(Struct, frozen=True):
    par: int
    proved: bool
    setbacks: tuple[MistakeView, ...]
    complete: bool = True


def open_replay(file: ReplayFile) -> OpenedReplay:
    replay, deals = _read(file)
    dealt, written = replay.game
    verdict = judge(dealt, written[:MAX_MOVES])
    moves, left_out = written[: verdict.played], len(written) - verdict.played
    # The moves say whether the round was won, whatever the file claims.
    claimed = None if replay.outcome == Outcome.WON or left_out else replay.outcome
    return OpenedReplay(
        deals=deals,
        played=WrittenGame.of(dealt, moves),
        film=timeline_of(Round.start(dealt), moves),
        names=replay.names,
        times_ms=replay.times_ms[: len(moves)],
        length_ms=None if left_out else replay.length_ms,
        outcome=Outcome.WON if verdict.position.won else claimed,
        moves_left_out=left_out,
        illegal=verdict.reason,
        unfit=replay.ignored,
    )


def review_game(played: WrittenGame) -> ReviewView:
    played.final_position()  # Refuses an illegal move.
    return _view(review(played.read()))


def take_first_look(played: WrittenGame) -> ReviewView:
    """To show while the whole review is on its way, so without stretches that it will split."""
    played.final_position()
    found = review(played.read(), FIRST_LOOK_NODES)
    single = (mistake for mistake in found.mistakes if mistake.first == mistake.last)
    return _view(found._replace(mistakes=tuple(single)))


def _view(found: Review) -> ReviewView:
    views = (
        MistakeView(first, last, cost, proved, format_moves(better), least, why and CauseView(*why))
        for first, last, cost, proved, better, least, why in found.mistakes
    )
    return ReviewView(found.par, found.proved, tuple(views), found.complete)


def _read(file: ReplayFile) -> tuple[Replay, int]:
    """The chosen deal, and how many there are. The others are checked, but not kept."""
    chosen, deals = None, 0
    try:
        for deals, replay in enumerate(read_replays(file.content), 1):
            if deals == file.number:
                chosen = replay
    except NewerFormatError as error:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, str(error)) from error
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    if chosen is None:
        raise RefusalError(Refusal.MALFORMED, f"the file ends with deal {deals}")
    return _with_tidy_names(chosen), deals


def _with_tidy_names(replay: Replay) -> Replay:
    names: list[str] = []
    for number, written in enumerate(replay.names, 1):
        if (name := saved_name(written, taken=names)) is None:
            blank = IgnoredField("names", f"name {number} is blank")
            return replay._replace(names=(), ignored=(blank, *replay.ignored))
        names.append(name)
    return replay._replace(names=tuple(names))
