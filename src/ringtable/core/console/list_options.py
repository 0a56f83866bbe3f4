"""Options that take several values: `3, 5-7` or `easy,medium`."""

import re
from enum import StrEnum
from typing import TypeVar

from ringtable.core.console.output import fail
from ringtable.core.parsing.fields import describe
from ringtable.core.parsing.text import plain, whole_number

_T = TypeVar("_T", bound=StrEnum)
_ALL = "all"


def numbers_in(typed: list[str] | None, option: str, allowed: range) -> tuple[int, ...]:
    """In rising order, each once; all that are allowed if the option is not given."""
    chosen: set[int] = set()
    for part in _parts(typed):
        ends = [whole_number(end) for end in part.split("-", 1)]
        first, last = (allowed[0], allowed[-1]) if part == _ALL else (ends[0], ends[-1])
        if first is None or last is None or first not in allowed or last not in allowed:
            span = f"from {allowed[0]} to {allowed[-1]}"
            fail(f"{option} takes numbers {span}, such as 3,5 or 4-6, not {describe(part)}")
        if first > last:
            fail(f"{option} {first}-{last} runs backwards; write {last}-{first}")
        chosen.update(range(first, last + 1))
    return tuple(sorted(chosen))


def words_in(typed: list[str] | None, option: str, allowed: type[_T]) -> tuple[_T, ...]:
    """In the order of `allowed`, each once; all of them if the option is not given."""
    parts = _parts(typed)
    for part in parts:
        if part not in (*allowed, _ALL):
            fail(f"{option} takes one or more of {', '.join(allowed)}, not {describe(part)}")
    return tuple(each for each in allowed if each in parts or _ALL in parts)


def _parts(typed: list[str] | None) -> list[str]:
    if not typed:
        return [_ALL]
    joined = re.sub(r" ?(?:-|\.\.) ?", "-", " ".join(plain(",".join(typed)).split()))
    return re.findall(r"[^,; ]+", joined) or [""]
