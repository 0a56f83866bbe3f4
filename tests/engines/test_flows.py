"""Whole games in WebKit and Firefox, with motion, and what only they get wrong."""

import pytest

from ringtable.fringers import solve
from tests.engines.device import Device
from tests.engines.tours import DUEL, TWO_MOVES
from tests.support.deals import stack_the_bag

ENGINES = ["webkit", "firefox"]


@pytest.fixture
def venue(open_venue):
    with open_venue() as venue:
        yield venue


@pytest.fixture
def new_device(driver, venue):
    devices = []

    def new_device(engine, name="Ada"):
        # Playwright runs only once on a thread, and Chromium's motion has tests of its own.
        devices.append(Device(driver(engine, still=engine == "chromium"), venue, name))
        return devices[-1]

    yield new_device
    for device in devices:
        device.has_no_faults()
        device.driver.goto("about:blank")


def other_than(engine):
    return ENGINES[1 - ENGINES.index(engine)]


@pytest.mark.parametrize("engine", ENGINES)
def test_three_engines_win_a_round_of_fringers(engine, venue, new_device, monkeypatch):
    stack_the_bag(monkeypatch, "-/YR/-/PT/K -/YR/-/PT/K -/YR/-/PT/K")
    devices = ada, bo, cy = [
        new_device(engine),
        new_device(other_than(engine), "Bo"),
        new_device("chromium", "Cy"),
    ]
    code = ada.host("Fringers")
    for guest in (bo, cy):
        guest.join(code)
    ada.tap("Start")
    ada.sees("Get ready")
    venue.wait(3)
    gestures = set()
    for made, move in enumerate(solve(venue.stored_table().play.position, nodes=2000).moves):
        giver = devices[move.giver - 1]
        giver.shows(f'.round[data-moves="{made}"]:not(:has(.countdown))')
        by_taps = (move.giver, False) in gestures
        giver.move(move, by_taps)
        gestures.add((move.giver, by_taps))
        if made == 2:
            ada.shows('.round[data-moves="3"]')
            ada.reload()
    assert len(gestures) == 6
    for device in devices:
        device.sees("You did it!")


@pytest.mark.parametrize("engine", ENGINES)
def test_two_engines_ride_to_the_gold_with_a_claim(engine, venue, new_device):
    ada, bo = new_device(engine), new_device(other_than(engine), "Bo")
    bo.join(ada.host("The Ring Game"))
    ada.set_number("Positions", 4)
    ada.set_number("Rings", 5)
    ada.tap("Draw cards for positions")
    ada.tap("Start")
    ada.tap("Take")
    ada.tap("Claim")
    bo.sees("Ada claims. Right!")
    venue.wait(5)
    bo.reload()
    bo.tap("Take")
    bo.sees("The Taker at 4")
    venue.wait(5)
    ada.tap("Take the gold!")
    ada.sees("You win the gold!")
    bo.sees("Ada wins the gold!")


@pytest.mark.parametrize("engine", ENGINES)
def test_a_puzzle_is_solved_across_a_reload(engine, new_device):
    ada = new_device(engine)
    ada.goto(TWO_MOVES)
    ada.drag('[data-drop="1.5"]', '[data-drop="2.2"]')
    ada.shows('.puzzle[data-moves="1"]')
    ada.reload()
    ada.shows('.puzzle[data-moves="1"]')
    ada.drag('[data-drop="2.2"]', '[data-drop="3.1"]')
    ada.sees("You matched it!")


_STEP_QUICKLY = """async (steps) => {
    for (let step = 0; step < steps; step++) {
        document.querySelector("[aria-label='Rings: more']").click();
        await new Promise((done) => setTimeout(done));
    }
    location.reload();
}"""


@pytest.mark.parametrize("engine", ENGINES)
def test_no_quick_step_in_the_explorer_is_lost_even_to_a_reload(engine, new_device):
    ada = new_device(engine)
    ada.goto(f"carousel/explorer?{DUEL}")
    ada.shows(".stepper")
    ada.run(f"(steps) => void ({_STEP_QUICKLY})(steps)", 120)
    ada.until(
        """() => performance.getEntriesByType("navigation")[0].type === "reload"
            && [...document.querySelectorAll(".stepper input")].some(({ value }) => value === "139")
            && location.search.includes("rings=139")"""
    )


_COUNT_TRIES = """() => {
    window.tries = { failed: 0, sockets: 0 };
    const [realFetch, RealSocket] = [fetch, WebSocket];
    window.fetch = (...all) => realFetch(...all).catch((error) => {
        tries.failed++;
        throw error;
    });
    window.WebSocket = class extends RealSocket {
        constructor(url) {
            super(url);
            tries.sockets++;
        }
    };
}"""


def test_firefox_tries_no_socket_during_a_long_outage_and_so_returns_at_once(venue, new_device):
    """Each socket that fails makes Firefox hold back the next one longer, up to a minute."""
    ada = new_device("firefox")
    code = ada.host("Fringers")
    ada.sees("By the box")  # If the outage cut off the options' script, the page would reload.
    ada.run(_COUNT_TRIES)
    venue.close()
    ada.sees("Connection lost")
    ada.until("() => tries.failed + tries.sockets >= 6")
    venue.open()
    ada.until("() => !/Connection lost|Still trying/.test(document.body.innerText)")
    assert ada.run("() => tries.sockets") == 1
    ada.tap("Add a bot")
    ada.tap("Novice")
    ada.sees("Waiting for 1 more player")
    assert ada.text(".table-code") == code
