"""Where a caller's randomness comes from. Python's global generator is never used."""

from random import Random

from ringtable.core.parsing.arguments import whole


def generator(rng: Random | int | None) -> Random:
    """The generator itself, one from a seed, or for None one that is new each time."""
    if isinstance(rng, Random):
        return rng
    return Random(None if rng is None else whole("rng, unless it is a random.Random,", rng))
