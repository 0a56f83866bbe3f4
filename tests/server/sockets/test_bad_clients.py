import pytest

from tests.support.sockets import token_of

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ({"type": "hello", "protocol": 2, "token": token_of("Ada")}, "wrong-protocol"),
        ({"type": "hello", "protocol": 1, "token": "short"}, "bad-hello"),
        ({"type": "ping"}, "bad-hello"),
        ({"type": "hello", "protocol": 1, "token": token_of("Ada")}, "no-such-table"),
    ],
)
async def test_a_socket_that_cannot_be_served_is_told_why(site, first, reason):
    socket = await site.http.ws_connect("/t/NONE/socket")
    await socket.send_json(first)
    assert (await socket.receive_json())["reason"] == reason


@pytest.mark.parametrize(
    ("text", "answered_id", "cause"),
    [
        ("{", None, "truncated"),
        ("[" * 5000, None, "Expected `object`"),
        ('{"type": "dance", "id": "7"}', "7", "dance"),
        ('{"type": "ring-to-timer", "id": "7", "finger": 6}', "7", "$.finger"),
        ('{"type": "start"}', None, "`id`"),
    ],
)
async def test_a_malformed_message_is_answered_and_the_socket_lives(site, text, answered_id, cause):
    _, (ada,) = await site.gather("fringers", "Ada")
    await ada.socket.send_str(text)
    answer = await ada.receive()
    assert (answer["id"], answer["reason"]) == (answered_id, "malformed")
    assert cause in answer["detail"]
    await ada.do("set-locked", locked=True)


@pytest.mark.parametrize(
    ("changes", "reason"), [({"game": "chess"}, "malformed"), ({"name": " "}, "bad-name")]
)
async def test_a_table_is_not_opened_on_a_bad_request(site, changes, reason):
    new_table = {"game": "fringers", "name": "Ada", "token": token_of("Ada"), **changes}
    response = await site.http.post("/api/tables", json=new_table)
    assert (response.status, (await response.json())["reason"]) == (400, reason)
