"""Tidying the names that people type."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from ringtable.tables.base import Refusal, RefusalError

MAX_NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # Emoji and Persian need these, though they are invisible.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str, taken: Iterable[str]) -> str:
    """The name without hidden characters, and with a number if somebody has it already."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = " ".join("".join(filter(_may_stay, spaced)).split())
    if not _appearance(name) or len(name) > MAX_NAME_LENGTH:
        raise RefusalError(Refusal.BAD_NAME, f"a name has 1 to {MAX_NAME_LENGTH} characters")
    others = set(map(_appearance, taken))
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if _appearance(candidate) not in others)


def _may_stay(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANK_LETTERS
    return character in _JOINERS or not hidden


def _appearance(name: str) -> str:
    visible = (c for c in name if c not in _JOINERS and unicodedata.category(c) != "Mn")
    return "".join(visible).strip().casefold()
