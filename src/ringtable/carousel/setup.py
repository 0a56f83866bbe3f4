"""`Setup`: the sizes, seats and rules that are fixed before a ride starts."""

from dataclasses import dataclass
from enum import StrEnum

from ringtable.carousel.errors import SetupError
from ringtable.carousel.seating import are_adjacent
from ringtable.core.parsing.arguments import check_type, one_of, whole

MIN_POSITIONS = 2
MAX_POSITIONS = 12
STARTER_KITS = ((4, 19), (4, 21), (4, 28), (5, 17), (5, 18), (5, 24), (6, 18), (6, 20), (6, 26))
"""The rulebook's sizes, as (positions, rings)."""
OUR_KITS = ((7, 15), (7, 25), (7, 31), (8, 17), (8, 29), (8, 36))
"""For 3, 4 and 5 rotations, the rings with which a Real Player wins the most seatings of two."""


class MissedClaim(StrEnum):
    """What becomes of a valid claim that the player does not make."""

    HALF = "half"
    LOST = "lost"
    AUTOMATIC = "automatic"


@dataclass(frozen=True, slots=True)
class Setup:
    """`players` holds the Real Players' positions; `rings` includes the gold one."""

    positions: int
    rings: int
    players: tuple[int, ...] = (1,)
    sportsmanship: bool = True
    allow_adjacent: bool = False
    rotations: int | None = None
    missed_claim: MissedClaim = MissedClaim.HALF

    def __post_init__(self) -> None:
        self._normalise()
        if not MIN_POSITIONS <= self.positions <= MAX_POSITIONS:
            raise SetupError(
                f"a carousel has {MIN_POSITIONS} to {MAX_POSITIONS} positions, not {self.positions}"
            )
        if self.rings < 1:
            raise SetupError(f"a ride needs at least the gold ring, not {self.rings} rings")
        if self.rotations is not None and self.rotations < 1:
            raise SetupError(f"a ride lasts at least one rotation, not {self.rotations}")
        self._check_players()

    @property
    def has_takers(self) -> bool:
        return len(self.players) < self.positions

    @property
    def can_be_endless(self) -> bool:
        """Without Takers and without a limit, nothing forces the dispenser to empty."""
        return self.rotations is None and not self.has_takers

    def position_at(self, turn: int) -> int:
        """Who is at the dispenser in a turn. Turns count from 0."""
        return turn % self.positions + 1

    def rotation_at(self, turn: int) -> int:
        return turn // self.positions + 1

    def includes(self, turn: int) -> bool:
        """Whether the ride lasts as far as that turn."""
        return self.rotations is None or self.rotation_at(turn) <= self.rotations

    def rival_of(self, position: int) -> int | None:
        return next((other for other in self.players if other != position), None)

    def _normalise(self) -> None:
        """A list, a plain word or NumPy's numbers make the same set-up as the proper types."""
        check_type("players", self.players, tuple, list)
        for name, value in {
            "positions": whole("positions", self.positions),
            "rings": whole("rings", self.rings),
            "players": tuple(whole("a player's position", place) for place in self.players),
            "rotations": None if self.rotations is None else whole("rotations", self.rotations),
        }.items():
            object.__setattr__(self, name, value)
        if not isinstance(self.missed_claim, MissedClaim):
            object.__setattr__(
                self, "missed_claim", one_of("missed_claim", self.missed_claim, MissedClaim)
            )

    def _check_players(self) -> None:
        if len(self.players) not in (1, 2):
            raise SetupError(f"a ride has one or two Real Players, not {len(self.players)}")
        for position in self.players:
            if not 1 <= position <= self.positions:
                raise SetupError(f"there is no position {position} among {self.positions}")
        if len(self.players) == 1:
            return
        first, second = self.players
        if first == second:
            raise SetupError(f"both players are at position {first}")
        if not self.allow_adjacent and are_adjacent(first, second, self.positions):
            raise SetupError(
                f"positions {first} and {second} are adjacent, which No Adjacency forbids"
            )
