"""Scripts that a cut in the network has kept from coming."""

import pytest

pytestmark = pytest.mark.still


def test_a_page_opened_offline_comes_by_itself_and_a_blocked_one_says_so(new_phone):
    ada = new_phone("Ada")
    page = ada.page
    page.goto("/")
    page.context.set_offline(True)
    page.get_by_role("link", name="Daily puzzle").tap()
    ada.sees("This device is offline")
    ada.photograph("offline")
    page.context.set_offline(False)
    ada.sees("Start a streak")

    page.context.set_offline(True)
    ada.tap("Settings")
    ada.choose("Deutsch")
    ada.sees("No answer from the game")
    page.context.set_offline(False)
    ada.choose("Deutsch")
    ada.sees("Starte heute eine Serie")

    page.route("**/assets/explorer-*.js", lambda route: route.abort())
    page.goto("/carousel/explorer")
    ada.sees("Ein Teil dieser Seite ist nicht angekommen")
