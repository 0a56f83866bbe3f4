"""Who may sit where: No Adjacency, and the card draw for positions."""

from random import Random

from ringtable.carousel.errors import SetupError


def are_adjacent(first: int, second: int, positions: int) -> bool:
    return (first - second) % positions in (1, positions - 1)


def open_positions(first: int, positions: int, *, allow_adjacent: bool = False) -> list[int]:
    """The cards that are left for the second player once the first has drawn."""
    return [
        position
        for position in range(1, positions + 1)
        if position != first and (allow_adjacent or not are_adjacent(first, position, positions))
    ]


def draw_positions(
    positions: int, players: int, *, allow_adjacent: bool = False, rng: Random
) -> tuple[int, ...]:
    """The card draw for one or two Real Players, in the order in which they draw."""
    if players not in (1, 2):
        raise SetupError(f"a ride has one or two Real Players, not {players}")
    first = rng.randint(1, positions)
    if players == 1:
        return (first,)
    cards = open_positions(first, positions, allow_adjacent=allow_adjacent)
    if not cards:
        raise SetupError(f"two players are always adjacent on {positions} positions")
    return first, rng.choice(cards)
