"""Whatever a parser is given, it reads it or refuses it in words that can be shown."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringtable.carousel.studies.saved_stars import open_progress
from ringtable.core.refusals import RefusalError
from ringtable.fringers import MalformedError, judge, parse_card, parse_hand, parse_move, read_games
from ringtable.fringers.rings import format_hand
from ringtable.fringers.studies.replay_viewer import ReplayFile, open_replay
from ringtable.fringers.studies.table_setup import LinkRequest, SetupLink, read_link, write_link
from ringtable.fringers.table.options import FringersOptions
from ringtable.games import GAMES
from ringtable.studies.progress_file import ProgressFile
from ringtable.tables.protocol import encode
from tests.support.fuzzing import DEAL, as_json, damaged, fitting, fuzz, spliced, texts
from tests.support.links import packed
from tests.support.paths import SAMPLES
from tests.support.replays import SAMPLE, SAMPLE_FILE

CHILD = {"name": "Ada", "animal": 1, "stars": {"win-4-10-3": 2}}
PROGRESS = {"format": "ringtable-path", "version": 1, "children": [CHILD, CHILD | {"name": "Bo"}]}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def attempt(read, source):
    """None if it is refused."""
    try:
        return read(source)
    except MalformedError as error:
        message = str(error)
    except RefusalError as refusal:
        message = refusal.detail
    assert message.encode()
    return None


def files(valid):
    saved = st.builds(str.encode, damaged(valid).map(as_json), st.sampled_from(ENCODINGS))
    return saved | saved.flatmap(lambda content: spliced(content, st.binary(max_size=3)))


@pytest.mark.parametrize(
    ("parse", "write", "valid"),
    [
        (parse_hand, format_hand, "RY/-/T*/PP/K"),
        (parse_card, str, "KRT/x/P/x/Y"),
        (parse_move, str, "1.2>2.5"),
        (parse_move, str, "3.1>timer"),
    ],
)
@fuzz(60)
@given(data=st.data())
def test_notation_that_is_read_can_be_written_and_read_again(parse, write, valid, data):
    if read := attempt(parse, data.draw(spliced(valid, texts))):
        assert parse(write(read)) == read


@fuzz(150)
@given(files(SAMPLE))
def test_the_page_and_the_command_line_take_the_same_files(content):
    games, replay = attempt(read_games, content), attempt(open_replay, ReplayFile(content))
    assert bool(games) == bool(replay)
    if replay:
        assert len(json.loads(encode(replay))["played"]["moves"]) == judge(*games[0]).played


@fuzz(30)
@given(st.sampled_from([str.upper, str.lower, str.title]), st.sampled_from(ENCODINGS), st.data())
def test_case_spaces_and_encoding_change_nothing_in_a_replay(case, encoding, data):
    space = data.draw(st.sampled_from(["", " ", "\xa0", "\u3000"]))
    line_end = data.draw(st.sampled_from(["\r\n", "\r", "\n\n \n"]))
    text = f"\n{SAMPLE_FILE.read_text('utf-8')}".replace('"', f'{space}"{space}')
    replay = open_replay(ReplayFile(case(text).replace("\n", line_end).encode(encoding)))
    tidy = open_replay(ReplayFile(SAMPLE_FILE.read_bytes()))
    assert encode(replay).decode().lower() == encode(tidy).decode().lower()


@fuzz(150)
@given(files(PROGRESS))
def test_progress_is_read_or_refused(content):
    if opened := attempt(open_progress, ProgressFile(content)):
        progress = json.loads(encode(opened))
        assert bool(progress["damaged"]) == bool(progress["first_damage"])


@fuzz(100)
@given(files(json.loads((SAMPLES / "progress-1.json").read_bytes())))
def test_a_browsers_file_is_read_or_refused(content):
    if opened := attempt(GAMES.studies["browser/progress"].run, ProgressFile(content)):
        for item in json.loads(encode(opened))["items"]:
            json.dumps(json.loads(item["json"]), allow_nan=False)


def linked(options):
    return packed(as_json(options).encode())


@fuzz(150)
@given(
    (fitting(FringersOptions) | damaged({"deal": DEAL, "time_rings": 3})).map(linked)
    | spliced(linked({"bling": True}), texts)
)
def test_a_table_link_that_is_read_can_be_shared_again(query):
    if read := attempt(read_link, SetupLink(query)):
        assert read_link(write_link(LinkRequest(read.options))) == read
