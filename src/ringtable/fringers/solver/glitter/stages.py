"""When each seat leaves, along the glitter ring's walk."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, TypeAlias

from ringtable.fringers.round import LAST_TO_STAY
from ringtable.fringers.solver.glitter.links import Links
from ringtable.fringers.solver.glitter.walks import Walk
from ringtable.fringers.solver.relaxed import Circle

_EVERYBODY = -1


class Stage(NamedTuple):
    """The seats that wear the glitter ring in turn, and then the one that leaves, if any."""

    wearers: tuple[int, ...]
    leaver: int | None


Stages: TypeAlias = tuple[Stage, ...]


def draw_stages(circle: Circle, links: Links, walk: Walk, rng: Random) -> Stages:
    """Seats leave when they must, or to free a pass to the right; sooner only by chance.

    The result names the seats as `circle` does.
    """
    playing, haste = list(range(len(circle))), rng.random()
    stages, wearers = [], []
    for visit, wearer in enumerate(walk):
        wearers.append(circle[wearer])
        to_come = walk[visit:]
        forced = links.skipped(*to_come[:2]) if len(to_come) > 1 else _EVERYBODY
        while ready := [
            seat
            for seat, left in _free_to_leave(links, playing)
            if seat not in to_come
            and (
                left == wearer
                or forced >> seat & 1
                or (left not in to_come and rng.random() < haste)
            )
        ]:
            playing.remove(leaver := rng.choice(ready))
            stages.append(Stage(tuple(wearers), circle[leaver]))
            wearers = wearers[-1:]
    return (*stages, Stage(tuple(wearers), None))


def _free_to_leave(links: Links, playing: list[int]) -> Iterator[tuple[int, int]]:
    """The seats whose two neighbours are linked, each with the left one."""
    if len(playing) > LAST_TO_STAY:
        for index, seat in enumerate(playing):
            left = playing[index + 1 - len(playing)]
            if links.left[playing[index - 1]] >> left & 1:
                yield seat, left
