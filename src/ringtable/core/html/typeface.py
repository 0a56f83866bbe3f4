"""The typeface of documents."""

from base64 import b64encode
from importlib.resources import files


def with_typeface(style: str) -> str:
    """With its own typeface a page breaks its lines alike on every machine."""
    typeface = b64encode((files("ringtable.core.html") / "fredoka.woff2").read_bytes()).decode()
    return style.replace("fredoka.woff2", f"data:font/woff2;base64,{typeface}")
