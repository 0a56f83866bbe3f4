"""Two real nodes behind nginx, as compose.yaml has them."""

import asyncio
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from benchmarks.cluster.nodes import nodes
from benchmarks.cluster.postgres import query
from benchmarks.live import reserved_port
from tests.browser.support.proxy import nginx_for_nodes
from tests.browser.support.rounds import seconds_left, shows_moves
from tests.browser.support.server import HOST_NAME
from tests.support.paths import ROOT

pytestmark = [pytest.mark.still, pytest.mark.postgres]

OUTAGE_MS = 60_000


class Site:
    def __init__(self, port, two, database):
        self.port, self.url = port, f"http://{HOST_NAME}:{port}"
        self.nodes, self._database = two, database

    def holder(self):
        asking = query(
            self._database, "SELECT url FROM ringtable.nodes JOIN ringtable.leases ON id = node"
        )
        with ThreadPoolExecutor() as aside:  # Playwright has this thread's event loop.
            ((url,),) = aside.submit(asyncio.run, asking).result()
        return next(node for node in self.nodes if node.url == url)


@pytest.fixture
def venue(database, tmp_path):
    with nodes(database, 2) as two, reserved_port() as port, nginx_for_nodes(tmp_path, port, two):
        yield Site(port, two, database)


def test_pages_play_on_without_a_reload_whatever_happens_to_their_node(venue, gather, postgres):
    ada, bo, cy = phones = gather("Fringers", "Ada Bo Cy")
    ada.tap("Start")
    for phone in phones:
        shows_moves(phone, 0)
        phone.page.evaluate("window.wasNotReloaded = true")

    def go_on(seconds):
        expect(ada.page.get_by_text("Everyone is here")).to_be_visible(timeout=OUTAGE_MS)
        assert seconds_left(ada) == seconds_left(bo) == seconds_left(cy) >= seconds
        ada.photograph("taken-over")
        ada.tap("Go on")
        for phone in phones:
            expect(phone.page.get_by_role("dialog")).to_be_hidden()

    seconds, node = seconds_left(ada), venue.holder()
    node.send(signal.SIGKILL)
    go_on(seconds)
    node.start()

    seconds, node = seconds_left(ada), venue.holder()
    node.send(signal.SIGSTOP)
    go_on(seconds)
    node.send(signal.SIGCONT)

    seconds = seconds_left(ada)
    postgres.crash()
    try:
        expect(ada.page.get_by_text("off or restarting")).to_be_visible(timeout=OUTAGE_MS)
        ada.photograph("database-away")
    finally:
        postgres.start()
    go_on(seconds)
    assert all(phone.page.evaluate("window.wasNotReloaded") for phone in phones)


def test_the_workflows_trial_of_the_image_passes_when_a_node_is_killed(venue):
    first, _ = venue.nodes
    trial = [ROOT / "scripts" / "try_server.sh", f"http://127.0.0.1:{venue.port}"]
    subprocess.run([*trial, "kill", "-KILL", str(first.running.process.pid)], check=True)
