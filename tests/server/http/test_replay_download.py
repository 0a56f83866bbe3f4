import base64

import pytest

from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio


async def fetch(site, path):
    response = await site.http.get(path)
    return response.status, await response.json()


async def test_a_replay_is_served_after_its_round_and_after_a_restart(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        code, (ada, *_) = await site.gather("fringers", "Ada Bo Cy")
        path = f"/t/{code.lower()}/replay/1.json"
        await ada.do("start")
        status, refusal = await fetch(site, path)
        assert (status, refusal["reason"]) == (409, "still-running")
        await ada.do("return-to-lobby")
    async with open_site(tmp_path, clock) as site:
        response = await site.http.get(path)
        assert response.content_disposition.filename == f"ringtable-{code}-1.json"
        question = {"content": base64.b64encode(await response.read()).decode()}
        opened = await (await site.http.post("/api/studies/fringers/replay", json=question)).json()
        assert (opened["names"], opened["outcome"]) == (["Ada", "Bo", "Cy"], "stopped")
        for missing in f"/t/{code}/replay/2.json", "/t/NONE/replay/1.json":
            status, refusal = await fetch(site, missing)
            assert (status, refusal["reason"]) == (404, "no-such-game")
