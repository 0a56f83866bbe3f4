import re
from base64 import b64encode
from hashlib import sha256
from html import unescape

import pytest

from ringtable.carousel import Setup
from ringtable.carousel.printables.answers import answer
from ringtable.carousel.printables.document import content_policy
from ringtable.carousel.printables.exercises import Exercise, Kind
from ringtable.carousel.printables.guide import Guide
from ringtable.carousel.printables.kit import SIZES, Kit
from ringtable.carousel.printables.translator import ENGLISH, Language, Translator
from ringtable.carousel.printables.worksheet import Worksheet


def text_of(html):
    return " ".join(unescape(re.sub(r"<style.*</style>|<[^>]*>", " ", html, flags=re.S)).split())


def test_translations_are_escaped_once_in_text_and_attributes(monkeypatch):
    monkeypatch.setattr(Translator, "__call__", lambda *_, **__: '<i>"&')
    html = Kit().html().decode()
    assert "<h1>&lt;i&gt;&#34;&amp;</h1>" in html
    assert 'aria-label="&lt;i&gt;&#34;&amp;"' in html
    assert "<i>" not in html


def test_the_content_policy_has_the_hash_of_the_inline_style():
    (style,) = re.findall(rb"<style>(.*?)</style>", Guide().html(), flags=re.S)
    assert f"'sha256-{b64encode(sha256(style).digest()).decode()}'" in content_policy()


@pytest.mark.parametrize("paper", [Worksheet(1), Kit(), Guide()])
def test_a_document_needs_no_other_file(paper):
    html = paper.html().decode()
    addresses = set(re.findall(r'(?:href=|src=|url\()"([^"]*)', html))
    figures = {f"#{name}" for name in re.findall(r' id="([^"]*)', html)}
    assert [address[:15] for address in addresses - figures] == ["data:font/woff2"]


@pytest.mark.parametrize(
    ("language", "warning"), [("en", "be done” is a possible"), ("de", "nicht“ ist eine mögliche")]
)
def test_a_ride_that_cannot_be_won_comes_with_a_warning(language, warning):
    sheet = Worksheet(seed=5, count=28, key=False, language=Language(language))
    questions = sheet.html().decode().split("<article")[1:]
    pairs = zip(sheet.exercises(), questions, strict=True)
    lost = [text_of(question) for exercise, question in pairs if not exercise.can_be_won]
    assert len(lost) == 4
    assert all(warning in question for question in lost)


def test_answers_are_on_sheets_of_their_own():
    def sheets(key):
        html = Worksheet(seed=2, count=9, key=key).html().decode()
        return [set(re.findall(r'<article class="(\w+)', part)) for part in html.split("<section")]

    assert sheets(key=False)[1:] == [{"exercise"}] * 5
    assert sheets(key=True)[1:] == [{"exercise"}] * 5 + [{"answer"}] * 2


@pytest.mark.parametrize(
    ("kind", "setup", "expected"),
    [
        (Kind.DIVIDE, Setup(6, 19, (1,)), "19 ÷ 6 = 3 remainder 1. Position 1, in rotation 4."),
        (Kind.DIVIDE, Setup(6, 18, (1,)), "goes to the last rider, at position 6."),
        (Kind.PASS, Setup(6, 19, (1,)), "No pass: position 1. One pass: position 2."),
        (Kind.WAY, Setup(5, 18, (1,)), "Every way: TPPP, PTPP, PPTP, PPPT."),
        (Kind.FEWEST, Setup(5, 18, (1,)), "Rings left 18 13 9 5 1 You: T or P T P P P Gold"),
        (Kind.POSSIBLE, Setup(6, 20, (1,)), "It can't be done."),
        (Kind.RIVAL, Setup(5, 18, (1, 3)), "T P P P Gold Rival: T or P T T T T"),
    ],
)
def test_the_key_gives_known_results(kind, setup, expected):
    written = answer(1, Exercise.of(kind, setup), Translator(ENGLISH))
    assert expected in text_of(str(written))


def test_no_table_in_a_key_has_an_empty_column():
    for seed in range(50, 100):
        for exercise in Worksheet(seed=seed, count=8).exercises():
            html = str(answer(1, exercise, Translator(ENGLISH)))
            rows = [re.findall("<td>(.*?)</td>", row) for row in html.split("<tr>")[2:]]
            assert all(map(any, zip(*rows, strict=True))), (seed, exercise.setup)


def test_a_kit_underlines_each_6_and_9():
    underlined = re.findall(r'>(\d+)</text><rect class="inked"', Kit(6).html().decode())
    # The platform, and then the cards for rotations, positions and rings.
    assert underlined == ["6", "6", "9", "6", "6", "9"]


@pytest.mark.parametrize("positions", SIZES)
def test_a_kit_has_every_piece(positions):
    html = Kit(positions).html().decode()
    pieces = re.findall(r'aria-label="([^":]*)', html)
    expected = {
        f"A round platform with {positions} numbered positions": 1,
        "Real Player": 2,
        "Taker": positions - 1,
        "Winning Position": 1,
        "Position": positions,
        "Current Rotation": 12,
        "Rings Remaining": 40,
        "40 rings. The last one is gold.": 1,
    }
    assert {piece: pieces.count(piece) for piece in expected} == expected


def test_the_guide_fills_45_minutes_with_solved_examples():
    text = text_of(Guide().html().decode())
    assert re.findall(r"(\d+) min ", text)[-1] == "45"
    assert "who wins with 99 rings? Only now write 99 ÷ 4 = 24 remainder 3." in text
    assert "there are 11 ways" in text
    assert "must move 5 steps, and there are only 4 chances" in text
