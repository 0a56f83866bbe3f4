"""Whole rides, with Wizards and with bots written as plain functions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.setup import Setup
from ringtable.carousel.wizards import WIZARDS, wizard_move
from ringtable.core.parsing.arguments import check_bots, check_type, one_of

_MOST_PASSES_IN_A_ROW = 200

Bot: TypeAlias = Callable[[Ride], Move | str]
"""Returns a take or a pass. It is asked only when both are legal."""


@dataclass(frozen=True, slots=True)
class Playthrough:
    ride: Ride
    """Where it ended. It is not over if it was given up as endless."""
    choices: str
    """The Real Players' moves, as `Ride.play` takes them."""


def simulate(
    setup: Setup, skill: str = "steady", *, bots: Mapping[int, Bot] | None = None
) -> Playthrough:
    """Ride with a Wizard of that skill for every Real Player but those of `bots`, by position.

    Valid claims against a rival are made for everybody. A ride that nothing forces to end is
    given up after 200 passes in a row.
    """
    check_type("setup", setup, Setup)
    check_bots(bots := bots or {}, "position", setup.players)
    wizard = partial(wizard_move, WIZARDS[one_of("skill", skill, WIZARDS)])
    ride, passes = Ride.start(setup).after_takers(), 0
    choices: list[Move] = []
    while not ride.is_over and not (setup.can_be_endless and passes == _MOST_PASSES_IN_A_ROW):
        choices.append(_choice(bots.get(ride.position, wizard), ride))
        passes = passes + 1 if choices[-1] is Move.PASS else 0
        ride = ride.apply(choices[-1])
        if ride.claim_is_valid and len(setup.players) > 1:
            choices.append(Move.CLAIM)
            ride = ride.apply(Move.CLAIM)
        ride = ride.after_takers()
    return Playthrough(ride, "".join(choices))


def _choice(bot: Bot, ride: Ride) -> Move:
    if ride.why_illegal(Move.PASS):
        return Move.TAKE
    name = f"the move of the bot at position {ride.position}"
    return one_of(name, bot(ride), (Move.TAKE, Move.PASS))
