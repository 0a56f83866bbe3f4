"""`api/schema` may grow, but all that it has said stays. Its descriptions may be reworded."""

import json

import pytest

from tests.support.paths import SAMPLES


def losses(released, present, place="#"):
    """The places at which the present schema lacks or has changed something."""
    if isinstance(released, dict) and isinstance(present, dict):
        for key, part in released.items():
            yield from losses(part, present.get(key), f"{place}/{key}")
    elif isinstance(released, list) and isinstance(present, list):
        is_exact = place.endswith(("/required", "/prefixItems", "/default"))
        # No message has that shape: it is the list of studies, which may grow.
        is_exact = is_exact and place != "#/$defs/Studies/required"
        if released != present if is_exact else any(item not in present for item in released):
            yield place
    elif released != present:
        yield place


@pytest.mark.anyio
async def test_the_schema_has_all_that_it_was_released_with(site):
    released = json.loads((SAMPLES / "schema-1.json").read_text(encoding="utf-8"))
    present = await (await site.http.get("/api/schema")).json()
    assert list(losses(released, present)) == []


def test_a_loss_is_noticed_and_an_addition_is_not():
    released = {"A": {"enum": ["x"], "required": ["id"]}, "B": {"type": "string"}}
    assert list(losses(released, {**released, "A": {"enum": ["x", "y"], "required": ["id"]}})) == []
    assert list(losses(released, {"A": {"enum": ["y"], "required": ["id", "more"]}})) == [
        "#/A/enum",
        "#/A/required",
        "#/B",
    ]
