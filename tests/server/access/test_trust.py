"""Whom the server believes, and what it keeps to itself."""

import json
import logging

import pytest

from ringtable.core import limits
from tests.support.sockets import open_site, token_of

pytestmark = pytest.mark.anyio

PUBLIC = "https://example.org/rings"


@pytest.mark.parametrize(
    ("proxies", "first", "second", "told_apart"),
    [
        ([], "192.0.2.1", "192.0.2.2", False),
        (["10.0.0.0/8"], "192.0.2.1", "192.0.2.2", False),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", True),
        (["127.0.0.1"], "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", False),
        (["127.0.0.1", "10.0.0.0/8"], "192.0.2.1, 10.0.0.9", "192.0.2.2, 10.0.0.9", True),
        (["127.0.0.1"], "192.0.2.1", "::ffff:192.0.2.1", False),
        (["127.0.0.1"], "192.0.2.1, junk", "", False),
    ],
)
async def test_only_a_trusted_proxy_names_addresses(
    tmp_path, clock, monkeypatch, proxies, first, second, told_apart
):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.WRONG_CODES._replace(burst=1))
    async with open_site(tmp_path, clock, proxies=proxies) as site:
        await site.knock("NONE", "Eve", {"X-Forwarded-For": first})
        answer = await site.knock("NONE", "Eve", {"X-Forwarded-For": second})
    assert answer == ("no-such-table" if told_apart else "too-many-guesses")


@pytest.mark.parametrize(("proxies", "scheme"), [([], "http"), (["127.0.0.1"], "https")])
async def test_only_a_trusted_proxy_names_the_scheme(tmp_path, clock, proxies, scheme):
    async with open_site(tmp_path, clock, proxies=proxies) as site:
        code = await site.open_table("fringers", "Ada")
        headers = {"Host": "example.org", "X-Forwarded-Proto": "https"}
        ada = await site.connect(code, "Ada", headers)
        assert ada.received[0]["join_url"] == f"{scheme}://example.org/t/{code}"
        plain = await site.knock(code, "Ada", headers | {"Origin": "http://example.org"})
        assert (plain == "welcome") == (scheme == "http")


@pytest.mark.parametrize(
    ("public_url", "ours", "others"),
    [
        (None, ["http://inner:1", "https://INNER:1"], ["http://inner:2", "null", "", "http://["]),
        (PUBLIC, ["https://example.org:443", "http://inner:1"], ["http://example.org"]),
    ],
)
async def test_sockets_and_posts_come_from_our_own_page(tmp_path, clock, public_url, ours, others):
    async with open_site(tmp_path, clock, public_url) as site:
        code = await site.open_table("fringers", "Ada")
        for origin in ours + others:
            headers = {"Host": "inner:1", "Origin": origin}
            posts = [
                await site.http.post(path, json={}, headers=headers)
                for path in ("/api/tables", "/api/studies/fringers/daily")
            ]
            answers = [await site.knock(code, "Ada", headers), *(post.status for post in posts)]
            assert answers == (
                ["welcome", 400, 400] if origin in ours else ["wrong-origin", 403, 403]
            )


async def test_every_answer_has_a_strict_policy_and_the_usual_headers(site):
    paths = "/ /t/KWRT /healthz /nothing /api/tables /api/schema /assets/icon.svg /t/KWRT/qr.svg"
    for path in *paths.split(), "/t/KWRT/replay/1.json", "/t/K/socket", "/paper/carousel/kit.html":
        headers = (await site.http.get(path)).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "frame-ancestors" in policy
        assert "unsafe" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "same-origin"


async def test_tokens_and_hidden_cards_reach_nobody_else(tmp_path, clock, caplog):
    caplog.set_level(logging.DEBUG)
    cards = ["KRT/Y/P/-/-", "-/YPK/R/T/-", "-/-/TKY/R/P"]
    deal = {"level": "medium", "hands": ["R/Y/T/P/K"] * 3, "cards": cards}
    async with open_site(tmp_path, clock) as site:
        code, (ada, bo, cy, di) = await site.gather("fringers", "Ada Bo Cy Di")
        await di.do("set-seated", seated=False)
        screen = await site.connect(code, "Screen")
        await ada.do("set-options", options={"game": "fringers", "deal": deal, "hide_cards": True})
        await ada.do("start")
        clock.advance(3000)
        await ada.until(lambda: ada.play["phase"] == "running")
        reasons = set()
        for _ in range(8):
            hint = (await ada.send("ask-hint"))["hint"]
            if hint["giver"] != 1 and hint["receiver"] != 1:
                reasons.add(hint["reason"])
            move = {key: hint[key] for key in ("finger", "ring", "receiver", "target")}
            await (ada, bo, cy)[hint["giver"] - 1].do("pass-ring", **move)
        assert reasons == {"travels"}
        assert (await di.send("ask-hint"))["reason"] == "not-seated"
        assert (await screen.send("ask-hint"))["reason"] == "not-a-member"
        assert (await site.http.get(f"/t/{code}/replay/1.json")).status == 409
        for seat, client in enumerate([ada, bo, cy, di, screen, await site.connect(code, "Late")]):
            await client.until(lambda client=client: client.play and client.play["moves"] == 8)
            plays = [message["play"] for message in client.received if message.get("play")]
            hands = [each for play in plays for each in enumerate(play["hands"])]
            shown = {n for n, hand in hands if hand["card"] or hand["settled"] or hand["wants"]}
            assert shown == {seat} & {0, 1, 2}
            assert not any(card in json.dumps(client.received) for card in cards)
        await ada.do("return-to-lobby")
        replay = await (await site.http.get(f"/t/{code}/replay/1.json")).text()
        assert cards[0] in replay
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir()).decode("latin-1")
    assert "Ada" in stored
    for place in stored, replay, caplog.text, json.dumps(ada.received + screen.received):
        assert token_of("Ada") not in place
