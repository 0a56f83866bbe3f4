"""Every screen. A tour goes through some of them, and yields each one's name once it is drawn."""

from functools import partial

from ringtable.fringers import Pass
from tests.browser.support.gatherings import Crowd
from tests.support.gatherings import Gathering

TWO_MOVES = "fringers/puzzle?hands=R/Y/T/P/KR,R/Y/T/P/K,-/Y/T/P/K&cards=R/Y/T/P/K&level=easy"
DUEL = "positions=4&rings=19&players=1,3"
TABLET = (700, 1000)
TV = (1920, 1080)

# Pages that need no steps: the address, and what is there once all of it has come.
_PAGES = {
    "fringers-rules": ("fringers/rules", ".chapter"),
    "daily": ("fringers/daily", ".week"),
    "replay-file": ("fringers/replay", "input[type=file]"),
    "ring-rules": ("carousel/rules", ".count-wheel"),
    "explorer": (f"carousel/explorer?{DUEL}", "main:has(.map-token):has(.letters)"),
    "review": ("carousel/review?positions=5&rings=18&players=1&choices=TPTT", "main figure"),
    "questions": ("carousel/questions", "main section svg"),
    "lesson": ("carousel/lesson", ".ring-sum"),
    "print": ("carousel/print", "iframe"),
    "schools": ("schools", ".schools li"),
    "no-such-table": ("t/QQQQ", "[role=alert] + form"),
}


def pages(ada, _venue):
    for name, (path, sign) in _PAGES.items():
        ada.goto(path)
        ada.shows(sign)
        yield name


def alone(ada, _venue):
    ada.goto("")
    ada.sees("With friends")
    yield "home"
    for tab, sign in ("Learn", "The secret of the gold"), ("Teach", "On paper"):
        ada.tap(tab)
        ada.sees(sign)
        yield f"home-{tab.lower()}"
    ada.tap("Settings")
    ada.shows("dialog .toggle")
    yield "settings"

    ada.goto("fringers/tutorial")
    ada.shows("[data-step=card]")
    yield "tutorial"
    ada.tap("Next")
    ada.shows(".tutorial-beacon")
    yield "tutorial-drag"

    ada.goto("fringers/puzzle")
    ada.tap("Deal your own")
    ada.sees("Bling-Bling")
    yield "puzzle-set-up"
    ada.tap("Past days")
    ada.shows(".archive-days")
    yield "puzzle-archive"
    ada.goto("fringers/puzzle?path=relay-1")
    ada.sees("Got it!")
    yield "puzzle-idea"
    ada.goto(TWO_MOVES)
    ada.until("() => /Par2/.test(document.querySelector('.puzzle-count')?.textContent)")
    yield "puzzle"
    for made, move in enumerate([Pass(1, 5, 2, 2), Pass(2, 2, 3, 1)]):
        ada.shows(f'.puzzle[data-moves="{made}"]')
        ada.move(move, by_taps=made)
    ada.sees("You matched it!")
    yield "puzzle-solved"

    ada.goto("fringers/box")
    ada.sees("Three in a row")
    yield "box"
    ada.tap("Deal")
    ada.sees("We're ready")
    yield "box-steps"
    ada.tap("We're ready")
    ada.shows(".box-table:not(:has(.countdown))")
    yield "box-table"
    ada.tap("Done!")
    ada.sees("Oops, we were not done")
    yield "box-result"

    ada.goto("carousel/path")
    ada.sees("Your name")
    yield "path-welcome"
    ada.fill("main input[type=text]", "Ada")
    ada.tap("Let's go")
    ada.shows(".path-stone")
    yield "path"
    ada.tap("Play puzzle 1")
    ada.shows(".ride-panel button")
    yield "path-puzzle"


def _on_the_big_screen(ada, path, name, sign):
    size = ada.run("() => [innerWidth, innerHeight]")
    ada.resize(*TV)
    ada.goto(f"{path}/screen")
    ada.shows(sign)
    yield name
    ada.resize(*size)
    ada.goto(path)


def fringers_table(ada, venue):
    code = ada.host("Fringers")
    ada.sees("How much sand?")
    yield "lobby"
    ada.tap("Invite")
    ada.shows("dialog img")
    yield "invite"
    ada.tap("Close")
    for seated in (2, 3):
        ada.tap("Add a bot")
        ada.sees("Novice")
        if seated == 2:
            yield "bots"
        ada.tap("Novice")
        ada.lacks("dialog[open]")
    yield from _on_the_big_screen(ada, f"t/{code}", "tv-lobby", ".big-seats .portrait")
    ada.tap("Bling-Bling")
    ada.shows(".rule-tip")
    yield "lobby-tip"
    ada.tap("Start")
    ada.sees("Get ready")
    yield "countdown"
    venue.wait(3)
    ada.shows(".round[data-moves]:not(:has(.countdown))")
    yield "round"
    yield from _on_the_big_screen(ada, f"t/{code}", "tv-round", ".circle-seat .hand")
    ada.shows(".round")
    venue.run_until(lambda table: table.play.is_over)
    ada.sees("Play again")
    yield "round-lost"
    ada.tap("Challenge")
    link = ada.until("() => document.querySelector('dialog textarea')?.value")
    yield "challenge"
    ada.goto(f"t/{code}/replay/1")
    ada.shows("input[type=range]")
    yield "replay"
    ada.goto(link[link.index("fringers/table") :])
    ada.sees("Open the table")
    yield "challenge-link"


