import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringtable.fringers import Game, MalformedError, Pass, ToTimer, read_games, to_document
from tests.fringers.diagrams import dealt

DOCUMENT = {
    "level": "easy",
    "hands": ["RY/-/T/P/K", "K/K/R/-/TY", "P/PT/-/R/Y*"],
    "cards": ["KRT/x/P/x/Y"],
    "moves": ["1.1>2.3", "3.5>timer"],
}
GAME = Game(
    dealt("RY/-/T/P/K  K/K/R/-/TY  P/PT/-/R/Y*", "KRT/x/P/x/Y"), (Pass(1, 1, 2, 3), ToTimer(3, 5))
)
LINE = json.dumps(DOCUMENT)
PRETTY = json.dumps(DOCUMENT, indent="\t")


def changed(**fields):
    return json.dumps(DOCUMENT | fields)


def with_member(text):
    return f"{LINE[:-1]}, {text}}}"


def test_a_game_is_written_in_the_notation():
    assert to_document(*GAME) == DOCUMENT


@pytest.mark.parametrize("moves", [{}, {"moves": []}, {"moves": None}])
def test_moves_are_optional(moves):
    assert "moves" not in to_document(GAME.deal)
    assert read_games(json.dumps(to_document(GAME.deal) | moves)) == [Game(GAME.deal)]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{LINE}\n{LINE}\n", id="JSON Lines"),
        pytest.param(f"[{LINE}, {LINE}]", id="an array"),
        pytest.param(f"[\n{LINE},\n{LINE},\n]", id="an array with a last comma"),
        pytest.param(f"{PRETTY}\n{PRETTY}", id="pretty objects in a row"),
        pytest.param(f"\r\n{LINE}\r\n \r\n{LINE}\r\n", id="CRLF and blank lines"),
        pytest.param(f"\ufeff{LINE}\n\ufeff{LINE}", id="two files joined, each with its mark"),
    ],
)
def test_several_deals(text):
    assert read_games(text) == [GAME, GAME]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(LINE.lower(), id="lower case"),
        pytest.param(LINE.upper(), id="upper case, keys too"),
        pytest.param(LINE.replace("/", " / ").replace(">", "\t> "), id="spaces"),
        pytest.param(LINE.replace('"', ' " '), id="padded keys"),
        pytest.param(LINE.replace(" ", "\xa0"), id="no-break spaces"),
        pytest.param(LINE.replace("R", "\uff32"), id="full-width letters"),
        pytest.param(changed(note={"hands": 1}, par=20), id="unknown keys"),
        pytest.param(with_member('"Level": "EASY"'), id="a key repeated in agreement"),
    ],
)
def test_what_is_plain_is_forgiven(text):
    assert read_games(text) == [GAME]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert read_games(with_member('"by": "Zoë"').encode(encoding)) == [GAME]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(hands=["RY/-/T/P/K", "K/K/R/TY"]), "hand 2 has 4 fingers: 'K/K/R/TY'"),
        (changed(hands=["RG/-/T/P/K"]), "hand 1 has 'G' where a ring"),
        (changed(hands=["RY/x/T/P/K"]), "hand 1 has 'X' where a ring"),
        (changed(hands=[5]), "hand 1 must be text in quotes, not a number"),
        (changed(hands="RY/-/T/P/K"), '"hands" must be a list'),
        (changed(hands=[]), "0 hands; Fringers takes 3 to 10 players"),
        (LINE.replace("RY/", "RYR/"), "4 red rings for 3 players"),
        (changed(cards=["R/Y/T/P/P"]), "card 1 needs exactly one ring of each"),
        (changed(level="hard"), "\"level\" must be easy, medium or difficult, not 'hard'"),
        (changed(level=True), '"level" must be easy, medium or difficult, not true'),
        (LINE.replace("cards", "card"), '"cards" is missing'),
        (changed(moves=["1.1-2.3"]), "move 1 is not written like 1.2>2.5"),
        (changed(moves=["1.2>2.1", "3.1>4.1"]), "move 2 is 3.1>4.1, but there is no seat 4"),
        (changed(moves=["1.6>timer"]), "move 1 is 1.6>timer, but there is no finger 6"),
        (with_member('"LEVEL": "medium"'), '"level" is given more than once'),
        (with_member('"moves": []'), '"moves" is given more than once'),
        ("null", 'expected an object with "level", "hands" and "cards", not null'),
        (LINE.replace('"', "'"), "not valid JSON at line 2, column 2"),
        pytest.param(
            with_member('"x": ' + "[" * 500_000), "the JSON is nested too deep", id="deep"
        ),
        pytest.param(with_member('"x": ' + "9" * 5000), "a number has too many digits", id="huge"),
    ],
)
@pytest.mark.parametrize("layout", ["{}\n{}", "[{},\n{}]"], ids=["lines", "array"])
def test_anything_else_names_the_deal_the_field_and_the_cause(layout, text, cause):
    with pytest.raises(MalformedError) as refused:
        read_games(layout.format(LINE, text))
    assert str(refused.value).startswith(f"deal 2: {cause}")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        pytest.param(b"", "holds no deal", id="empty"),
        pytest.param(b" [ ]\n", "holds no deal", id="an empty array"),
        pytest.param(LINE[:-1], "stops before its closing bracket", id="cut short"),
        pytest.param(f"[{LINE} {LINE}]", "expecting ',' or ']'", id="no comma"),
        pytest.param(LINE.encode("utf-16")[:-3], "stops before its closing", id="half a character"),
    ],
)
def test_input_that_is_no_deal_at_all(source, cause):
    with pytest.raises(MalformedError, match=cause):
        read_games(source)


def test_the_limit_is_32_megabytes():
    largest = LINE.encode().ljust(32 * 1024 * 1024)
    assert read_games(largest) == [GAME]
    with pytest.raises(MalformedError, match="larger than 32 MB"):
        read_games(largest + b" ")


def test_a_message_quotes_little_and_nothing_that_a_terminal_would_act_on():
    with pytest.raises(MalformedError) as refused:
        read_games(changed(level="\x1b[2J\n" * 1000))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 200


@given(st.integers(0, len(LINE)), st.integers(0, 8), st.binary(max_size=8))
def test_damaged_input_is_read_or_refused_in_one_line(at, cut, noise):
    data = LINE.encode()
    try:
        outcome = len(read_games(data[:at] + noise + data[at + cut :]))
    except MalformedError as error:
        outcome = str(error).isprintable()
    assert outcome
