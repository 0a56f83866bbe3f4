"""Every day keeps the ride that it was released with. Never change a digest."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from ringtable.carousel.studies.curriculum import DailyRideRequest, show_daily_ride

DIGESTS = {
    "2024-12-01 to 2026-12-31": "0721fe80abac70b2fd90ffda7be2fd72",
    "2027-01-01 to 2028-12-31": "f39c8e71edefd607da1dc0bc2702e15e",
    "2029-01-01 to 2030-12-31": "9e5cf945db0dbebbdd496e6374872dec",
}


def facts(day):
    daily = show_daily_ride(DailyRideRequest(day))
    setup = daily.puzzle.setup
    return daily.puzzle.id, daily.task, setup.positions, setup.rings, setup.players, setup.rotations


def digest(first_day, last_day):
    days = (first_day + timedelta(n) for n in range((last_day - first_day).days + 1))
    return sha256(json.dumps([facts(day) for day in days]).encode()).hexdigest()[:32]


@pytest.mark.parametrize("days", DIGESTS)
def test_the_daily_rides_are_those_of_the_release(days):
    assert digest(*map(date.fromisoformat, days.split(" to "))) == DIGESTS[days]
