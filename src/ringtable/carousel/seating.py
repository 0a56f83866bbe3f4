"""Who may sit where: No Adjacency."""


def are_adjacent(first: int, second: int, positions: int) -> bool:
    return (first - second) % positions in (1, positions - 1)


def open_positions(first: int, positions: int, *, allow_adjacent: bool = False) -> list[int]:
    """The cards that are left for the second player once the first has drawn."""
    return [
        position
        for position in range(1, positions + 1)
        if position != first and (allow_adjacent or not are_adjacent(first, position, positions))
    ]
