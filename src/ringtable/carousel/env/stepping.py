"""A ride from one agent's turn to the next: the card draw, Takers, a Wizard, and claims."""

from dataclasses import replace
from random import Random

from ringtable.carousel.card_draw import CardDraw
from ringtable.carousel.errors import SetupError
from ringtable.carousel.ride import Move, Ride
from ringtable.carousel.seating import open_positions
from ringtable.carousel.setup import Setup
from ringtable.carousel.wizards import Wizard, wizard_move

ACTIONS = ((Move.TAKE,), (Move.PASS,), (Move.TAKE, Move.CLAIM), (Move.PASS, Move.CLAIM))


def legal_actions(ride: Ride) -> dict[int, Ride]:
    """Each legal action, with the ride after its take or pass. Invalid claims are legal."""
    legal = {}
    for move in (Move.TAKE, Move.PASS):
        if not ride.why_illegal(move):
            moved = legal[ACTIONS.index((move,))] = ride.apply(move)
            if not moved.why_illegal(Move.CLAIM):
                legal[ACTIONS.index((move, Move.CLAIM))] = moved
    return legal


def apply_action(action: int, legal: dict[int, Ride]) -> Ride:
    """An illegal pass counts as a take, and an illegal claim is left out."""
    move, *claim = ACTIONS[action] if 0 <= action < len(ACTIONS) else ACTIONS[0]
    if action in legal:
        return legal[action].apply(Move.CLAIM) if claim else legal[action]
    return legal.get(ACTIONS.index((move,)), legal[0])


def advance_to_agent(ride: Ride, wizard: Wizard | None) -> Ride:
    """The ride at an agent's turn, or at its end. A Wizard is the second player."""
    ride = ride.after_takers()
    if wizard and not ride.is_over and ride.position == ride.setup.players[1]:
        ride = ride.apply(wizard_move(wizard, ride))
        ride = (ride.apply(Move.CLAIM) if ride.claim_is_valid else ride).after_takers()
    return ride


def placeholder_positions(players: int, positions: int, allow_adjacent: bool) -> tuple[int, ...]:
    """Valid positions, so that a set-up can be checked before its card draw."""
    places = (1, *open_positions(1, positions, allow_adjacent=allow_adjacent))[:players]
    if len(places) < players:
        raise SetupError(f"two players on {positions} positions need allow_adjacent=True")
    return places


def draw_ride(setup: Setup, wizard: Wizard | None, rng: Random) -> Ride:
    """A ride with positions by the card draw, which is repeated if no agent would get a turn."""
    while True:
        deck = tuple(rng.sample(range(1, setup.positions + 1), setup.positions))
        places = CardDraw(deck, len(setup.players), setup.allow_adjacent).finished().places
        ride = advance_to_agent(Ride.start(replace(setup, players=places)), wizard)
        if not ride.is_over:
            return ride
