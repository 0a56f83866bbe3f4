"""An HTML file that needs no other file."""

from base64 import b64encode
from importlib.resources import files

import htpy as h
from markupsafe import Markup


def embed_font(css: str) -> str:
    """Inline the font, so that lines break at the same places on every machine."""
    font = b64encode((files("ringtable.core.html") / "fredoka.woff2").read_bytes()).decode()
    return css.replace("fredoka.woff2", f"data:font/woff2;base64,{font}")


def html_document(title: str, css: str, body: h.Node, *, language: str, width: int | str) -> bytes:
    """`css` is not escaped, so it must be our own. `width` is the viewport's."""
    viewport = h.meta(name="viewport", content=f"width={width}")
    head = h.head[h.meta(charset="utf-8"), viewport, h.title[title], h.style[Markup(css)]]
    return f"{h.html(lang=language)[head, h.body[body]]}\n".encode()
