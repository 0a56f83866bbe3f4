"""A QR code as text."""

from io import StringIO

import segno
from rich.text import Text


def draw_qr(content: str, encoding: str) -> Text:
    """In fixed colours, so that it scans in any terminal theme. Half blocks need Unicode."""
    drawn = StringIO()
    segno.make_qr(content).terminal(drawn, border=2, compact=encoding.startswith("utf"))
    return Text(drawn.getvalue().removesuffix("\n"), "bright_white on black")
