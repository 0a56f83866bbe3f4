"""Which ring each pass of an exact trial takes, and where each tower is built."""

from collections import defaultdict
from random import Random

from ringtable.fringers.rings import COLOURS
from ringtable.fringers.solver.outlines.schedule import Hop
from ringtable.fringers.solver.outlines.trial import Trial


def hops_of(trial: Trial, rng: Random) -> list[Hop]:
    """By chance, where the trial leaves a choice."""
    dealt = {
        (
            seat,
            ring.colour,
            trial.first[trial.outline.choices.goes[seat] + ring.number],
        ): ring.finger
        for seat, tasks in enumerate(trial.tasks)
        for rings in tasks.by_finger
        for ring in rings
    }
    uncleared = [[len(rings) for rings in tasks.by_finger] for tasks in trial.tasks]
    waiting: dict[tuple[int, int], list[int]] = defaultdict(list)
    sites: dict[tuple[int, int], int] = {}
    hops: list[Hop] = []
    for giver, receiver, colour, number, stays in trial.passes:
        previous = target = None
        if (source := dealt.get((giver, colour, number))) is None:
            arrivals = waiting[giver, colour]
            previous = arrivals.pop(rng.randrange(len(arrivals)))
        else:
            uncleared[giver][source] -= 1
        if stays:
            place = trial.tasks[receiver].places[colour]
            clear = [finger for finger in place.fingers if not uncleared[receiver][finger]]
            target = sites.setdefault((receiver, place.stack), rng.choice(clear))
        else:
            waiting[receiver, colour].append(len(hops))
        hops.append(Hop(COLOURS[colour], giver, receiver, source, previous, target))
    return hops
