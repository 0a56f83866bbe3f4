"""The static site on a plain file server: the first visit, updates, and storage that fails."""

import os
import re
import shutil
import time
from threading import Event

import pytest
from playwright.sync_api import expect

from ringtable.server.built_page import STATIC_FOLDER
from ringtable.server.static_site import write_site
from tests.browser.support.cut_text import cut_text
from tests.browser.support.offline import (
    FIRST_START_MS,
    play_now,
    rings_left,
    take_a_ring,
    until_it_says,
    without_the_engine,
)
from tests.browser.support.server import HOST_NAME
from tests.support.file_host import FileHost

pytestmark = pytest.mark.still


@pytest.fixture
def engine_held(host):
    """The largest file comes only once this is set."""
    released = Event()
    host.before_answer = lambda path: "engine-wasm" in path and released.wait()
    yield released
    released.set()


def test_the_page_draws_first_and_play_now_shows_the_engine_coming(host, engine_held, new_phone):
    ada = new_phone("Ada", host.url)
    ada.page.add_init_script("navigator.storage.persist = async () => (window.persists = true)")
    ada.page.goto("")
    ada.sees("Loading the games for offline play")
    expect(ada.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"[3-5]\d"))
    ada.page.get_by_role("region", name="The Ring Game").get_by_text("Play now").tap()
    ada.sees(re.compile(r"Loading the games… [3-5]\d%"))
    ada.inspect("offline-loading")
    assert cut_text(ada) == []
    engine_held.set()
    until_it_says(ada, "take or pass?")
    ada.page.wait_for_function("() => window.persists")
    assert ada._devtools.send("Page.getAppManifest")["manifest"]["scope"] == host.url
    assert sum("engine-wasm" in path for path in host.asked) == 1


def test_every_page_address_opens_directly(host, engine_held, new_phone):
    ada = new_phone("Ada", host.url, service_workers="block")
    pages = [path.parent.relative_to(host.site) for path in host.site.glob("*/*/index.html")]
    assert len(pages) >= 15
    for page in pages:
        ada.page.goto(f"{page.as_posix()}?players=3")
        expect(ada.page.locator("main:not(#not-started)")).to_be_attached()
        expect(ada.page.get_by_text("There is no such page.")).to_have_count(0)
    assert all(path.startswith("/school/games/") for path in host.asked)


def test_several_phones_are_told_how_to_get_a_server(host, engine_held, new_phone):
    ada = new_phone("Ada", host.url)
    ada.page.goto("")
    ada.page.get_by_role("region", name="Fringers").get_by_text("With friends").tap()
    ada.sees("somebody runs the free Ringtable program on a computer")
    ada.inspect("offline-host")
    assert cut_text(ada) == []
    ada.tap("Close")
    ada.page.get_by_label("Code", exact=True).fill("kwrt")
    ada.tap("Join")
    ada.page.reload()
    ada.sees("somebody runs the free Ringtable program on a computer")


def test_several_phones_are_led_to_the_server_that_is_named(venue, tmp_path, new_phone):
    code = new_phone("Bo").host("Fringers")
    with FileHost(tmp_path / "www", venue.url, has_404_page=True) as host:
        ada = new_phone("Ada", host.url)
        ada.page.goto(f"t/{code}")
        ada.sees("Here already")
        assert ada.page.url == f"{venue.url}/t/{code}"
        ada.page.goto("fringers/rules.")
        expect(ada.page.locator(".rulebook")).to_be_visible()
        ada.page.goto("")
        ada.page.get_by_role("region", name="Fringers").get_by_text("With friends").tap()
        ada.page.get_by_role("link", name="Play on several phones").tap()
        expect(ada.page).to_have_url(f"{venue.url}/")


def test_a_browser_that_cannot_run_the_engine_says_so(host, new_phone):
    ada = new_phone("Ada", host.url)
    without_the_engine(ada)
    ada.page.goto("fringers/daily")
    ada.sees("This browser cannot run the games by itself.")
    assert cut_text(ada) == []
    assert not any(".bin" in path for path in host.asked)


def test_a_script_that_never_comes_reloads_once_and_is_reported(host, new_phone):
    next(host.site.glob("assets/offline-*.js")).unlink()
    ada = new_phone("Ada", host.url)
    ada.page.goto("fringers/daily/")
    ada.sees("A part of this page has not arrived.")
    assert sum(path.endswith("daily/") for path in host.asked) == 2


@pytest.mark.long
def test_a_worker_whose_script_fails_is_started_again(host, new_phone):
    ada = new_phone("Ada", host.url)
    ada.page.add_init_script(
        """Worker = class extends Worker {
            constructor(url, options) { super(window.isBack ? url : `${url}.lost`, options) }
        }"""
    )
    ada.page.goto("carousel/questions/")
    until_it_says(ada, "The games have not all arrived.")
    ada.page.evaluate("window.isBack = true; dispatchEvent(new Event('online'))")
    expect(ada.page.locator(".ride-card").first).to_be_visible(timeout=FIRST_START_MS)


@pytest.mark.long
def test_a_download_that_is_cut_off_goes_on(host, new_phone):
    def hang_up(path):
        if "engine-wasm" in path:
            raise ConnectionResetError

    host.before_answer = hang_up
    ada = new_phone("Ada", host.url)
    ada.page.goto("")
    ada.sees("Not ready for offline play yet.")
    assert cut_text(ada) == []
    host.before_answer = lambda path: None
    until_it_says(ada)
    assert sum("engine-python" in path for path in host.asked) == 1


