"""Moving every hand on one phone."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from ringtable.fringers import Round, ToTimer
from ringtable.studies.fringers.position import Played
from tests.browser.rounds import finger, hourglass


def linked_position(phone):
    """The deal in the page's address."""
    query = {key: value for key, (value,) in parse_qs(urlsplit(phone.page.url).query).items()}
    hands, cards = query["hands"].split(","), query["cards"].split(",")
    return Round.start(Played(query["level"], hands, cards).read().deal)


def has_made(phone, count):
    expect(phone.page.locator(f'.puzzle[data-moves="{count}"]')).to_be_attached()


def move_rings(phone, moves, made=0):
    """Alternately by dragging, and by tap and tap."""
    for number, move in enumerate(moves, made):
        has_made(phone, number)
        source = finger(phone, move.giver, move.finger)
        is_last = isinstance(move, ToTimer)
        target = hourglass(phone) if is_last else finger(phone, move.receiver, move.target)
        if number % 2:
            source.tap()
            target.tap()
        else:
            phone.drag(source, target)
        has_made(phone, number + 1)
