"""Playing Fringers on phones."""

from contextlib import contextmanager

from playwright.sync_api import expect

from ringtable.fringers import ToTimer, solve


def finger(phone, seat, number):
    return phone.page.locator(f'[data-drop="{seat}.{number}"]')


def hourglass(phone):
    return phone.page.get_by_role("button", name="Hourglass")


def seconds_left(phone):
    return int(phone.page.locator(".timer-seconds").inner_text())


def rings_on(phone, hand_name):
    """The hand as it is drawn, in the notation."""
    return phone.page.get_by_role("group", name=hand_name).evaluate(
        """(hand) => [1, 2, 3, 4, 5].map((finger) =>
            [...hand.querySelectorAll(`[data-finger="${finger}"][data-ring]`)]
                .map((ring) => ring.dataset.ring).join("") || "-").join("/")"""
    )


def add_novices(host, count):
    for _ in range(count):
        host.tap("Add a bot")
        host.page.get_by_role("button", name="Novice").tap()
        expect(host.page.get_by_role("dialog")).to_be_hidden()


def start_round(venue, phones, button="Start"):
    phones[0].tap(button)
    phones[0].sees("Get ready")
    venue.wait(3)
    for phone in phones:
        shows_moves(phone, 0)


def shows_moves(phone, count):
    expect(phone.page.locator(f'.round[data-moves="{count}"]')).to_be_attached()


def make_move(phone, move, by_taps):
    source = finger(phone, move.giver, move.finger)
    is_last = isinstance(move, ToTimer)
    target = hourglass(phone) if is_last else finger(phone, move.receiver, move.target)
    if by_taps:
        source.tap()
        target.tap()
    else:
        phone.drag(source, target)


def play(phones, moves, made=0):
    """Alternately by dragging, and by tap and tap."""
    for number, move in enumerate(moves, made):
        phone = phones[move.giver - 1]
        shows_moves(phone, number)
        make_move(phone, move, by_taps=number % 2)
        shows_moves(phone, number + 1)


def win_at_once(venue, phones, button="Start", seconds=1):
    start_round(venue, phones, button)
    venue.wait(seconds)
    play(phones, solve(venue.stored_table().play.position, nodes=2000).moves)
    phones[0].sees("You did it!")


@contextmanager
def studies_cut_off(phone):
    """Lasts until the page has noticed."""
    phone.page.route("**/api/studies/**", lambda route: route.abort())
    yield
    phone.sees("No answer from the game")
    phone.page.unroute("**/api/studies/**")
    phone.page.evaluate("dispatchEvent(new Event('online'))")


def sheet_fits(phone):
    sheet = phone.page.get_by_role("dialog").last
    return sheet.evaluate("(sheet) => sheet.scrollHeight <= sheet.clientHeight")
