"""The fewest passes that bring one ring of a colour to each hand, along a tree's links."""

from ringtable.fringers.solver.glitter.links import Links, members
from ringtable.fringers.solver.glitter.matching import Colour


def distances(links: Links, wearers: int) -> list[list[int]]:
    """The passes from each seat to each, at least one, if wearers may also pass to the right."""
    seats = range(len(links.left))
    near = [links.left[s] | (links.right[s] if wearers >> s & 1 else 0) for s in seats]
    rows = []
    for start in seats:
        row, seen, front, passes = [0] * len(seats), 0, near[start], 1
        while front:
            seen, onward = seen | front, 0
            for seat in members(front):
                row[seat] = passes
                onward |= near[seat]
            front, passes = onward & ~seen, passes + 1
        rows.append(row)
    return rows


def fewest_passes(colour: Colour, passes: list[list[int]]) -> int:
    rings = []
    for seat, row in enumerate(passes):
        rings += [row] * colour.loose[seat]
        if colour.settled[seat]:
            rings.append([*row[:seat], 0, *row[seat + 1 :]])
    return sum(rings[ring][seat] for seat, ring in _cheapest_assignment(rings).items())


def _cheapest_assignment(costs: list[list[int]]) -> dict[int, int]:
    """The row for each column. Each comes in by the cheapest chain of rows that make way."""
    prices = [0] * len(costs)
    owners: dict[int, int] = {}
    for row, own in enumerate(costs):
        chains = {column: own[column] + price for column, price in enumerate(prices)}
        previous: dict[int, int] = {}
        passed = []
        while (column := min(chains, key=lambda c: (chains[c], c in owners))) in owners:
            length, theirs = chains.pop(column), costs[owners[column]]
            passed.append((column, length))
            start = length - theirs[column] - prices[column]
            for other, known in chains.items():
                if (chain := start + theirs[other] + prices[other]) < known:
                    chains[other], previous[other] = chain, column
        for taken, length in passed:
            prices[taken] += chains[column] - length
        while column in previous:
            owners[column] = owners[previous[column]]
            column = previous[column]
        owners[column] = row
    return owners
