"""A gathering's results as CSV, with a row for each member."""

import csv
import io
import re
import unicodedata
from collections import Counter
from functools import cache

from ringtable.gatherings.classwork import AnyClasswork
from ringtable.gatherings.events import Try
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.party_view import points_by_member

TRUE_AND_FALSE = {
    "en": ("true", "false"),
    "de": ("wahr", "falsch"),
    "fr": ("vrai", "faux"),
    "es": ("verdadero", "falso"),
    "it": ("vero", "falso"),
    "pl": ("prawda", "fałsz"),
}
"""A spreadsheet reads these, and the months, in its own language."""

_FORMULA_OR_NUMBER = re.compile(r"[=+\-@#].*|[\W\d_]*\d[\W\d_]*(e[-+]?\d+|[ap]m)?")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]{3,})\W*\d+|\d+\W*([^\W\d]{3,})\.?")


def results_csv(gathering: Gathering, classwork: AnyClasswork | None, separator: str) -> bytes:
    """With a byte order mark, without which Excel misreads every accent."""
    columns = _class_columns(gathering, classwork) if classwork else _party_columns(gathering)
    names = [as_text(member.name) for member in gathering.members]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["number", "name", *columns])
    writer.writerows(zip(range(1, len(names) + 1), names, *columns.values(), strict=True))
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from working it out."""
    plain = unicodedata.normalize("NFKC", name).lower()
    is_truth = any(plain in words for words in TRUE_AND_FALSE.values())
    return (
        f"'{name}" if is_truth or _FORMULA_OR_NUMBER.fullmatch(plain) or _is_date(plain) else name
    )


def _is_date(name: str) -> bool:
    """Such as the second Jan, Marc or Maja of a class: the start of a month is enough."""
    match = _WORD_AND_NUMBER.fullmatch(name)
    return match is not None and any(month.startswith(match[1] or match[2]) for month in _months())


@cache
def _months() -> set[str]:
    from babel.dates import get_month_names  # Here, so that workers start without it.

    return {
        month.lower()
        for language in TRUE_AND_FALSE
        for context in ("format", "stand-alone")
        for month in get_month_names("wide", context, language).values()
    }


def _party_columns(gathering: Gathering) -> dict[str, list[object]]:
    ids, points = [m.id for m in gathering.members], points_by_member(gathering.activities)
    return {
        "races": [sum(member in a.latest_tables for a in gathering.activities) for member in ids],
        "points": [points[member] for member in ids],
    }


def _class_columns(gathering: Gathering, classwork: AnyClasswork) -> dict[str, list[object]]:
    ids, activities = [member.id for member in gathering.members], gathering.activities
    scores = [gathering.score(child) for child in ids]
    columns: dict[str, list[object]] = {
        "answered": [score.answered for score in scores],
        "right_at_once": [score.right_at_once for score in scores],
        "right_in_the_end": [score.right for score in scores],
        "rides": [sum(activity.games[child] for activity in activities) for child in ids],
        "rides_won": [sum(activity.wins[child] for activity in activities) for child in ids],
        "misconceptions": [_misconceptions(gathering, child) for child in ids],
    }
    for activity in activities:
        for index, task in enumerate(activity.tasks):
            head = f"{activity.kind} {activity.number}.{index + 1}: {classwork.describe(task)}"
            columns[head] = [" > ".join(map(_try, activity.tries_at(c, index))) for c in ids]
    return columns


def _misconceptions(gathering: Gathering, child: int) -> str:
    tries = (each for activity in gathering.activities for each in activity.counted_tries(child))
    counts = Counter(each.misconception for each in tries if each.misconception)
    return " ".join(f"{name} ({times})" for name, times in counts.most_common())


def _try(answer: Try) -> str:
    """It starts with a word, so that no spreadsheet takes it for a number or a date."""
    cause = f" ({answer.misconception})" if answer.misconception else ""
    return f"{answer.grade}: {answer.said}{cause}"