@pytest.mark.long
def test_on_plain_http_a_table_survives_a_reload(host, new_phone):
    ada = new_phone("Ada", host.url.replace("127.0.0.1", HOST_NAME))
    ada.page.goto("")
    until_it_says(ada, "This browser will not keep the games for offline play.")
    play_now(ada, "The Ring Game")
    left = take_a_ring(ada)
    ada.page.reload()
    until_it_says(ada, f"Rings Remaining {left}")


def publish(host, folder, mark):
    """A version whose scripts, and so its list of files, all have other names."""
    shutil.copytree(STATIC_FOLDER, folder, ignore=shutil.ignore_patterns("*.gz"))
    named_by_content = re.compile(rb"(-[\w-]{7})[\w-](\.js(?:on)?\b)")
    for file in [folder / "index.html", *folder.rglob("*.js"), *folder.glob("assets/files-*")]:
        text = named_by_content.sub(rb"\g<1>%b\2" % mark, file.read_bytes())
        file.unlink()
        name = named_by_content.sub(rb"\g<1>%b\2" % mark, file.name.encode()).decode()
        file.with_name(name).write_bytes(text)
    write_site(host.site, None, folder)
    # A file server tells versions apart by the second in which they were written.
    later = time.time() + 60 * mark[0]
    for file in host.site.rglob("*"):
        os.utime(file, (later, later))


def update(phone):
    """Returns the state in which the new service worker ends up."""
    return phone.page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!["activated", "redundant"].includes(installing.state)) {
                await new Promise((changed) => (installing.onstatechange = changed));
            }
            return installing.state;
        }"""
    )


def script_marks(phone):
    names = phone.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {name[-4] for name in names if name.endswith(".js")}


@pytest.mark.long
def test_an_update_waits_for_the_next_load_and_never_mixes_versions(host, tmp_path, new_phone):
    publish(host, tmp_path / "first", b"1")
    ada = new_phone("Ada", host.url)
    ada.page.goto("")
    until_it_says(ada)
    play_now(ada, "The Ring Game")
    ada.sees("take or pass?")

    publish(host, tmp_path / "half", b"2")
    next(host.site.glob("assets/LessonPage-*.js")).unlink()
    assert update(ada) == "redundant"
    tab = ada.another_tab("")
    tab.sees("Play now")
    assert script_marks(tab) == {"1"}
    tab.page.close()

    publish(host, tmp_path / "whole", b"3")
    assert update(ada) == "activated"
    assert sum("engine-wasm" in path for path in host.asked) == 1
    host.close()
    ada._devtools.send("Network.clearBrowserCache")
    left = take_a_ring(ada)
    table = ada.page.url
    ada.page.go_back()
    ada.open_from_home("Teach", "Ringmaster")
    ada.sees("A player can win")
    assert script_marks(ada) == {"1"}

    ada.page.goto(table)
    until_it_says(ada, f"Rings Remaining {left}")
    assert script_marks(ada) == {"3"}
    host.open()
    publish(host, tmp_path / "last", b"4")
    assert update(ada) == "activated"
    kept = ada.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(({ url }) => url);
        }"""
    )
    assert {url[-4] for url in kept if url.endswith(".js")} == {"3", "4"}


@pytest.mark.long
def test_a_release_during_the_first_visit_is_kept_for_the_next(host, tmp_path, new_phone):
    def release(path):
        if re.search(r"LessonPage-.*1\.js", path) and not (tmp_path / "second").exists():
            publish(host, tmp_path / "second", b"2")

    publish(host, tmp_path / "first", b"1")
    host.before_answer = release
    ada = new_phone("Ada", host.url)
    ada.page.goto("")
    until_it_says(ada)
    assert script_marks(ada) == {"1"}
    host.close()
    ada.page.reload()
    until_it_says(ada)
    assert script_marks(ada) == {"2"}


_FULL_ON_DEMAND = """{
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...given) {
        if (window.isFull) throw new DOMException("", "QuotaExceededError");
        return add.apply(this, given);
    };
}"""


@pytest.mark.long
def test_a_full_device_says_so_plays_on_and_loses_nothing_that_was_saved(host, new_phone):
    ada = new_phone("Ada", host.url)
    ada.page.add_init_script(_FULL_ON_DEMAND)
    origin = f"http://127.0.0.1:{host.port}"
    ada._devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2_000_000})
    ada.page.goto("")
    until_it_says(ada, "This device is too full to keep the games")
    ada.inspect("offline-full")
    assert cut_text(ada) == []
    ada._devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    play_now(ada, "The Ring Game")
    ada.sees("take or pass?")
    saved = rings_left(ada)
    ada.page.evaluate("window.isFull = true")
    ada.tap("Take")
    ada.sees("This device is full. You can play on")
    expect(ada.page.get_by_text(f"Rings Remaining {saved}")).to_have_count(0)
    ada.page.reload()
    until_it_says(ada, f"Rings Remaining {saved}")


@pytest.mark.long
def test_a_browser_that_refuses_all_storage_says_so_and_plays(host, new_phone):
    ada = new_phone("Ada", host.url)
    ada.page.add_init_script(
        """for (const name of ["caches", "indexedDB", "localStorage"]) {
            const get = () => { throw new DOMException("", "SecurityError") };
            Object.defineProperty(window, name, { get });
        }"""
    )
    ada.page.goto("")
    until_it_says(ada, "This browser will not keep the games")
    play_now(ada, "The Ring Game")
    ada.sees("This browser will not save.")
    take_a_ring(ada)
