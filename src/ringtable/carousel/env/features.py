"""A ride as numbers from 0 to 1. The layout is in docs/reference/reinforcement-learning.md."""

import numpy as np

from ringtable.carousel.claims import Verdict
from ringtable.carousel.ride import Ride
from ringtable.core.rl.base import Features

_ROWS = 6
_SCALARS = 5


def size(positions: int) -> int:
    return _ROWS * positions + _SCALARS


def seen_from(ride: Ride, own: int) -> Features:
    setup, remaining = ride.setup, ride.rings_remaining
    count = setup.positions
    features = np.zeros(size(count), np.float32)
    features[own - 1] = 1
    for row, position in enumerate((setup.rival_of(own), ride.position, ride.winning_position), 1):
        if position:
            features[row * count + (position - own) % count] = 1
    # The last two rotations are counted exactly, since claims depend on them.
    if 1 <= remaining <= 2 * count:
        features[4 * count + remaining - 1] = 1
    features[-_SCALARS:] = (
        remaining / setup.rings,
        1 - ride.turn / (setup.rotations * count) if setup.rotations else 1,
        ride.protected == own,
        ride.protected not in (None, own),
        ride.protected is not None and any(c.verdict is Verdict.VALID for c in ride.claims),
    )
    return features
