"""The server and the browser's engine run the same Python, on different machines and versions."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from ringtable.fringers.studies.table_setup import LinkRequest, write_link
from ringtable.fringers.table.options import FringersOptions
from ringtable.games import GAMES
from ringtable.server.built_page import STATIC_FOLDER
from tests.browser.support.offline import ASK_ENGINE
from tests.support.fuzzing import DEAL
from tests.support.paths import SAMPLES
from tests.support.questions import PLAYED, RIDE, VALID
from tests.support.replays import SAMPLE_FILE

pytestmark = pytest.mark.long
fetch = build_opener(ProxyHandler({})).open


def upload(content):
    return {"content": b64encode(content).decode()}


PROGRESS = (SAMPLES / "progress-1.json").read_bytes()
REPLAY = SAMPLE_FILE.read_text("utf-8")
OPTIONS = {"game": "carousel", "positions": 6, "rings": 20}
PUZZLE = {"level": "difficult", "colour": "red", "bling": True}
MORE = {
    "fringers/box": [{"setup": {"players": 10}, "seed": seed} for seed in (2, 2**40)],
    "fringers/legal-moves": [PLAYED, DEAL | {"moves": ["1.1>1.1"]}],
    "fringers/puzzle": [PUZZLE | {"players": n, "seed": n**15} for n in (3, 7, 10)],
    "fringers/daily": [{"date": f"2027-01-{day:02}"} for day in range(4, 11)],
    "fringers/way": [{"played": DEAL}],
    "fringers/hint": [{"played": DEAL}],
    "fringers/replay": [
        *(upload(REPLAY.encode(encoding)) for encoding in ("utf-16", "utf-8-sig", "utf-32")),
        upload(REPLAY.replace("Ada", "Zo\xeb").encode("cp1252", "replace")),
        upload(b"{"),
    ],
    "fringers/cards": [{"cards": ["R/Y/T/P/K", "KRT/x/P/x/Y", "RR"]}],
    "fringers/link": [{"options": {"game": "fringers", "level": "medium", "bling": True}}],
    "fringers/set-up": [{"query": write_link(LinkRequest(FringersOptions(bling=True))).query}],
    "carousel/solve": [{"setup": RIDE | {"rings": rings}, "listed": 5} for rings in (18, 200)],
    "carousel/map": [{"positions": 6, "rings": 20, "players": [1, 3]}],
    "carousel/questions": [{}],
    "carousel/answer": [{"number": number} for number in range(1, 9)],
    "carousel/prospects": [{"options": OPTIONS, "players": 2}],
    "carousel/fair-ride": [{"options": OPTIONS, "players": 2, "seed": 5}],
    "carousel/path": [{}],
    "carousel/daily": [{"date": f"2027-01-{day:02}"} for day in range(4, 11)],
    "carousel/mark": [{"puzzle": "predict-4-6-1", "number": 2}, {"puzzle": "none"}],
    "carousel/progress": [upload((SAMPLES / "path-1.json").read_bytes())],
    "carousel/lesson": [{"seed": seed} for seed in (1, 77)],
    "browser/progress": [upload(PROGRESS), upload(b"[]")],
}
PAPERS = [
    f"paper/carousel/{paper}&language={language}"
    for paper in ("worksheet.html?seed=77&count=9", "kit.html?positions=7", "guide.html?")
    for language in ("en", "de", "pl")
]


def from_server(venue, path, question=None):
    body = None if question is None else json.dumps(question).encode()
    try:
        with fetch(Request(f"http://127.0.0.1:{venue.port}/{path}", body)) as response:
            return {"answer": json.load(response) if body else response.read().decode()}
    except HTTPError as error:
        with error:
            return {"refusal": json.load(error)}


def from_engine(phone, path, question=None):
    (script,) = STATIC_FOLDER.glob("assets/offline-*.js")
    return phone.page.evaluate(ASK_ENGINE, [f"./assets/{script.name}", path, question])


def test_every_study_gets_the_same_answers(venue, in_flight):
    for study in GAMES.studies:
        path, answered = f"api/studies/{study}", 0
        for question in [*MORE.get(study, []), VALID.get(study, {"nonsense": 1}), []]:
            expected = from_server(venue, path, question)
            assert from_engine(in_flight, path, question) == expected, (study, question)
            answered += "answer" in expected
        assert answered, f"Give {study} a question that it answers."


def test_every_paper_is_the_same(venue, in_flight):
    assert all(any(f"/{name}." in path for path in PAPERS) for name in GAMES.printables)
    for path in [*PAPERS, "paper/carousel/kit.html?positions=many"]:
        assert from_engine(in_flight, path) == from_server(venue, path), path


def test_input_that_overflows_the_stack_is_refused_and_the_engine_goes_on(in_flight):
    nested = b'{"a":' + b"[" * 30_000
    link = f"1-{urlsafe_b64encode(zlib.compress(nested)).decode().rstrip('=')}z"
    for study, question in ("set-up", {"query": link}), ("replay", upload(nested)):
        assert "refusal" in from_engine(in_flight, f"api/studies/fringers/{study}", question)
        assert "answer" in from_engine(in_flight, "api/studies/fringers/hint", {"played": DEAL})
