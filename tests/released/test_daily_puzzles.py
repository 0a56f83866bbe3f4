"""Every day keeps the puzzle that it was released with. Never change a digest."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from ringtable.fringers import to_document
from ringtable.fringers.daily import daily_puzzle

DIGESTS = {
    "2024-12-01 to 2025-12-31": "78ff3be1422363a59316840ff098e726",
    "2026-01-01 to 2026-12-31": "15646740cf75929f768425750c96cdd0",
    "2027-01-01 to 2027-12-31": "32b6d71e3c65aded365e8556cfd13228",
    "2028-01-01 to 2029-01-31": "f9c7aa0070de34930b16b1c2e4e11786",
}


def digest(first_day, last_day):
    """Of each day's deal and par."""
    days = (first_day + timedelta(n) for n in range((last_day - first_day).days + 1))
    puzzles = [(to_document(dealt), len(moves)) for dealt, moves in map(daily_puzzle, days)]
    return sha256(json.dumps(puzzles, sort_keys=True).encode()).hexdigest()[:32]


@pytest.mark.parametrize("days", DIGESTS)
def test_the_daily_puzzles_are_those_of_the_release(days):
    assert digest(*map(date.fromisoformat, days.split(" to "))) == DIGESTS[days]
