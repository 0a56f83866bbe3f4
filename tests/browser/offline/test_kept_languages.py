"""A device keeps the words of the languages that it has shown, and needs no others."""

import re

import pytest

from tests.browser.support.offline import until_it_says

pytestmark = [pytest.mark.long, pytest.mark.still]

_HAS_BOTH_PARTS = """async (language) => {
    const cache = await caches.open((await caches.keys())[0]);
    const kept = async () => (await cache.keys()).filter(({ url }) => url.includes(language));
    while ((await kept()).length < 2) await new Promise(requestAnimationFrame);
}"""


def test_offline_a_kept_language_can_be_chosen_and_another_breaks_nothing(host, new_phone):
    ada = new_phone("Ada", host.url, locale="de")
    ada.page.goto("")
    until_it_says(ada, "Bereit zum Offline-Spielen.")
    ada.tap("Einstellungen")
    ada.choose("Polski")
    ada.page.evaluate(_HAS_BOTH_PARTS, "/words-pl-")
    assert set(re.findall(r"/words-(\w+)-", " ".join(host.asked))) == {"de", "en", "pl"}

    host.close()
    ada._devtools.send("Network.clearBrowserCache")
    ada.choose("Français")
    ada.sees("Tego języka nie ma jeszcze")
    ada.page.goto("fringers/rules")
    ada.tap("Ustawienia")
    ada.choose("Deutsch")
    ada.sees("Von uns festgelegt")

    # As after loading a progress file from a French phone.
    ada.page.evaluate("""localStorage["ringtable.settings"] = '{"version":1,"language":"fr"}'""")
    ada.page.reload()
    ada.sees("Our rulings")
