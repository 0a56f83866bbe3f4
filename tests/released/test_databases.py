"""A database of each format, which every later version has to open. Never rewrite one.

For a new kind of event, add a table to the sample of the newest format.
"""

from typing import get_args

import msgspec
import pytest

from ringtable.core.refusals import RefusalError
from ringtable.games import GAMES
from ringtable.gatherings.events import GatheringEvent
from ringtable.live.export import write_replay
from ringtable.store.sqlite.folder import writing
from ringtable.store.sqlite.schema import newest_format
from ringtable.tables.events import STARTED_MARK, Started
from ringtable.tables.messages import Event
from tests.support.data import copy_sample, last_used, stored_logs
from tests.support.gatherings import Gathering
from tests.support.sockets import open_site

pytestmark = pytest.mark.anyio

GATHERINGS = CLASS, PARTY = "WKFMXJ", "QHTKMB"

every_format = pytest.mark.parametrize("number", range(1, newest_format() + 1))


def migrated_logs(folder, number):
    copy_sample(folder, number)
    with writing(folder):
        return stored_logs(folder)


def test_the_newest_sample_holds_every_kind_of_event(tmp_path):
    logs = migrated_logs(tmp_path, newest_format())
    gathered = [entry for code in GATHERINGS for entry in logs.pop(code)]
    kinds = {type(GAMES.decode_gathering_entry(entry).event) for entry in gathered}
    assert kinds == set(get_args(GAMES.wire_type(GatheringEvent)))
    entries = [entry for log in logs.values() for entry in log]
    kinds = [type(GAMES.decode_entry(entry).event) for entry in entries]
    assert set(kinds) == set(get_args(GAMES.wire_type(Event)))
    assert [STARTED_MARK in entry for entry in entries] == [
        issubclass(kind, Started) for kind in kinds
    ]


def forgotten(stored, read):
    """The fields that the program does not know any more, and would skip without a word."""
    if not isinstance(stored, dict):
        return []
    deeper = (forgotten(stored[key], read[key]) for key in stored.keys() & read.keys())
    return sum(deeper, [*(stored.keys() - read.keys())])


@every_format
def test_every_stored_field_is_read(tmp_path, number):
    for code, log in migrated_logs(tmp_path, number).items():
        decode = GAMES.decode_gathering_entry if code in GATHERINGS else GAMES.decode_entry
        for entry in log:
            read = msgspec.to_builtins(decode(entry))
            assert forgotten(msgspec.json.decode(entry), read) == []


@every_format
def test_its_replays_are_there(tmp_path, number):
    logs = migrated_logs(tmp_path, number)
    games = [("KWRT", 1), ("BHLQ", 1), ("BHLQ", 2)]
    replays = [msgspec.json.decode(write_replay(GAMES, logs[code], game)) for code, game in games]
    assert [(replay["names"], replay["outcome"]) for replay in replays] == [
        (["Bö", "Ada", "Cy", "Di"], "won"),
        (["Eve", "Finn", "Bolt"], "won"),
        (["Eve", "Finn", "Bolt"], "lost"),
    ]


@every_format
async def test_everybody_finds_their_table_as_it_was(tmp_path, clock, number):
    copy_sample(tmp_path, number)
    async with open_site(tmp_path, clock) as site:
        series = await site.connect("KWRT", "Ada")
        assert (series.member, series.room["paused"], series.room["locked"]) == (1, True, True)
        assert series.play["hands"][1]["stacks"] == ["Y", "P", "KP", "T", "R"]
        assert (series.play["series"]["score"], series.play["hourglass"]["left_ms"]) == (1, 24_000)

        with_bot = await site.connect("BHLQ", "Eve")
        assert [member["bot"] for member in with_bot.room["members"]] == [None, None, "expert"]
        assert with_bot.room["options"]["to_beat"] == {"moves": 5, "seconds": 8}

        ringmaster = await site.connect("RMXZ", "Hal")
        assert [member["owner"] for member in ringmaster.room["members"]] == [None, 1]
        assert (ringmaster.play["moves"], ringmaster.play["winner"]) == ("TTTTTCTTCT", 3)
        await ringmaster.do("undo")

        against_wizard = await site.connect("JQWB", "Jo")
        assert (against_wizard.room["games_started"], against_wizard.play["turn"]) == (2, 0)

        assert (await site.connect("TLHF", "Kim")).play is None


async def test_a_seat_that_was_handed_over_stays_so(tmp_path, clock):
    copy_sample(tmp_path, 2)
    async with open_site(tmp_path, clock) as site:
        old, new = await site.connect("FXTJ", "Ned"), await site.connect("FXTJ", "Ed")
        assert (old.member, new.member, new.room["lineup"][2]["name"]) == (None, 3, "Ed")
        assert (new.room["host"], new.play["hourglass"]["left_ms"]) == (2, 20_000)


async def test_a_class_and_a_party_go_on_as_they_were(tmp_path, clock):
    copy_sample(tmp_path, 3)
    for code in GATHERINGS:
        last_used(tmp_path, code, 0)
    async with open_site(tmp_path, clock) as site:
        room = Gathering(site, CLASS)
        teacher, ada, cyril = [await room.connect(name) for name in ("Teacher", "Ada", "Home")]
        rows = [(row["name"], row["answered"], row["games"]) for row in teacher.board["children"]]
        assert rows == [("Ada", 2, 1), ("Zoë", 0, 1), ("Cyril", 1, 0)]
        assert (await room.table_of(ada)).room["paused"]
        await cyril.do("show-card", card="RLMZMHFR")
        assert [len(set_["tasks"]) for set_ in cyril.gathering["homework"]] == [6]

        host = await Gathering(site, PARTY).connect("Host")
        assert (host.party["team_points"], host.party["is_racing"]) == ([0, 2], True)

        by_turns = await site.connect("MLRW", "Vic")
        assert [player["name"] for player in by_turns.room["lineup"]] == ["Una", "Wes"]


async def test_tension_pointers_and_a_ride_to_work_out_go_on_as_they_were(tmp_path, clock):
    copy_sample(tmp_path, 4)
    async with open_site(tmp_path, clock) as site:
        tense = await site.connect("TNSX", "Ada")
        assert (tense.room["options"]["tension"], tense.room["paused"]) == ("tense", True)
        assert [(each["seat"], each["giver"]) for each in tense.play["pointers"]] == [(1, 2)]

        solo = await site.connect("WRKT", "Ada")
        assert (solo.room["stage"], solo.room["lineup"][0]["look"]) == (3, 5)
        assert solo.play["working"]["markers"][0] == 2


def test_damage_costs_only_the_replays_from_there_on(tmp_path):
    log = migrated_logs(tmp_path, newest_format())["BHLQ"]
    whole = write_replay(GAMES, log, 1)
    log[-1] = b'{"at":1,"event":{"type":"boarded"}}'
    assert write_replay(GAMES, log, 1) == whole
    with pytest.raises(RefusalError, match="damaged"):
        write_replay(GAMES, log, 2)
