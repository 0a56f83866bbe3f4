"""The kit's pieces, four units to the millimetre. Dashes are cuts, and dots are folds."""

from ringtable.carousel.printables.words import Words
from ringtable.core.html.drawing import (
    Point,
    figure,
    lettering,
    path,
    picture,
    placed,
    polar,
)
from ringtable.core.html.markup import Content, Markup, tag

_PLATFORM = 340
_HUB = 88
_SCALLOPS = 40
_CANOPY = 215
_STRIPES = 12
_STRIPE_DEGREES = 25
_RINGS_IN_A_ROW = 8
_RING_PITCH = 92


def platform(positions: int, words: Words) -> Markup:
    """Turned anticlockwise, it brings the positions to the dispenser in order."""
    wedge = 360 / positions
    scallops = (
        placed((0, 0), figure("scallop", (0, _PLATFORM - 10)), turn=360 * index / _SCALLOPS)
        for index in range(_SCALLOPS)
    )
    wedges = (
        placed((0, 0), _wedge(position, wedge), turn=wedge * (position - 1))
        for position in range(1, positions + 1)
    )
    return picture(
        "piece.platform",
        "-344 -344 688 688",
        words("art.platform", positions=positions),
        tag("circle.cut", r=_PLATFORM),
        tag("circle", r=_PLATFORM - 10),
        scallops,
        wedges,
        tag("circle", r=_HUB + 26),
        (placed((0, 0), figure("turn-arrow"), turn=turn) for turn in range(0, 360, 90)),
        tag("circle", r=_HUB),
        lettering(words("piece.tube"), (0, 0), 17),
    )


def _wedge(position: int, degrees: float) -> Content:
    edge = 90 + degrees / 2
    return (
        path("line", "M", polar(edge, _HUB), "L", polar(edge, _PLATFORM - 30)),
        figure("horseshoe", (0, 178), scale=1.7),
        tag("circle", cy=268, r=31),
        _numeral(position, (0, 268), 46),
        (figure("heart", (side * 56, 264), scale=0.6) for side in (-1, 1)),
    )


def _numeral(value: int, at: Point, size: float) -> Content:
    """Pieces are seen from every side, so 6 and 9 are underlined."""
    if value not in (6, 9):
        return lettering(value, at, size)
    x, y = at[0], at[1] - size * 0.06
    bar = tag(
        "rect.inked", x=x - size * 0.22, y=y + size * 0.46, width=size * 0.44, height=size * 0.05
    )
    return lettering(value, (x, y), size), bar


def canopy(words: Words) -> Markup:
    """Most of a disc, which closes into a cone."""
    end = _STRIPES * _STRIPE_DEGREES
    stripes = (
        placed((0, 0), _stripe(index), turn=index * _STRIPE_DEGREES) for index in range(_STRIPES)
    )
    tab = ("L", polar(end + 22, _CANOPY - 25), "L", polar(end, _CANOPY))
    outline = ("M0 0L", polar(0, _CANOPY + 26), "A", (_CANOPY + 26, _CANOPY + 26), "0 1 1")
    shape = (
        path("cut", *outline, polar(end, _CANOPY + 26), "L", polar(end, _CANOPY), "M0 0", *tab),
        stripes,
        placed((0, 0), lettering(words("piece.glue"), (140, 0), 17), turn=end + 11),
    )
    return picture("piece.canopy", "-245 -245 490 490", words("art.canopy"), shape)


def _stripe(index: int) -> Content:
    corner, middle = polar(_STRIPE_DEGREES, _CANOPY - 12), _STRIPE_DEGREES / 2
    hem = ("Q", polar(middle, _CANOPY + 52), corner)
    side = ("M", (_CANOPY - 12, 0), *hem, "L0 0")
    motif = "star" if index % 2 else "heart"
    return path("line", *side), figure(motif, polar(middle, 172), turn=middle - 90, scale=1.1)


def rings(count: int, words: Words) -> Markup:
    """Tokens in squares, because straight cuts are quick."""
    rows, half = count // _RINGS_IN_A_ROW, _RING_PITCH / 2
    width, height = _RINGS_IN_A_ROW * _RING_PITCH, rows * _RING_PITCH
    cuts = [f"M{left} 0v{height}" for left in range(0, width + 1, _RING_PITCH)]
    cuts += [f"M0 {top}h{width}" for top in range(0, height + 1, _RING_PITCH)]

    def token(index: int) -> Markup:
        row, column = divmod(index, _RINGS_IN_A_ROW)
        gold = index == count - 1
        return placed(
            (column * _RING_PITCH + half, row * _RING_PITCH + half),
            tag("g.fine", figure("gold-ring" if gold else "silver-ring", scale=2.7)),
            lettering(words("move.gold"), (0, 0), 17) if gold else None,
        )

    box, label = f"-4 -4 {width + 8} {height + 8}", words("art.rings", rings=count)
    return picture("piece", box, label, path("cut", *cuts), map(token, range(count)))


def stand(name: str, caption: str) -> Markup:
    """Folded along the middle, it stands like a tent with the figure on both sides."""
    side = (
        tag("g.fine", figure(name, (0, 120), scale=1.25)),
        lettering(caption, (0, 137), 14),
    )
    return picture(
        "piece",
        "-76 -154 152 308",
        caption,
        tag("rect.cut", x=-74, y=-152, width=148, height=304),
        path("fold", "M-74 0h148"),
        side,
        placed((0, 0), side, turn=180),
    )


def card(deck: str, value: int, caption: str) -> Markup:
    """Each deck has its own emblem, so that they are told apart without colour."""
    emblem = {"rotation": "rotation", "position": "horseshoe", "remaining": "silver-ring"}[deck]
    return picture(
        "piece",
        "-74 -112 148 224",
        f"{caption}: {value}",
        # Edge by edge, so that the dashes of two neighbours coincide.
        path("cut", "M-74-112h148M-74 112h148M-74-112v224M74-112v224"),
        tag("rect", x=-64, y=-102, width=128, height=204, rx=12),
        figure(emblem, (0, -72), scale=1.4),
        (figure("star", (side * 40, -72), scale=0.55) for side in (-1, 1)),
        _numeral(value, (0, 4), 84),
        lettering(caption, (0, 76), 14),
    )


def legend(words: Words) -> Markup:
    return tag(
        "p.legend",
        (
            (picture("sample", "0 0 40 8", None, path(line, "M0 4h40")), words(f"piece.{line}"))
            for line in ("cut", "fold")
        ),
    )