def one_tablet(ada, venue):
    size = ada.run("() => [innerWidth, innerHeight]")
    ada.resize(*TABLET)
    ada.goto("")
    ada.tap("With friends")
    ada.tap("Two or three on one tablet")
    ada.sees("Player 2")
    yield "tablet-names"
    ada.tap("Start")
    ada.sees("Get ready")
    venue.wait(3)
    ada.shows(".round[data-moves]:not(:has(.countdown))")
    yield "tablet-round"
    moves = venue.stored_table().play.position.legal_moves(2)
    places = [f"{moves[0].giver}.{moves[0].finger}", f"{moves[0].receiver}.{moves[0].target}"]
    ada.drag(*(f'[data-upside-down] [data-drop="{place}"]' for place in places))
    ada.shows('.round[data-moves="1"]')
    ada.resize(*size)
    venue.run_until(lambda table: table.play.is_over)
    ada.shows(".awards li")
    yield "round-awards"


def ring_game_table(ada, venue):
    code = ada.host("The Ring Game")
    ada.tap("Add a player on this device")
    ada.fill("dialog input[type=text]", "Bo\n")
    ada.lacks("dialog[open]")
    ada.set_number("Positions", 4)
    ada.set_number("Rings", 5)
    ada.tap("Draw cards for positions")
    ada.shows(".toggle:not(:checked)")
    yield "ride-lobby"
    ada.tap("Start")
    ada.sees("Rings Remaining")
    yield "ride"
    yield from _on_the_big_screen(ada, f"t/{code}", "tv-ride", "main svg")
    ada.tap("Take")
    ada.sees("the gold yours")
    yield "claim"
    ada.tap("Claim")
    ada.sees("Right!")
    venue.wait(5)
    ada.sees("be a good sport")
    ada.tap("Take")
    ada.sees("The Taker at 4")
    venue.wait(5)
    ada.tap("Take the gold!")
    ada.sees("Ada wins the gold!")
    yield "gold"

    ada.tap("Now work it out: no star!")
    ada.sees("Rings Remaining")
    ada.lacks(".ride-headline")
    yield "work-it-out"

    ada.goto("carousel/ringmaster")
    ada.sees("can win this ride")
    yield "ringmaster"
    ada.tap("Draw cards")
    ada.sees("pick a card!")
    yield "ringmaster-draw"


def a_class(ada, venue):
    ada.goto("?teach")
    ada.tap("Start a class")
    ada.fill("dialog textarea", "Bo, Cy")
    ada.sees("2 names found")
    yield "class-start"
    ada.tap("Open the class")
    code = ada.text(".gathering-code")
    crowd = Crowd(venue, code)
    crowd.join("Bo Cy Di")
    ada.tap("The 45-minute lesson")
    ada.tap("1. Ride (0\N{EN DASH}5 min): One question")
    ada.sees("0 of 3 have answered")
    crowd.each(lambda place, member: member.answer(number=place + 2))
    ada.tap("Show the spread")
    ada.tap("Draw the count")
    ada.sees("Go over next")
    ada.run("() => scrollTo(0, 0)")
    yield "board"
    yield from _on_the_big_screen(ada, f"g/{code}", "projector", "main:has(.spread) .ring-sum")
    ada.goto(f"g/{code}/cards")
    ada.shows(".personal-card")
    yield "cards"

    other = venue.run(Gathering.open, crowd.gathering.site, "class", "Teacher", ["Ada", "Bo"])
    ada.goto(f"g/{other.code}")
    ada.sees("Tap your name")
    yield "class-roster"
    ada.tap("Ada")
    ada.sees("You're in!")
    yield "class-waiting"
    venue.run(partial(other.leader.do, "begin-step", step=0))
    ada.shows(".question svg")
    yield "class-question"


def a_party(ada, venue):
    ada.goto("")
    ada.tap("Start a party")
    ada.fill("dialog input[type=text]", "Ada\n")
    code = ada.text(".gathering-code")
    Crowd(venue, code).join("Bo Cy Di")
    ada.sees("4 here")
    ada.tap("Split into teams")
    ada.sees("Start the race")
    yield "party"
    ada.tap("Start the race")
    ada.sees("Get ready")
    yield from _on_the_big_screen(ada, f"g/{code}", "tv-race", ".lane")


TOURS = [pages, alone, fringers_table, one_tablet, ring_game_table, a_class, a_party]
