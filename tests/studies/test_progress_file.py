import json

import pytest

from ringtable.core.refusals import RefusalError
from ringtable.games import GAMES
from ringtable.studies.progress_file import ProgressFile
from tests.support.paths import SAMPLES

SAMPLE = (SAMPLES / "progress-1.json").read_text("utf-8")
STARS_ALONE = (SAMPLES / "path-1.json").read_text("utf-8")
ITEMS = json.loads(SAMPLE)["items"]


def items_in(text, encoding="utf-8"):
    opened = GAMES.studies["browser/progress"].run(ProgressFile(text.encode(encoding)))
    return {item.name: json.loads(item.json) for item in opened.items}


def with_items(items):
    return f'{{"format": "ringtable-progress", "version": 1, "items": {items}}}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_sample_opens_whole_however_an_editor_saved_it(encoding):
    stars = {"version": 1, "children": ITEMS["path"]["children"]}
    assert items_in(SAMPLE.replace("\n", "\r\n"), encoding) == ITEMS | {"path": stars}


def test_a_file_of_stars_alone_gives_that_item():
    children = json.loads(STARS_ALONE)["children"]
    assert items_in(STARS_ALONE) == {"path": {"version": 1, "children": children}}


def test_a_damaged_child_is_counted_and_costs_nothing_else():
    path = {"version": 1, "children": [{"name": "Ada", "stars": {"a": 9, "b": 2}}, 7]}
    text = with_items(json.dumps({"path": path, "cards": ITEMS["cards"]}))
    opened = GAMES.studies["browser/progress"].run(ProgressFile(text.encode()))
    assert (opened.damaged, opened.first_damage) == (2, "child 1: the stars of a must be 1, 2 or 3")
    assert items_in(text)["path"]["children"] == [{"name": "Ada", "animal": 0, "stars": {"b": 2}}]
    assert items_in(text)["cards"] == ITEMS["cards"]


def test_numbers_that_a_browser_cannot_parse_become_null():
    assert items_in(with_items('{"daily": [NaN, 1e999]}')) == {"daily": [None, None]}


@pytest.mark.parametrize(
    ("text", "reason", "detail"),
    [
        ("", "malformed", "the file is empty"),
        ((SAMPLES / "replay-1.json").read_text("utf-8"), "malformed", '"format" must be'),
        (SAMPLE[:-20], "malformed", "JSON"),
        (SAMPLE.replace('"version": 1', '"version": 2', 1), "newer-format", "version 2"),
        (with_items("[]"), "malformed", '"items" must be'),
        (with_items('{"box": {"a": 1, "a": 2}}'), "malformed", "'a' twice"),
        (with_items('{"box": ' + "[" * 30 + "]" * 30 + "}"), "malformed", "too deeply"),
        (with_items('{"\\ud800": {}}'), "malformed", "not the name of an item"),
        (with_items('{"box": "' + "x" * 5_000_000 + '"}'), "malformed", "more than a browser"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(text, reason, detail):
    with pytest.raises(RefusalError) as refused:
        items_in(text)
    assert refused.value.reason == reason
    assert detail in refused.value.detail
