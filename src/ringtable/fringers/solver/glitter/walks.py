"""The glitter ring's walk from hand to hand."""

from typing import TypeAlias

from ringtable.fringers.solver.glitter.links import Links, members

Walk: TypeAlias = tuple[int, ...]


def shortest_walks(links: Links, start: int, wearers: int, most_passes: int) -> list[Walk]:
    """Those that visit just the wearers and end at one of the last three."""
    layer: dict[tuple[int, int, int], Walk] = {(start, wearers & ~(1 << start), 0): (start,)}
    for passes_left in range(most_passes, -1, -1):
        done = [w for (at, to_visit, _), w in layer.items() if not to_visit and _stays(links, at)]
        if done:
            return done
        layer = {
            (to, rest, gone | skipped): (*walk, to)
            for (at, to_visit, gone), walk in layer.items()
            for to in members((links.left[at] | links.right[at]) & wearers & ~gone)
            if not (skipped := links.skipped(at, to)) & to_visit
            and (rest := to_visit & ~(1 << to)).bit_count() < passes_left
        }
    return []


def _stays(links: Links, seat: int) -> bool:
    """Only the last three's links form a loop of three."""
    return any(links.left[left] & links.right[seat] for left in members(links.left[seat]))
