import pytest

pytestmark = pytest.mark.anyio

DEAL = {"level": "easy", "hands": ["R/Y/T/P/KK", "R/Y/T/P/-", "R/Y/T/P/K"], "cards": ["R/Y/T/P/K"]}


async def ask(site, study, **question):
    response = await site.http.post(f"/api/studies/{study}", json=question)
    return response.status, await response.json()


async def test_a_position_is_shown_after_its_moves(site):
    status, position = await ask(site, "fringers/position", **DEAL, moves=["1.5>2.5"])
    assert (status, position["won"]) == (200, True)
    assert position["hands"][1]["stacks"] == list("RYTPK")


@pytest.mark.parametrize(
    ("changes", "reason", "detail"),
    [
        ({"moves": ["1.1>2.1"]}, "same-colour", "colour"),
        ({"moves": ["1.1>7.1"]}, "malformed", "no seat 7"),
        ({"cards": ["R/Y/T/P"]}, "malformed", "card 1 has 4 fingers"),
        ({"level": 3}, "malformed", "level"),
    ],
)
async def test_a_bad_question_is_refused_with_its_cause(site, changes, reason, detail):
    status, refusal = await ask(site, "fringers/position", **DEAL | changes)
    assert (status, refusal["reason"]) == (400, reason)
    assert detail in refusal["detail"]


async def test_an_unknown_study_is_not_found(site):
    assert (await site.http.post("/api/studies/fringers/nothing")).status == 404
