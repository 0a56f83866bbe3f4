"""The 45-minute lesson's phases and examples, for the printed guide and for a class's screens."""

from ringtable.carousel.setup import Setup

PHASE_MINUTES = {
    "ride": (0, 5),
    "predict": (5, 15),
    "name-it": (15, 22),
    "pass": (22, 32),
    "prove-it": (32, 40),
    "look-back": (40, 45),
}
EXAMPLE = Setup(4, 19, (1,))
CANNOT_BE_WON = Setup(6, 20, (1,))
LAST_EXAMPLE = Setup(5, 23, (1,))
