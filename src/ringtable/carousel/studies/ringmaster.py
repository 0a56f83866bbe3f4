"""Studies for the Ringmaster: is a ride fair, find a fair one, and who should win from here."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from ringtable.carousel import MissedClaim, Move, Ride
from ringtable.carousel.seating import open_positions
from ringtable.carousel.solver.search import Solver
from ringtable.carousel.studies.ride_setup import RideSetup
from ringtable.carousel.table.driver import CarouselDriver, setup_of
from ringtable.carousel.table.messages import CarouselOptions
from ringtable.core.refusals import RefusalError

ALWAYS_FAIR_POSITIONS = 4
FAIR_ROTATIONS = (3, 7)
"""A fair ride has rings for this many rotations: enough to think about, and not too long."""
MAX_RIDE_MOVES = 10_000


class ProspectsRequest(Struct, frozen=True):
    options: CarouselOptions
    players: Literal[1, 2]


class Prospects(Struct, frozen=True):
    seatings: int
    """How many the card draw can give; 1 if the positions are set by hand."""
    winnable: int
    """In how many of them a Real Player wins under best play."""


class FairRideRequest(ProspectsRequest, frozen=True):
    seed: int


class PeekRequest(Struct, frozen=True):
    setup: RideSetup
    missed_claim: MissedClaim
    moves: Annotated[str, Meta(pattern=r"^[TPC]*$(?!\n)", max_length=MAX_RIDE_MOVES)]
    """As in a table's view."""
    claim_open: bool
    """False once the player who has just moved has chosen to ride on."""


class Peek(Struct, frozen=True):
    winner: int | None
    endless: bool
    best_move: Literal["take", "pass"] | None
    """For a Real Player at the dispenser, if only one of the two is best."""


def prospects(request: ProspectsRequest) -> Prospects:
    if reason := CarouselDriver().why_unplayable(request.options, request.players):
        raise RefusalError(reason)
    wins = list(_wins(request.options, request.players))
    return Prospects(len(wins), sum(wins))


def fair_ride(request: FairRideRequest) -> CarouselOptions:
    """Other options, under which a Real Player can win however the cards fall.

    It changes as little as it can, since the carousel may be a real one: the rings alone, then
    the players' places too, then the rules, and only then the number of positions.
    """
    rng, options = Random(request.seed), request.options
    easier = structs.replace(options, sportsmanship=True, rotations=None)
    for rules in (options, easier, structs.replace(easier, positions=ALWAYS_FAIR_POSITIONS)):
        for candidate in _variations(rules, request.players, rng):
            playable = not CarouselDriver().why_unplayable(candidate, request.players)
            if playable and candidate != options and all(_wins(candidate, request.players)):
                return candidate
    raise AssertionError("some ride on the last carousel is fair")


def peek(request: PeekRequest) -> Peek:
    setup = replace(request.setup.read(), missed_claim=request.missed_claim)
    ride = Ride.start(setup)
    for number, letter in enumerate(request.moves, 1):
        if reason := ride.why_illegal(Move(letter)):
            raise RefusalError(reason, f"move {number}: {reason.explanation}")
        ride = ride.apply(Move(letter))
    if ride.is_over:
        return Peek(ride.winner, False, None)
    if not request.claim_open:
        ride = replace(ride, claimant=None)
    solver = Solver(setup)
    outcome, state = solver.outcome(ride), solver.state_of(ride)
    best = solver.best_moves(state) if state.is_open(setup) and not ride.takers_turn else []
    if len(best) != 1:
        return Peek(outcome.winner, outcome.endless, None)
    return Peek(outcome.winner, outcome.endless, "take" if best == [Move.TAKE] else "pass")


def _variations(options: CarouselOptions, players: int, rng: Random) -> Iterator[CarouselOptions]:
    least, most = (rotations * options.positions for rotations in FAIR_ROTATIONS)
    sizes = rng.sample(range(least, most + 1), most + 1 - least)
    drawn = _seatings(structs.replace(options, places=None), players)
    # Options always hold two places. Alone, the second is one that a second player could have.
    by_hand = [(*places, (places[0] + 1) % options.positions + 1)[:2] for places in drawn]
    for places in (options.places, *rng.sample(by_hand, len(by_hand))):
        for rings in sizes:
            yield structs.replace(options, rings=rings, places=places)


def _wins(options: CarouselOptions, players: int) -> Iterator[bool]:
    for places in _seatings(options, players):
        setup = setup_of(options, places)
        yield Solver(setup).outcome(Ride.start(setup)).winner in places


def _seatings(options: CarouselOptions, players: int) -> list[tuple[int, ...]]:
    if options.places:
        return [options.places[:players]]
    firsts = range(1, options.positions + 1)
    if players == 1:
        return [(first,) for first in firsts]
    return [
        (first, second)
        for first in firsts
        for second in open_positions(
            first, options.positions, allow_adjacent=options.allow_adjacent
        )
        if first < second
    ]
