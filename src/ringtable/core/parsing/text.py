"""Words and numbers as keyboards, phones and chat programs deliver them."""

import re
import unicodedata

_DASH = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# "1.000" and "1,000" are one in some countries and a thousand in others, so neither matches.
_WHOLE = re.compile(r"([-+]?[0-9]{1,100})(?:\.0)?")
_DECIMAL = re.compile(
    r"(?=[.,]?[0-9])[0-9]{0,100}(?:\.[0-9]{0,100}|,[0-9]{1,2})?(?:e[-+]?[0-9]{1,2})?"
)


def plain(text: str) -> str:
    """Trimmed, in small letters, with ordinary characters for full-width ones and for dashes."""
    if not text.isascii():
        text = _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    return text.strip().lower()


def word(value: object) -> str:
    """Plain text without any spaces; nothing for a value that is not text."""
    return "".join(plain(value).split()) if isinstance(value, str) else ""


def whole_number(value: object) -> int | None:
    """From a number or from text; None if it is neither."""
    match = _WHOLE.fullmatch(_written(value))
    return int(match[1]) if match else None


def decimal_number(value: object) -> float | None:
    """Not below zero. A comma is a decimal point where it cannot mark thousands."""
    written = _written(value)
    return float(written.replace(",", ".")) if _DECIMAL.fullmatch(written) else None


def _written(value: object) -> str:
    return plain(str(value)) if isinstance(value, str | int | float) else ""
