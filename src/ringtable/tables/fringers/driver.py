"""How a table deals and begins a round of Fringers."""

from random import Random

from ringtable.fringers import Deal, Round, deal, parse_card, parse_hand
from ringtable.fringers.deals import MAX_PLAYERS, MIN_PLAYERS
from ringtable.fringers.hourglass import SAND_MS, default_time_rings
from ringtable.fringers.rings import format_hand
from ringtable.tables.advisor import Skill
from ringtable.tables.driver import Driver
from ringtable.tables.fringers.advisor import FringersAdvisor
from ringtable.tables.fringers.messages import FringersOpening, FringersOptions
from ringtable.tables.fringers.play import FringersPlay

_BOT_NAMES = ("Bolt", "Cog", "Dot", "Fizz", "Gizmo", "Nut", "Pixel", "Rivet", "Tick", "Widget")


class FringersDriver(Driver[FringersOptions, FringersOpening, FringersPlay]):
    min_seats = MIN_PLAYERS
    max_seats = MAX_PLAYERS

    def default_options(self) -> FringersOptions:
        return FringersOptions()

    def solo_table(self) -> tuple[FringersOptions, tuple[Skill, ...]]:
        # Somebody who is alone is likely to be new, and has enough to learn without the sand.
        return FringersOptions(hourglass_minder="bot", time_rings=5), ("steady", "steady")

    def bot_names(self, skill: Skill) -> tuple[str, ...]:
        return _BOT_NAMES

    def advisor(self, options: FringersOptions, rng: Random) -> FringersAdvisor:
        return FringersAdvisor(bot_minds_hourglass=options.hourglass_minder == "bot", rng=rng)

    def draw_opening(self, options: FringersOptions, players: int, rng: Random) -> FringersOpening:
        dealt = deal(players, options.level, options.colour, bling=options.bling, rng=rng)
        return FringersOpening(
            level=dealt.level,
            hands=tuple(map(format_hand, dealt.hands)),
            cards=tuple(map(str, dealt.cards)),
            time_rings=options.time_rings or default_time_rings(players, bling=options.bling),
            sand_ms=SAND_MS,
        )

    def begin(
        self,
        options: FringersOptions,
        opening: FringersOpening,
        lineup: tuple[int, ...],
        previous: FringersPlay | None,
    ) -> FringersPlay:
        hands, cards = map(parse_hand, opening.hands), map(parse_card, opening.cards)
        position = Round.start(Deal(opening.level, tuple(hands), tuple(cards)))
        return FringersPlay(position, opening.time_rings, opening.sand_ms)
