"""A ride's set-up in a study: within a table's limits, and with automatic claims."""

from typing import Annotated, Self

from msgspec import Meta, Struct

from ringtable.carousel import MissedClaim, Setup, SetupError
from ringtable.carousel.seating import are_adjacent
from ringtable.carousel.setup import MAX_POSITIONS, MIN_POSITIONS
from ringtable.carousel.table.messages import MAX_RINGS, MAX_ROTATIONS, CarouselRefusal, Position
from ringtable.core.refusals import Refusal, RefusalError


class RideSetup(Struct, frozen=True):
    positions: Annotated[int, Meta(ge=MIN_POSITIONS, le=MAX_POSITIONS)]
    rings: Annotated[int, Meta(ge=1, le=MAX_RINGS)]
    players: Annotated[tuple[Position, ...], Meta(min_length=1, max_length=2)]
    sportsmanship: bool = True
    allow_adjacent: bool = False
    rotations: Annotated[int, Meta(ge=1, le=MAX_ROTATIONS)] | None = None

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(*(getattr(setup, name) for name in cls.__struct_fields__))

    def read(self) -> Setup:
        fields = {name: getattr(self, name) for name in self.__struct_fields__}
        try:
            return Setup(**fields, missed_claim=MissedClaim.AUTOMATIC)
        except SetupError as error:
            first, last = self.players[0], self.players[-1]
            too_close = max(self.players) <= self.positions and are_adjacent(
                first, last, self.positions
            )
            reason = CarouselRefusal.ADJACENT if too_close else Refusal.BAD_OPTIONS
            raise RefusalError(reason, str(error)) from error
