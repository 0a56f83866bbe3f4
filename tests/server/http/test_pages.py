import re

import pytest

pytestmark = pytest.mark.anyio

FIRST_LOAD_BYTES = 100_000


@pytest.mark.parametrize("page", ["/", "/t/KWRT", "/fringers/daily", "/t/KWRT/replay/1"])
async def test_the_first_load_fits_its_budget_and_uses_relative_addresses(site, page):
    response = await site.http.get(page)
    sizes = {}
    for address in re.findall(r'"([^"]+\.(?:js|css))"', await response.text()):
        assert address.startswith(".")
        asset = await site.http.get(response.url.join(type(response.url)(address)).path)
        assert asset.content_type in ("text/javascript", "text/css")
        assert asset.headers["Content-Encoding"] == "gzip"
        sizes[address] = asset.content_length
    # The page names the words of every language, and a browser fetches one of them.
    words = [sizes.pop(address) for address in list(sizes) if "/words-" in address]
    assert len(words) > 1
    assert sizes
    assert sum(sizes.values()) + max(words) <= FIRST_LOAD_BYTES


async def test_an_unknown_asset_is_not_found(site):
    assert (await site.http.get("/assets/nothing.js")).status == 404


@pytest.mark.parametrize("address", ["/t/KWRT/replay/x", "/nothing", "/a/b/c/d/e/f"])
async def test_a_browser_gets_the_page_for_a_wrong_address_and_a_program_does_not(site, address):
    page = await site.http.get(address, headers={"Accept": "text/html"})
    script = re.search(r'src="([^"]+\.js)"', await page.text())[1]
    assert page.status == 404
    assert (await site.http.get(page.url.join(type(page.url)(script)).path)).status == 200
    assert (await site.http.get(address)).content_type == "text/plain"


async def test_the_schema_is_served(site):
    assert "PassRing" in (await (await site.http.get("/api/schema")).json())["$defs"]
