"""Both games as PettingZoo environments. See docs/reinforcement-learning.md.

Importing this package registers them. Its submodules are internal.
"""

try:
    from pettingzoo import register
except ImportError as error:
    raise ImportError(
        "ringtable.envs needs the extra rl, which brings PettingZoo 1.28 or newer. "
        "In Ringtable's folder, run: pip install '.[rl]'"
    ) from error

from ringtable.envs.carousel import CarouselEnv
from ringtable.envs.fringers import FringersEnv, in_turns

__all__ = ["carousel_env", "fringers_parallel_env"]

carousel_env = CarouselEnv
fringers_parallel_env = FringersEnv

register("parallel", "ringtable/fringers-v0", fringers_parallel_env)
register("aec", "ringtable/fringers-v0", in_turns)
register("aec", "ringtable/carousel-v0", carousel_env)
