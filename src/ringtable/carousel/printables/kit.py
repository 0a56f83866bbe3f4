"""The cut-out kit: all that is needed to play at a table with no screen."""

from msgspec import Struct

from ringtable.carousel.printables import kit_art
from ringtable.carousel.printables.document import Sheet, bind, paginated
from ringtable.carousel.printables.words import Language, Words
from ringtable.core.html.drawing import RIDERS, TAKERS
from ringtable.core.html.markup import Content, Markup, tag

SIZES = range(4, 9)
DEFAULT_SIZE = 6
_RINGS = 40
_ROTATIONS = 12
_CARDS_PER_SHEET = 20


class Kit(Struct, frozen=True):
    positions: int = DEFAULT_SIZE
    language: Language = Language.ENGLISH

    def __post_init__(self) -> None:
        if self.positions not in SIZES:
            raise ValueError(f"a kit has {SIZES[0]} to {SIZES[-1]} positions, not {self.positions}")

    def html(self) -> bytes:
        words, positions = Words(self.language), self.positions
        steps = tag("ol.steps", (tag("li", step) for step in words("kit.steps").splitlines()))
        parts: list[tuple[str, Content]] = [
            ("title", (kit_art.platform(positions, words), steps)),
            ("figures", _figures(positions, words)),
            ("roof", (kit_art.canopy(words), kit_art.rings(_RINGS, words))),
            ("cards", _cards(words, rotation=_ROTATIONS, position=positions)[0]),
            *(("remaining", cards) for cards in _cards(words, remaining=_RINGS)),
        ]
        legend = kit_art.legend(words)
        sheets = [Sheet(words(f"kit.{title}"), body, legend) for title, body in parts]
        return bind(sheets, words, words("kit.size", positions=positions))


def _figures(positions: int, words: Words) -> Markup:
    """Enough Takers for one child to ride alone."""
    captions = (
        dict.fromkeys(RIDERS, "player")
        | dict.fromkeys(TAKERS[: positions - 1], "taker")
        | {"marker": "marker", "dispenser": "dispenser"}
    )
    stands = (kit_art.stand(name, words(f"piece.{caption}")) for name, caption in captions.items())
    return tag("div.stands", stands)


def _cards(words: Words, **highest: int) -> list[Markup]:
    cards = [
        kit_art.card(deck, value, words(f"piece.{deck}"))
        for deck, top in highest.items()
        for value in range(1, top + 1)
    ]
    return [tag("div.cards", some) for some in paginated(cards, _CARDS_PER_SHEET)]
