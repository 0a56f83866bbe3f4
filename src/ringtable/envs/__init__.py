"""Both games as PettingZoo environments. See docs/reference/reinforcement-learning.md.

Importing this package registers them. Each game's `env` package has the code.
"""

import sys

try:
    from pettingzoo import register
except ImportError as error:
    raise ImportError(
        "ringtable.envs needs the extra rl, which brings PettingZoo 1.28 or newer. "
        "In Ringtable's folder, run: pip install '.[rl]'"
    ) from error

from ringtable.carousel.env import environment as carousel
from ringtable.fringers.env import clock, dealer
from ringtable.fringers.env import environment as fringers

__all__ = ["carousel_env", "fringers_parallel_env"]

carousel_env = carousel.CarouselEnv
fringers_parallel_env = fringers.FringersEnv

register("parallel", "ringtable/fringers-v0", fringers_parallel_env)
register("aec", "ringtable/fringers-v0", fringers.in_turns)
register("aec", "ringtable/carousel-v0", carousel_env)

# Pickles and tracebacks name the modules in which the environments were released.
carousel_env.__module__ = f"{__name__}.carousel"
fringers_parallel_env.__module__ = f"{__name__}.fringers"
sys.modules |= {
    f"{__name__}.carousel": carousel,
    f"{__name__}.fringers": fringers,
    f"{__name__}.fringers_clock": clock,
    f"{__name__}.fringers_dealer": dealer,
}
