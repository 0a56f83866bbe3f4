"""The Ring Game's `Driver`: checking the options, seating the riders and beginning a ride."""

from enum import StrEnum
from random import Random
from typing import cast

from msgspec import structs

from ringtable.carousel import MissedClaim, Ride, Setup, SetupError
from ringtable.carousel.card_draw import CardDraw
from ringtable.carousel.curriculum.solo_rides import STAGES, rides_by_stage
from ringtable.carousel.seating import are_adjacent, open_positions
from ringtable.carousel.table.advisor import CarouselAdvisor
from ringtable.carousel.table.messages import (
    RIDER_LOOKS,
    CarouselOpening,
    CarouselOptions,
    CarouselRefusal,
)
from ringtable.carousel.table.offer import rings_to_work_out
from ringtable.carousel.table.play import CarouselPlay
from ringtable.carousel.table.ride_history import RideHistory
from ringtable.carousel.wizards import WIZARDS
from ringtable.core.refusals import Refusal
from ringtable.tables.advisor import Skill
from ringtable.tables.driver import Driver

_SKILLS = {wizard: cast(Skill, skill) for skill, wizard in WIZARDS.items()}


class CarouselDriver(Driver[CarouselOptions, CarouselOpening, CarouselPlay]):
    name = "carousel"
    min_seats = 1
    max_seats = 2
    seats_on_one_device = 2
    solo_stages = len(STAGES)
    looks = RIDER_LOOKS

    def default_options(self) -> CarouselOptions:
        return CarouselOptions()

    def solo_table(self, stage: int, rng: Random) -> tuple[CarouselOptions, tuple[Skill, ...]]:
        """The first ride is always the same."""
        chosen = STAGES[stage - 1]
        skills = (_SKILLS[chosen.wizard],)
        if stage == 1:
            return CarouselOptions(places=(1, 3)), skills
        ride = rng.choice(rides_by_stage()[chosen])
        person, wizard = ride.players
        options = CarouselOptions(ride.positions, ride.rings, (person, wizard))
        return structs.replace(options, hints=chosen.hints, work_it_out=chosen.work_it_out), skills

    def bot_names(self, skill: Skill) -> tuple[str, ...]:
        return (WIZARDS[skill].name.title(),)

    def advisor(self, options: CarouselOptions, rng: Random) -> CarouselAdvisor:
        return CarouselAdvisor()

    def gives_hints(self, options: CarouselOptions) -> bool:
        return options.hints

    def shown_options(self, options: CarouselOptions) -> CarouselOptions:
        return _as_played(options)

    def seat_looks(self, options: CarouselOptions) -> tuple[int, ...]:
        return options.looks

    def offered_game(
        self, options: CarouselOptions, play: CarouselPlay, seats: tuple[int, ...], rng: Random
    ) -> tuple[CarouselOptions, CarouselOpening] | None:
        """Work it out with other rings, for whoever has won by following the star.

        After such a ride, whose ending has told its star, it is for any player, and two swap.
        """
        setup, winner, again = play.ride.setup, play.ride.winner, play.history.work_it_out
        places = [setup.players[seat - 1] for seat in seats]
        if not (places and again) and (winner not in places or not play.shows_star(seats)):
            return None
        # The host may have changed the carousel since.
        if (options.positions, options.allow_adjacent) != (setup.positions, setup.allow_adjacent):
            return None
        favoured = winner if winner and winner in setup.players else places[0]
        rings = rings_to_work_out(setup, favoured, rng)
        offered = structs.replace(options, work_it_out=True, rings=rings, pace=play.pace)
        return offered, CarouselOpening(setup.players[::-1] if again else setup.players)

    def why_unplayable(self, options: CarouselOptions, players: int) -> StrEnum | None:
        if players == 2 and _breaks_no_adjacency(options):
            return CarouselRefusal.ADJACENT
        if options.places and players:
            try:
                setup_of(options, options.places[:players])
            except SetupError:
                return Refusal.BAD_OPTIONS
        return None

    def draw_opening(
        self, options: CarouselOptions, players: int, previous: CarouselPlay | None, rng: Random
    ) -> CarouselOpening:
        if options.places:
            return CarouselOpening(options.places[:players])
        deck = rng.sample(range(1, options.positions + 1), options.positions)
        return CarouselOpening((), tuple(deck))

    def begin(
        self,
        options: CarouselOptions,
        opening: CarouselOpening,
        lineup: tuple[int, ...],
        previous: CarouselPlay | None,
    ) -> CarouselPlay:
        draw = CardDraw(opening.deck, len(lineup), options.allow_adjacent) if opening.deck else None
        ride = Ride.start(setup_of(options, draw.finished().places if draw else opening.places))
        scores = previous.scores if previous else ()
        history = RideHistory(ride, options.work_it_out)
        return CarouselPlay(
            history, lineup, options.marker, options.pace, scores, draw, options.hints
        )


def _as_played(options: CarouselOptions) -> CarouselOptions:
    """An automatic claim would do the counting for those who are to work it out."""
    if options.work_it_out and options.missed_claim is MissedClaim.AUTOMATIC:
        return structs.replace(options, missed_claim=MissedClaim.HALF)
    return options


def _breaks_no_adjacency(options: CarouselOptions) -> bool:
    if options.allow_adjacent:
        return False
    if options.places:
        return are_adjacent(*options.places, options.positions)
    return not open_positions(1, options.positions)


def setup_of(options: CarouselOptions, places: tuple[int, ...]) -> Setup:
    return Setup(
        options.positions,
        options.rings,
        places,
        sportsmanship=options.sportsmanship,
        allow_adjacent=options.allow_adjacent,
        rotations=options.rotations,
        missed_claim=_as_played(options).missed_claim,
    )
