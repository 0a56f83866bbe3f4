"""The states from which a Real Player can force the gold, for all ring counts at once.

A player who cannot win still stops the rival if they can. So under best play a player wins exactly
when they can force it, whatever the other does, and each player's wins can be found separately.

A set of ring counts is one integer: bit r stands for r rings remaining.
"""

from collections import deque
from collections.abc import Iterator
from itertools import count

from ringtable.carousel.claims import claimable_rings
from ringtable.carousel.setup import Setup

_ONLY_THE_GOLD = 1 << 1
_ROTATIONS_NEAR_THE_LIMIT = 2
"""In these the limit affects claims. All earlier rotations follow the same rules."""

_Rotation = dict[int, int]
"""For each Real Player's position, the winning ring counts when its turn comes."""


class ForcedWins:
    def __init__(self, setup: Setup, player: int) -> None:
        self._setup = setup
        self._player = player
        # With no limit, every rotation is like the one at which the wins stop changing.
        self._from_the_end = list(deque(self._work_back(), None if setup.rotations else 1))

    def includes(self, turn: int, rings: int) -> bool:
        """Whether the player wins from a Real Player's turn at which nobody is bound to take."""
        setup = self._setup
        to_come = setup.rotations - setup.rotation_at(turn) if setup.rotations else 0
        rotation = self._from_the_end[min(to_come, len(self._from_the_end) - 1)]
        return bool(rotation[setup.position_at(turn)] >> rings & 1)

    def _work_back(self) -> Iterator[_Rotation]:
        """Each rotation from the last, until all the earlier ones would be the same."""
        setup = self._setup
        possible = (2 << setup.rings) - 1
        wins = 0
        for to_come in count():
            if to_come == setup.rotations:
                return
            first_turn = (setup.rotations - 1 - to_come) * setup.positions if setup.rotations else 0
            wins_a_rotation_later = wins
            rotation = {}
            for turn in reversed(range(first_turn, first_turn + setup.positions)):
                if setup.position_at(turn) in setup.players:
                    wins = self._before_choice(turn, wins) & possible
                    rotation[setup.position_at(turn)] = wins
                else:
                    wins <<= 1
            yield rotation
            if wins == wins_a_rotation_later and to_come >= _ROTATIONS_NEAR_THE_LIMIT:
                return

    def _before_choice(self, turn: int, after: int) -> int:
        """The wins before a Real Player's move, given the wins after it."""
        claimable = claimable_rings(self._setup, turn)
        claimed = 1 << claimable if claimable else 0
        if self._setup.position_at(turn) == self._player:
            after |= claimed
            return after << 1 | after | _ONLY_THE_GOLD
        after &= ~claimed
        return after << 1 & after
