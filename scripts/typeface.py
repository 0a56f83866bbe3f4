"""Make the typeface of the page and of paper: Fredoka's Latin letters, and the Polish ones.

Fredoka has the accents of Polish but not its letters, so they are put together here.
`python -m scripts.typeface 'Fredoka[wdth,wght].ttf'` takes that file of Fredoka 2.001.
"""

import sys
import unicodedata
from pathlib import Path
from typing import Any

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from fontTools.varLib.hvar import add_HVAR
from fontTools.varLib.instancer import instantiateVariableFont

_ROOT = Path(__file__).resolve().parents[1]
# Two, because the page is built from a copy of `web` alone.
COPIES = _ROOT / "src/ringtable/core/html/fredoka.woff2", _ROOT / "web/src/ui/styles/fredoka.woff2"
_COMPOSED = "ąćęńśźżĄĆĘŃŚŹŻ"
_KEPT = [*range(0x20, 0x180), *map(ord, "\u2013—\u2018\u2019\u201a“”„•…\u2039\u203a€\u2212")]


def _lookups(font: TTFont, kind: str) -> list[Any]:
    parts = (part for lookup in font["GPOS"].table.LookupList.Lookup for part in lookup.SubTable)
    tables = (getattr(part, "ExtSubTable", part) for part in parts)
    return [table for table in tables if type(table).__name__ == kind]


def _accent_offset(font: TTFont, base: str, accent: str) -> tuple[int, int]:
    """Where the typeface's own anchors put the accent."""
    (table,) = _lookups(font, "MarkBasePos")
    mark = table.MarkArray.MarkRecord[table.MarkCoverage.glyphs.index(accent)]
    on = table.BaseArray.BaseRecord[table.BaseCoverage.glyphs.index(base)].BaseAnchor[mark.Class]
    own = mark.MarkAnchor
    return on.XCoordinate - own.XCoordinate, on.YCoordinate - own.YCoordinate


def _compose(font: TTFont, boldest: TTFont, letter: str) -> None:
    """`font` is at its lightest by default, and every weight lies between that and `boldest`."""
    names, name = font.getBestCmap(), f"uni{ord(letter):04X}"
    base, accent = (names[ord(part)] for part in unicodedata.normalize("NFD", letter))
    (x, y), (bold_x, bold_y) = (_accent_offset(each, base, accent) for each in (font, boldest))
    pen = TTGlyphPen(font.getGlyphSet())
    pen.addComponent(base, (1, 0, 0, 1, 0, 0))
    pen.addComponent(accent, (1, 0, 0, 1, x, y))
    font["glyf"][name], font["hmtx"][name] = pen.glyph(), font["hmtx"][base]
    wider = boldest["hmtx"][base][0] - font["hmtx"][base][0]
    # How the two parts move, and then the left, right, top and bottom edge.
    moves = [(0, 0), (bold_x - x, bold_y - y), (0, 0), (wider, 0), (0, 0), (0, 0)]
    font["gvar"].variations[name] = [TupleVariation({"wght": (0, 1, 1)}, moves)]
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name
    for kerning in _lookups(font, "PairPos"):
        if kerning.Format == 2:  # By classes of letters.
            kerning.Coverage.glyphs += [name] * (base in kerning.Coverage.glyphs)
            for classes in kerning.ClassDef1.classDefs, kerning.ClassDef2.classDefs:
                classes |= {name: classes[base]} if base in classes else {}


def make_typeface(source: Path) -> TTFont:
    font = instantiateVariableFont(TTFont(source, recalcTimestamp=False), {"wdth": 100})
    boldest = instantiateVariableFont(font, {"wght": 700})
    for letter in _COMPOSED:
        _compose(font, boldest, letter)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    add_HVAR(font)
    subsetter = Subsetter(Options(layout_features=["kern", "liga"], name_IDs=[*range(7), 14]))
    subsetter.populate(unicodes=_KEPT)
    subsetter.subset(font)
    font.flavor = "woff2"
    return font


if __name__ == "__main__":
    typeface = make_typeface(Path(sys.argv[1]))
    for copy in COPIES:
        typeface.save(copy)
