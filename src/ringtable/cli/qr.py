"""A QR code as text."""

from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

_QUIET_ZONE = 2
_HALF_BLOCKS = {(1, 1): " ", (0, 1): "▀", (1, 0): "▄", (0, 0): "█"}


def draw_qr(content: str, console: Console) -> Text:
    """Light modules are the ink, in fixed colours, so that any terminal theme scans."""
    rows = [tuple(row) for row in segno.make_qr(content).matrix_iter(border=_QUIET_ZONE)]
    if not console.encoding.startswith("utf"):
        return Text("\n").join(
            Text.assemble(
                *(("##", "black on black") if dark else ("  ", "on white") for dark in row)
            )
            for row in rows
        )
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=(1,) * len(rows))
    lines = ("".join(_HALF_BLOCKS[pair] for pair in zip(*two, strict=True)) for two in pairs)
    return Text("\n").join(Text(line, "bright_white on black") for line in lines)
