"""A gathering's results as CSV, with a row for each member."""

import csv
import io
import re
import unicodedata
from collections import Counter

from ringtable.gatherings.classwork import AnyClasswork
from ringtable.gatherings.events import Try
from ringtable.gatherings.gathering import Gathering
from ringtable.gatherings.party_view import points_by_member

_MONTH = (
    "jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?"
    "|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?"
)
_NOT_READ_AS_TEXT = re.compile(
    rf"""[=+\-@#].*  # a formula or an error
    | [\W\d_]*\d[\W\d_]*(e[-+]?\d+|[ap]m)?  # a number, a date or a time
    | ({_MONTH})\W*\d+ | \d+\W*({_MONTH})  # the second Jan or April of a class
    | true|false|wahr|falsch""",
    re.IGNORECASE | re.VERBOSE,
)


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
    return f"'{name}" if _NOT_READ_AS_TEXT.fullmatch(unicodedata.normalize("NFKC", name)) else name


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
