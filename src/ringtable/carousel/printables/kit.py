"""The cut-out kit: all that is needed to play at a table with no screen."""

import htpy as h
from msgspec import Struct

from ringtable.carousel.printables import kit_drawings as draw
from ringtable.carousel.printables.document import Sheet, paginated, render_sheets
from ringtable.carousel.printables.figures import RIDERS, TAKERS
from ringtable.carousel.printables.translator import ENGLISH, Language, Translator

SIZES = range(4, 9)
DEFAULT_SIZE = 6
_RINGS = 40
_ROTATIONS = 12
_CARDS_PER_SHEET = 20


class Kit(Struct, frozen=True):
    positions: int = DEFAULT_SIZE
    language: Language = ENGLISH

    def __post_init__(self) -> None:
        if self.positions not in SIZES:
            raise ValueError(f"a kit has {SIZES[0]} to {SIZES[-1]} positions, not {self.positions}")

    def html(self) -> bytes:
        t, positions = Translator(self.language), self.positions
        rotation_cards = draw.deck("rotation", t("Current Rotation"), _ROTATIONS)
        position_cards = draw.deck("horseshoe", t("Position"), positions)
        ring_cards = paginated(
            draw.deck("silver-ring", t("Rings Remaining"), _RINGS), _CARDS_PER_SHEET
        )
        parts: list[tuple[str, h.Node]] = [
            (t("Build your carousel"), (draw.platform(positions, t), _instructions(t))),
            (t("Riders and Takers"), _stands(positions, t)),
            (t("Roof and rings"), (draw.roof(t), draw.rings(_RINGS, t))),
            (t("Rotation and position cards"), h.div(".cards")[rotation_cards, position_cards]),
            *((t("Rings Remaining cards"), h.div(".cards")[cards]) for cards in ring_cards),
        ]
        footnote = t.plural("Kit for {count} position", "Kit for {count} positions", positions)
        return render_sheets([Sheet(*part, draw.legend(t)) for part in parts], t, footnote)


def _instructions(t: Translator) -> h.Element:
    # Translators: Each line is a numbered step.
    steps = t(
        "Colour everything in. Print on card, or glue the pages to a cereal box. Then cut along the"
        " dashes.\n"
        "Glue a cardboard tube to the middle of this platform. Close the roof into a cone, glue its"
        " tab underneath, and set it on the tube.\n"
        "Fold the figures along the dots, so that they stand like tents.\n"
        "Draw a position card for your rider. For a second player, first take away the two cards"
        " next to yours. Takers fill the other positions.\n"
        "Stand the ring dispenser beside position 1. Lay out 19 rings, or any number, in a row from"
        " there, with the gold one last.\n"
        "Show rotation 1 and the number of rings on the cards. After each rider, turn the platform"
        " by its arrows and change the cards.\n"
        "The star marks who gets the gold if everybody takes. Where does it go after a pass?"
    )
    return h.ol(".steps")[(h.li[step] for step in steps.splitlines())]


def _stands(positions: int, t: Translator) -> h.Element:
    """With enough Takers for one child to ride alone."""
    captions = (
        dict.fromkeys(RIDERS, t("Real Player"))
        | dict.fromkeys(TAKERS[: positions - 1], t("Taker"))
        | {"marker": t("Winning Position"), "dispenser": t("Ring dispenser")}
    )
    return h.div(".stands")[(draw.stand(name, caption) for name, caption in captions.items())]
