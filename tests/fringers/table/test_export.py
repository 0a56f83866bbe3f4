import json

import pytest

from ringtable.core.refusals import RefusalError
from ringtable.fringers import parse_move
from ringtable.games import GAMES
from ringtable.live.export import write_replay
from ringtable.tables.events import encode_entry
from tests.support.deals import stack_the_bag
from tests.support.party import Party
from tests.support.replays import SAMPLE, SAMPLE_FILE


@pytest.fixture
def party(monkeypatch):
    stack_the_bag(monkeypatch, " ".join(SAMPLE["hands"]))
    party = Party("fringers", " ".join(SAMPLE["names"]))
    party.start()
    party.wait(3)
    return party


def play(party, moves):
    for giver, finger, receiver, target in map(parse_move, moves):
        party.wait(1.5)
        ring = party.play.hands[giver - 1].stacks[finger - 1][-1]
        fields = {"finger": finger, "ring": ring, "receiver": receiver, "target": target}
        party.do(SAMPLE["names"][giver - 1], "pass-ring", **fields)


def written(party, number):
    return write_replay(GAMES, [*map(encode_entry, party.draft.entries)], number)


def ending(party, number):
    replay = json.loads(written(party, number))
    return replay["outcome"], replay["seconds"], replay["moves"]


def refusal(party, number):
    with pytest.raises(RefusalError) as refused:
        written(party, number)
    return refused.value.reason


def test_a_round_is_written_as_the_sample_whatever_pauses_or_follows_it(party):
    play(party, SAMPLE["moves"][:2])
    party.do("Ada", "set-paused", paused=True)
    party.wait(60)
    party.do("Ada", "set-paused", paused=False)
    play(party, SAMPLE["moves"][2:])
    party.do("Ada", "return-to-lobby")
    party.do("Cy", "join", name="Di")
    party.start()
    assert written(party, 1).decode().splitlines() == SAMPLE_FILE.read_text("utf-8").splitlines()


def test_each_round_has_its_own_replay_once_it_has_ended(party):
    play(party, SAMPLE["moves"][:1])
    assert refusal(party, 1) == "still-running"
    party.wait(100)
    party.do("Ada", "start")
    party.wait(5)
    assert refusal(party, 2) == "still-running"
    party.do("Ada", "set-paused", paused=True)
    party.wait(60)
    party.do("Ada", "return-to-lobby")
    party.start()
    party.do("Ada", "return-to-lobby")
    assert [ending(party, number) for number in (1, 2, 3)] == [
        ("lost", 30, ["2.5>3.5"]),
        ("stopped", 2, []),
        ("stopped", 0, []),
    ]
    assert [refusal(party, number) for number in (0, 4)] == ["no-such-game"] * 2
