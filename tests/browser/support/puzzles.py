"""Moving every hand on one phone."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from ringtable.fringers import Round
from ringtable.fringers.studies.position import WrittenGame
from tests.browser.support.rounds import make_move


def linked_position(phone):
    """The deal in the page's address."""
    query = {key: value for key, (value,) in parse_qs(urlsplit(phone.page.url).query).items()}
    hands, cards = query["hands"].split(","), query["cards"].split(",")
    return Round.start(WrittenGame(query["level"], hands, cards).read().deal)


def has_made(phone, count):
    expect(phone.page.locator(f'.puzzle[data-moves="{count}"]')).to_be_attached()


def move_rings(phone, moves, made=0):
    """Alternately by dragging, and by tap and tap."""
    for number, move in enumerate(moves, made):
        has_made(phone, number)
        make_move(phone, move, by_taps=number % 2)
        has_made(phone, number + 1)
