"""The kit's pieces, at four units to the millimetre. Dashes are cuts, and dots are folds."""

import htpy as h

from ringtable.carousel.printables.figures import figure, polar
from ringtable.carousel.printables.ride_drawings import rings_label
from ringtable.carousel.printables.translator import Translator
from ringtable.core.html.inline_svg import Point, centred_text, group, path, rounded, svg

_PLATFORM = 340  # A radius, like _HUB and _ROOF.
_HUB = 88
_SCALLOPS = 40
_ROOF = 215
_STRIPES = 12
_STRIPE_DEGREES = 25
_RINGS_IN_A_ROW = 8
_RING_PITCH = 92


def platform(positions: int, t: Translator) -> h.Element:
    """Turned anticlockwise, it brings the positions to the dispenser in order."""
    wedge = 360 / positions
    scallops = (
        group((0, 0), figure("scallop", (0, _PLATFORM - 10)), rotate=360 * index / _SCALLOPS)
        for index in range(_SCALLOPS)
    )
    wedges = (
        group((0, 0), _wedge(position, wedge), rotate=wedge * (position - 1))
        for position in range(1, positions + 1)
    )
    label = t.plural(
        "A round platform with {count} numbered position",
        "A round platform with {count} numbered positions",
        positions,
    )
    return svg(
        ".piece.platform",
        "-344 -344 688 688",
        label,
        h.circle(".cut", r=_PLATFORM),
        h.circle(r=_PLATFORM - 10),
        scallops,
        wedges,
        h.circle(r=_HUB + 26),
        (group((0, 0), figure("turn-arrow"), rotate=turn) for turn in range(0, 360, 90)),
        h.circle(r=_HUB),
        centred_text(t("Glue the tube here"), (0, 0), 17),
    )


def _wedge(position: int, degrees: float) -> h.Node:
    edge = 90 + degrees / 2
    return (
        path(".line", "M", polar(edge, _HUB), "L", polar(edge, _PLATFORM - 30)),
        figure("horseshoe", (0, 178), scale=1.7),
        h.circle(cy=268, r=31),
        _numeral(position, (0, 268), 46),
        (figure("heart", (side * 56, 264), scale=0.6) for side in (-1, 1)),
    )


def _numeral(value: int, at: Point, size: float) -> h.Node:
    """Pieces are seen from every side, so 6 and 9 are underlined."""
    if value not in (6, 9):
        return centred_text(value, at, size)
    x, y = at[0], at[1] - size * 0.06
    box = {"x": x - size * 0.22, "y": y + size * 0.46, "width": size * 0.44, "height": size * 0.05}
    underline = h.rect(".inked", {name: rounded(length) for name, length in box.items()})
    return centred_text(value, (x, y), size), underline


def roof(t: Translator) -> h.Element:
    """Most of a disc, which closes into a cone."""
    end = _STRIPES * _STRIPE_DEGREES
    stripes = (
        group((0, 0), _stripe(index), rotate=index * _STRIPE_DEGREES) for index in range(_STRIPES)
    )
    tab = ("L", polar(end + 22, _ROOF - 25), "L", polar(end, _ROOF))
    outline = ("M0 0L", polar(0, _ROOF + 26), "A", (_ROOF + 26, _ROOF + 26), "0 1 1")
    shape = (
        path(".cut", *outline, polar(end, _ROOF + 26), "L", polar(end, _ROOF), "M0 0", *tab),
        stripes,
        group((0, 0), centred_text(t("glue"), (140, 0), 17), rotate=end + 11),
    )
    return svg(".piece.canopy", "-245 -245 490 490", t("A striped roof with a tab to glue"), shape)


def _stripe(index: int) -> h.Node:
    corner, middle = polar(_STRIPE_DEGREES, _ROOF - 12), _STRIPE_DEGREES / 2
    edge = ("Q", polar(middle, _ROOF + 52), corner)
    side = ("M", (_ROOF - 12, 0), *edge, "L0 0")
    motif = "star" if index % 2 else "heart"
    return path(".line", *side), figure(motif, polar(middle, 172), rotate=middle - 90, scale=1.1)


def rings(count: int, t: Translator) -> h.Element:
    """Tokens in squares, because straight cuts are quick."""
    rows, half = count // _RINGS_IN_A_ROW, _RING_PITCH / 2
    width, height = _RINGS_IN_A_ROW * _RING_PITCH, rows * _RING_PITCH
    cuts = [f"M{left} 0v{height}" for left in range(0, width + 1, _RING_PITCH)]
    cuts += [f"M0 {top}h{width}" for top in range(0, height + 1, _RING_PITCH)]

    def token(index: int) -> h.Element:
        row, column = divmod(index, _RINGS_IN_A_ROW)
        gold = index == count - 1
        return group(
            (column * _RING_PITCH + half, row * _RING_PITCH + half),
            h.g(".fine")[figure("gold-ring" if gold else "silver-ring", scale=2.7)],
            centred_text(t("Gold"), (0, 0), 15) if gold else None,
        )

    box, label = f"-4 -4 {width + 8} {height + 8}", rings_label(count, t)
    return svg(".piece", box, label, path(".cut", *cuts), map(token, range(count)))


def stand(name: str, caption: str) -> h.Element:
    """Folded along the middle, it stands like a tent with the figure on both sides."""
    side = (
        h.g(".fine")[figure(name, (0, 120), scale=1.25)],
        centred_text(caption, (0, 137), 14),
    )
    return svg(
        ".piece",
        "-76 -154 152 308",
        caption,
        h.rect(".cut", x=-74, y=-152, width=148, height=304),
        path(".fold", "M-74 0h148"),
        side,
        group((0, 0), side, rotate=180),
    )


def deck(symbol: str, caption: str, highest: int) -> list[h.Element]:
    """Cards from 1 to `highest`. The symbol tells decks apart without colour."""
    return [_card(symbol, caption, value) for value in range(1, highest + 1)]


def _card(symbol: str, caption: str, value: int) -> h.Element:
    return svg(
        ".piece",
        "-74 -112 148 224",
        f"{caption}: {value}",
        # Edge by edge, so that the dashes of two neighbours coincide.
        path(".cut", "M-74-112h148M-74 112h148M-74-112v224M74-112v224"),
        h.rect(x=-64, y=-102, width=128, height=204, rx=12),
        figure(symbol, (0, -72), scale=1.4),
        (figure("star", (side * 40, -72), scale=0.55) for side in (-1, 1)),
        _numeral(value, (0, 4), 84),
        centred_text(caption, (0, 76), 14),
    )


def legend(t: Translator) -> h.Element:
    # Translators: Verbs, beside a dashed and a dotted line.
    lines = {".cut": t("cut"), ".fold": t("fold")}
    return h.p(".legend")[
        (
            (svg(".sample", "0 0 40 8", None, path(line, "M0 4h40")), verb)
            for line, verb in lines.items()
        )
    ]
