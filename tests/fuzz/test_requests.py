"""Whatever a real server is asked over HTTP, it answers or refuses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringtable.games import GAMES
from ringtable.tables.protocol import NewTable
from tests.support.fuzzing import as_json, damaged, escaped, fuzz, hostile, junk
from tests.support.questions import VALID
from tests.support.sockets import token_of


@pytest.mark.parametrize("study", GAMES.studies)
@fuzz(12)
@given(data=st.data())
def test_a_question_is_answered_or_refused(target, study, data):
    questions = hostile(GAMES.studies[study].question)
    question = data.draw(damaged(VALID[study]) | questions if study in VALID else questions)
    with target.unharmed():
        status = target.run(target.status, "POST", f"/api/studies/{study}", as_json(question))
    assert status in (200, 400, 413)


@pytest.mark.parametrize("paper", GAMES.printables)
@fuzz(15)
@given(choices=damaged({"seed": 7, "count": 2, "key": True, "positions": 5, "language": "de"}))
def test_a_paper_is_made_or_refused(target, paper, choices):
    pairs = choices.items() if isinstance(choices, dict) else [(choices, "")]
    query = "&".join(f"{escaped(key)}={escaped(value)}" for key, value in pairs)
    with target.unharmed():
        assert target.run(target.status, "GET", f"/paper/{paper}.html?{query}") in (200, 400)


@fuzz(40)
@given(junk, st.sampled_from(["", "/", "/screen", "/qr.svg", "/replay/0.json", "/replay/1.json"]))
def test_an_odd_table_code_is_no_fault(target, code, below):
    with target.unharmed():
        assert target.run(target.status, "GET", f"/t/{escaped(code)}{below}") < 500


@fuzz(40)
@given(hostile(GAMES.wire_type(NewTable)), st.booleans())
def test_a_table_is_opened_or_refused(target, request_body, mended):
    if mended and isinstance(request_body, dict):
        request_body |= {"name": "Ada", "token": token_of("Ada")}
    with target.unharmed():
        assert target.run(target.status, "POST", "/api/tables", as_json(request_body)) in (
            201,
            400,
            413,
        )
