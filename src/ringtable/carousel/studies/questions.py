"""Seven questions about the game, each with a ride to try and evidence from the solver."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from itertools import permutations
from typing import Annotated

from msgspec import Meta, Struct

from ringtable.carousel import Setup
from ringtable.carousel.setup import STARTER_KITS
from ringtable.carousel.solution import solve
from ringtable.carousel.solver import Outcome
from ringtable.carousel.studies.explorer import MAX_LISTED, BestPlay, BestPlayRequest, best_play
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.studies.winners import outcomes_by_rings, seatings

_MOST_RINGS = 60
_MOST_POSITIONS = 8


class Finding(StrEnum):
    FOLLOWER = "follower"
    LEADER = "leader"
    FIRST = "first"
    SECOND = "second"
    PLAYER = "player"
    TAKER = "taker"
    NOBODY = "nobody"
    ENDLESS = "endless"
    FEWER = "fewer"
    SAME = "same"
    MORE = "more"


class Survey(Struct, frozen=True):
    """How often each finding came up among many rides. Those that never did are listed too."""

    counts: tuple[tuple[Finding, int], ...]


class ExampleRide(Struct, frozen=True):
    setup: RideSetup
    sequence: str
    """The first player's choices; empty for best play."""
    line: BestPlay
    ways: int | None
    """The first player's winning sequences, where the question is about their number."""


class Evidence(Struct, frozen=True):
    surveys: tuple[Survey, ...]
    examples: tuple[ExampleRide, ...]


def _survey(findings: Iterable[Finding], *possible: Finding) -> Survey:
    counts = Counter(dict.fromkeys(possible, 0))
    counts.update(findings)
    return Survey(tuple(counts.items()))


def _example(setup: Setup, sequence: str = "", ways: int | None = None) -> ExampleRide:
    shown = RideSetup.of(setup)
    return ExampleRide(shown, sequence, best_play(BestPlayRequest(shown, sequence)), ways)


def _finding(outcome: Outcome, winners: dict[int, Finding]) -> Finding:
    if outcome.winner is None:
        return Finding.ENDLESS if outcome.endless else Finding.NOBODY
    return winners.get(outcome.winner, Finding.TAKER)


def _starter_kits(*, sportsmanship: bool) -> Iterator[Setup]:
    for positions, rings in STARTER_KITS:
        kit = Setup(positions, rings, (1, 3), sportsmanship)
        yield from (replace(kit, players=seats) for seats in seatings(kit))


def _ways(setup: Setup) -> int:
    return solve(setup, listed=0).sequence_count or 0


def _alone(setup: Setup) -> Setup:
    return replace(setup, players=setup.players[:1])


def _neighbours(ride: Setup) -> Evidence:
    def findings() -> Iterator[Finding]:
        for positions in range(3, _MOST_POSITIONS + 1):
            for leader in range(1, positions + 1):
                follower = leader % positions + 1
                setup = replace(ride, positions=positions, players=(leader, follower))
                for outcome in outcomes_by_rings(setup, range(2 * positions, _MOST_RINGS + 1)):
                    yield _finding(outcome, {leader: Finding.LEADER, follower: Finding.FOLLOWER})

    survey = _survey(findings(), Finding.FOLLOWER, Finding.LEADER, Finding.TAKER)
    return Evidence((survey,), (_example(ride),))


def _no_takers(ride: Setup) -> Evidence:
    most = ride.rotations * ride.positions if ride.rotations else _MOST_RINGS
    winners = {1: Finding.FIRST, 2: Finding.SECOND}
    findings = (_finding(end, winners) for end in outcomes_by_rings(ride, range(2, most + 1)))
    return Evidence((_survey(findings, *winners.values(), Finding.ENDLESS),), (_example(ride),))


def _order(ride: Setup) -> Evidence:
    sequences = solve(_alone(ride), listed=MAX_LISTED).first_sequences
    return Evidence((), tuple(_example(ride, sequence) for sequence in sequences))


def _fewer_ways(ride: Setup) -> Evidence:
    def change(setup: Setup) -> Finding:
        gained = _ways(setup) - _ways(_alone(setup))
        return Finding.MORE if gained > 0 else Finding.FEWER if gained else Finding.SAME

    changes = (
        change(replace(kit, players=seats))
        for kit in _starter_kits(sportsmanship=True)
        for seats in permutations(kit.players)
    )
    return Evidence(
        (_survey(changes, Finding.FEWER, Finding.SAME, Finding.MORE),),
        tuple(_example(setup, ways=_ways(setup)) for setup in (_alone(ride), ride)),
    )


def _sportsmanship(ride: Setup) -> Evidence:
    def survey(kits: Iterable[Setup]) -> Survey:
        findings = (
            _finding(solve(kit, listed=0).outcome, dict.fromkeys(kit.players, Finding.PLAYER))
            for kit in kits
        )
        return _survey(findings, Finding.PLAYER, Finding.TAKER)

    rules = (False, True)
    return Evidence(
        tuple(survey(_starter_kits(sportsmanship=rule)) for rule in rules),
        tuple(_example(replace(ride, sportsmanship=rule)) for rule in rules),
    )


_TWO_SEATS = Setup(2, 5, (1, 2), allow_adjacent=True)

_QUESTIONS: tuple[tuple[Setup, Callable[[Setup], Evidence]], ...] = (
    (Setup(4, 11, (1, 2), allow_adjacent=True), _neighbours),
    (replace(_TWO_SEATS, sportsmanship=False), _no_takers),
    (_TWO_SEATS, _no_takers),
    (replace(_TWO_SEATS, rotations=10), _no_takers),
    (Setup(5, 18, (1, 3)), _order),
    (Setup(4, 19, (1, 3)), _fewer_ways),
    (Setup(4, 19, (1, 3), sportsmanship=False), _sportsmanship),
)


class QuestionsRequest(Struct, frozen=True):
    pass


class QuestionRides(Struct, frozen=True):
    rides: tuple[RideSetup, ...]


class EvidenceRequest(Struct, frozen=True):
    number: Annotated[int, Meta(ge=1, le=len(_QUESTIONS))]


def list_questions(_: QuestionsRequest) -> QuestionRides:
    return QuestionRides(tuple(RideSetup.of(ride) for ride, _ in _QUESTIONS))


def answer_question(request: EvidenceRequest) -> Evidence:
    ride, investigate = _QUESTIONS[request.number - 1]
    return investigate(ride)
