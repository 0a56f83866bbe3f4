import pytest

from ringtable.carousel.printables.translator import Language
from ringtable.carousel.printables.worksheet import Worksheet

pytestmark = pytest.mark.anyio


async def test_the_server_gives_the_command_lines_file_under_a_strict_policy(site):
    seed = 10**20 - 1
    query = f"seed={seed}&count=3&key=false&language=de"
    response = await site.http.get(f"/paper/carousel/worksheet.html?{query}")
    assert await response.read() == Worksheet(seed, 3, False, Language("de")).html()
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; style-src 'sha256-")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("worksheet.html", "seed"),
        ("worksheet.html?seed=1&count=101", "1 to 100"),
        ("kit.html?positions=3", "4 to 8"),
        ("guide.html?language=xx", "language"),
    ],
)
async def test_a_bad_choice_is_refused_with_its_cause(site, address, cause):
    response = await site.http.get(f"/paper/carousel/{address}")
    assert response.status == 400
    assert cause in (await response.json())["detail"]


async def test_an_unknown_document_is_not_found(site):
    assert (await site.http.get("/paper/carousel/poster.html")).status == 404


async def test_choices_are_read_however_they_are_typed(site):
    tidy = await site.http.get("/paper/carousel/worksheet.html?seed=7&count=2&language=de")
    query = "Seed= 07&COUNT=\uff12&language=DE&key=&count=2"
    typed = await site.http.get(f"/paper/carousel/worksheet.html?{query}")
    assert (typed.status, await typed.read()) == (200, await tidy.read())


@pytest.mark.parametrize("count", ["1.000", "1,000", "1 2", "2&Count=3"])
async def test_an_unclear_choice_is_refused_by_name(site, count):
    response = await site.http.get(f"/paper/carousel/worksheet.html?seed=7&count={count}")
    assert response.status == 400
    assert (await response.json())["detail"].startswith('"count"')
