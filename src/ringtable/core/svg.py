"""SVG elements and colours for pictures in a notebook.

Many pictures share one page there, so they have no ids and no style sheet, and bring their own
background for a dark theme.
"""

from html import escape

INK = "#3a2140"
CREAM = "#fffaf0"
CHERRY = "#c62f35"
GOLD = "#ffc233"
TEAL = "#0f766e"
LINE = "#d9b77e"
STAR = "M0-6.6 2-2.4 6.6-1.8 3.2 1.4 4.1 6 0 3.7-4.1 6-3.2 1.4-6.6-1.8-2-2.4Z"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """In attributes' names `_` stands for `-`."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def at(x: float, y: float, *children: str, scale: float = 1) -> str:
    return element("g", *children, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3f})")


def label(words: object, x: float, y: float, size: float, fill: str = INK) -> str:
    """Centred on the point."""
    return element("text", escape(str(words)), x=x, y=y + size * 0.35, font_size=size, fill=fill)


def picture(width: int, height: int, title: str, *children: str) -> str:
    return element(
        "svg",
        element("title", escape(title)),
        element("rect", width=width, height=height, rx=16, fill="#fdebc8"),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family="Fredoka, ui-rounded, system-ui, sans-serif",
        font_weight="600",
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
