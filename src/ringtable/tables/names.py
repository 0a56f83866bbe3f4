"""Tidying the names that people type."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count, groupby

from ringtable.core.limits import MAX_NAME_LENGTH
from ringtable.core.refusals import Refusal, RefusalError

_MOST_READ = 1000
_JOINERS = "\u200c\u200d"  # Emoji and Persian need these, though they are invisible.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
_MOST_MARKS = 3  # On one letter. More would stack up beyond the name's label.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f|.")
_UNSEEN = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_LATIN_LOOKS = str.maketrans(
    "\u0410\u0412\u0415\u0406\u0408\u041a\u041c\u041d\u041e\u0420\u0421\u0405\u0422\u0425"
    "\u0430\u0435\u0456\u0458\u043e\u0440\u0441\u0455\u0443\u0445"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7\u03bf",
    "ABEIJKMHOPCSTXaeijopcsyxABEZHIKMNOPTYXo",
)
"""Cyrillic and Greek letters that are drawn like Latin ones."""
_APOSTROPHES = re.compile("[`\u00b4\u02bc\u2018\u2019]")  # An iPhone types a curly one.


def tidy_name(typed: str, taken: Iterable[str], longest: int = MAX_NAME_LENGTH) -> str:
    """The name without hidden characters, and with a number if somebody has it already."""
    spaced = " ".join(typed.split())
    shown = "".join(filter(_may_stay, _FLAG_OR_CHARACTER.findall(spaced)))
    name = " ".join(_with_few_marks(unicodedata.normalize("NFC", shown)).split())
    if all(map(_is_mark, _UNSEEN.sub("", name).replace(" ", ""))) or len(name) > longest:
        raise RefusalError(Refusal.BAD_NAME, f"a name has 1 to {longest} characters")
    others = {look for other in taken for look in _lookalike_forms(other)}
    candidates = chain([name], (_numbered(name, number, longest) for number in count(2)))
    return next(
        candidate for candidate in candidates if others.isdisjoint(_lookalike_forms(candidate))
    )


def saved_name(written: str, taken: Iterable[str]) -> str | None:
    """A name from a file, which is cut short rather than refused. None if it is blank."""
    spaced = " ".join(unicodedata.normalize("NFC", written[:_MOST_READ]).split())
    try:
        return tidy_name(spaced[:MAX_NAME_LENGTH], taken)
    except RefusalError:
        return None


def are_alike(name: str, other: str) -> bool:
    return not _lookalike_forms(name).isdisjoint(_lookalike_forms(other))


def _may_stay(piece: str) -> bool:
    hidden = unicodedata.category(piece[0]) in ("Cc", "Cf", "Cs") or piece in _BLANK_LETTERS
    return piece in _JOINERS or not hidden


def _is_mark(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) in ("Mn", "Me")


def _with_few_marks(name: str) -> str:
    runs = groupby(name, _is_mark)
    return "".join("".join(run)[: _MOST_MARKS if marks else None] for marks, run in runs)


def _numbered(name: str, number: int, longest: int) -> str:
    ending = f" {number}"
    return name[: longest - len(ending)].rstrip() + ending


@lru_cache(maxsize=1024)  # A roster compares every name with every other.
def _lookalike_forms(name: str) -> set[str]:
    """Two names are alike if they share one of these."""
    seen = _APOSTROPHES.sub("'", _UNSEEN.sub("", name))
    plain = " ".join(unicodedata.normalize("NFKC", seen).split())
    return {plain.casefold(), plain.translate(_LATIN_LOOKS).casefold()}
