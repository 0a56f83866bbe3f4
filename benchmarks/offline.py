"""The static site in Chromium: its size, how soon it plays, and how quickly it answers."""

import gzip
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import Row, print_rows
from ringtable.fringers import Deal, deal, simulate, solve
from ringtable.fringers.daily import daily_puzzle
from ringtable.fringers.simulation import casual_players
from ringtable.fringers.studies.position import WrittenGame
from ringtable.server.static_site import write_site
from scripts.chromium import find_chromium

STARTS = 9
DAYS = 14

# Taps as soon as the board is there, and notes when the move has been answered.
_FIRST_MOVE = """([from, to]) => {
    const place = (name) => document.querySelector(`[data-drop="${name}"]`);
    let hasTapped = false;
    window.firstMove = new Promise((made) => new MutationObserver(() => {
        if (document.querySelector('.puzzle[data-moves="1"]')) made(performance.now());
        if (hasTapped || !place(from)) return;
        hasTapped = true;
        place(from).click();
        queueMicrotask(() => place(to).click());
    }).observe(document, { subtree: true, childList: true, attributes: true }));
}"""
_NOTE_DRAWN = """new MutationObserver(() => {
    if (document.querySelector(".home")) window.drawnAt ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
_WATCH_FRAMES = """() => {
    let last = performance.now();
    window.longestFrame = 0;
    requestAnimationFrame(function frame() {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(frame);
    });
}"""


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def _compressed(site: Path, names: list[str]) -> int:
    contents = ((name, (site / name).read_bytes()) for name in names)
    return sum(
        len(data if name.endswith(".bin") else gzip.compress(data)) for name, data in contents
    )


def _first_visit(page: Page, site: Path, url: str) -> Iterator[Row]:
    page.add_init_script(_NOTE_DRAWN)
    began = time.perf_counter()
    page.goto(url)
    page.wait_for_selector(".offline-status svg", timeout=120_000)
    ready = time.perf_counter() - began
    fetched = page.evaluate("performance.getEntriesByType('resource').map((it) => it.toJSON())")
    names = [each["name"].removeprefix(url) for each in fetched]
    drawn = page.evaluate("drawnAt")
    first = {name for name, each in zip(names, fetched, strict=True) if each["responseEnd"] < drawn}
    home = _compressed(site, ["index.html", *(n for n in first if n.endswith((".js", ".css")))])
    yield Row(
        "Home page's HTML, scripts and styles, gzipped",
        f"{home / 1e3:.1f} kB",
        "100 kB",
        home <= 100_000,
    )
    font = _compressed(site, [name for name in {*names} if name.endswith(".woff2")])
    yield Row("Its font, which it does not wait for", f"{font / 1e3:.1f} kB")
    engine = _compressed(
        site, [name for name in {*names} if "/engine-" in name or "/worker-" in name]
    )
    yield Row("Engine, compressed", f"{engine / 1e6:.2f} MB", "7 MB", engine <= 7_000_000)
    yield Row("First visit, until it is ready for offline play", f"{ready:.1f} s")


def _first_moves(page: Page, url: str) -> Iterator[Row]:
    seconds = []
    for seed in range(STARTS):
        dealt = deal(3, "medium", rng=seed)
        written, move = WrittenGame.of(dealt), solve(dealt, nodes=50).moves[0]
        tab = page.context.new_page()
        tab.add_init_script(f"({_FIRST_MOVE})({json.dumps(str(move).split('>'))})")
        query = f"hands={','.join(written.hands)}&cards={','.join(written.cards)}&level=medium"
        tab.goto(f"{url}fringers/puzzle?{query}")
        seconds.append(tab.evaluate("firstMove") / 1000)
        tab.close()
    result = f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s"
    yield Row("Opening a puzzle, until its first move", result, "3 s; aim 1.5 s", max(seconds) <= 3)


def _question(dealt: Deal, moves: list[str]) -> dict[str, object]:
    written = WrittenGame.of(dealt)
    return {"level": written.level, "hands": written.hands, "cards": written.cards, "moves": moves}


def _casual_rounds() -> Iterator[dict[str, object]]:
    for players, bling in product(range(3, 11), (False, True)):
        dealt = deal(players, "medium", bling=bling, rng=players)
        played = simulate(dealt, rng=players, bots=casual_players(players), time_rings=20)
        yield _question(dealt, [*map(str, played.moves)])


def _answers(page: Page, site: Path) -> Iterator[Row]:
    (script,) = site.glob("assets/offline-*.js")
    page.evaluate(Path(__file__).with_suffix(".js").read_text("utf-8"), f"./assets/{script.name}")
    days = [daily_puzzle(date(2027, 1, 4) + timedelta(day)) for day in range(DAYS)]
    positions = [
        _question(dealt, [*map(str, way[:made])]) for dealt, way in days for made in range(len(way))
    ]

    def study(name: str, question: object) -> float:
        return float(page.evaluate("([name, question]) => study(name, question)", [name, question]))

    def moves(when: str) -> Iterator[Row]:
        puzzle = [study("fringers/position", position) for position in positions]
        table = page.evaluate("passes(100)")
        for name, times in ("A puzzle's move", puzzle), ("A pass beside two bots, stored", table):
            p95 = quantiles(times, n=20)[-1]
            yield Row(f"{name}, {when}", f"p95 {p95:.1f} ms", "30 ms", p95 <= 30)
        late = page.evaluate("sandLateness()")
        yield Row(f"The sand runs out late by, {when}", f"{late:.0f} ms")

    yield from moves("at rest")
    hints = [study("fringers/hint", {"played": position}) for position in positions[::5]]
    result = f"median {median(hints):.0f} ms, longest {max(hints):.0f} ms"
    yield Row("A three-player hint, with no way known", result, "1 s", max(hints) <= 1000)
    looks = [study("fringers/first-look", played) for played in _casual_rounds()]
    result = f"median {median(looks) / 1000:.1f} s, longest {max(looks) / 1000:.1f} s"
    yield Row("A review's first look", result, "2 s", max(looks) <= 2000)

    page.evaluate(_WATCH_FRAMES)
    endless = "async (question) => { for (;;) await study('fringers/way', question) }"
    hard = {"played": _question(deal(10, "difficult", bling=True, rng=1), [])}
    page.evaluate(f"(question) => void ({endless})(question)", hard)
    page.wait_for_timeout(3000)  # The second worker for searches starts meanwhile.
    yield from moves("during a ten-player search")
    longest = page.evaluate("longestFrame")
    yield Row("Longest frame during that search", f"{longest:.0f} ms", "100 ms", longest <= 100)


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_site(site := Path(scratch, "site"), None)
        browser = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=find_chromium(),
            args=["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            viewport={"width": 360, "height": 640},
        )
        page = browser.new_page()
        with _served(site) as url:
            rows = [*_first_visit(page, site, url)]
        page.wait_for_timeout(3000)  # The snapshot is being stored.
        rows += [*_first_moves(page, url), *_answers(page, site)]
        print_rows("Without a server", rows)


if __name__ == "__main__":
    main()
