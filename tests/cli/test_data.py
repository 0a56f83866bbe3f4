import asyncio

import pytest

from ringtable.store.opening import open_folder
from ringtable.store.sqlite.folder import DATABASE_NAME, writing
from tests.support.data import copy_sample, last_used, sql, stored_logs


@pytest.fixture
def data(tmp_path, monkeypatch):
    """The sample, in which KWRT has had two games and TLHF none, and both are long unused."""
    (folder := tmp_path / "data").mkdir()
    copy_sample(folder)
    for code in stored_logs(folder):
        last_used(folder, code, {"KWRT": 200, "TLHF": 91}.get(code, 89))
    monkeypatch.setenv("RINGTABLE_DATA", str(folder))
    monkeypatch.chdir(tmp_path)
    return folder


def test_a_backup_gets_a_dated_name_and_holds_everything(ringtable, data, tmp_path):
    status, out, _ = ringtable("backup")
    (copy,) = (path for path in tmp_path.iterdir() if path != data)
    assert (status, out) == (0, f"Saved {copy.name}\n")
    copy.rename(DATABASE_NAME)
    with writing(tmp_path):
        assert stored_logs(tmp_path) == stored_logs(data)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        (f"backup data/{DATABASE_NAME}", "is there already"),
        ("backup nowhere/copy", "Cannot write nowhere"),
        ("backup --data nowhere", "No games are kept in nowhere"),
        ("prune --yes --data nowhere", "No games are kept in nowhere"),
        ("prune --yes --older-than -1", "--older-than"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(ringtable, data, tmp_path, command, complaint):
    before = stored_logs(data)
    status, out, err = ringtable(command)
    assert (status, out, complaint in err) == (2, "", True)
    assert (list(tmp_path.iterdir()), stored_logs(data)) == ([data], before)


@pytest.mark.parametrize("command", ["backup", "prune --yes", "prune --dry-run"])
def test_a_newer_database_is_left_alone(ringtable, data, command):
    sql(data, "PRAGMA user_version = 99")
    before = (data / DATABASE_NAME).read_bytes()
    assert "has format 99" in ringtable(command).err
    assert (data / DATABASE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    ("command", "typed", "removed"),
    [
        ("prune", b"y\n", {"KWRT", "TLHF"}),
        ("prune", b"\n", set()),
        ("prune", b"", set()),
        ("prune --yes", b"", {"KWRT", "TLHF"}),
        ("prune --yes --dry-run", b"", set()),
        ("prune --yes --older-than 100", b"", {"KWRT"}),
        ("prune --yes --older-than 1000", b"", set()),
        ("prune --yes --unplayed --older-than 0", b"", {"TLHF"}),
    ],
)
def test_prune_removes_only_what_was_agreed(ringtable, data, command, typed, removed):
    kept = {code: log for code, log in stored_logs(data).items() if code not in removed}
    status, out, _ = ringtable(command, stdin=typed)
    assert (status, "Nothing was removed" in out) == (0, not removed)
    assert stored_logs(data) == kept
    assert sql(data, "SELECT count(*) FROM entries") == [(sum(map(len, kept.values())),)]
    assert sql(data, "SELECT count(*) FROM tables") == [(len(kept),)]


def test_prune_lists_before_it_asks_and_gives_the_space_back(ringtable, data):
    size = (data / DATABASE_NAME).stat().st_size
    first, second, total, question, *_ = ringtable("prune", stdin=b"y\n").out.splitlines()
    assert [(line[:4], line.split("  ")[-1]) for line in (first, second)] == [
        ("KWRT", "2 games"),
        ("TLHF", "0 games"),
    ]
    assert total == "To remove: 2 tables unused for 90 days, with 2 games."
    assert question.startswith("Remove them and their replays for good?")
    assert (data / DATABASE_NAME).stat().st_size < size


def test_beside_a_server_prune_spares_what_is_open(ringtable, data):
    store = open_folder(data)
    asyncio.run(store.acquire("KWRT"))
    assert "Removed 1 table." in ringtable("prune --yes").out
    asyncio.run(store.close())
    assert stored_logs(data).keys() & {"KWRT", "TLHF"} == {"KWRT"}


def test_a_copy_beside_a_server_says_that_later_moves_are_missing(ringtable, data, tmp_path):
    with writing(data):
        status, _, err = ringtable("copy --from data --to new")
    assert (status, "still using data" in err) == (0, True)
    assert stored_logs(tmp_path / "new") == stored_logs(data)


@pytest.mark.parametrize(
    ("options", "days_ago", "is_removed"),
    [("", 179, False), ("", 181, True), ("--older-than 30", 31, True), ("--unplayed", 999, False)],
)
def test_a_class_is_pruned_with_its_tables_or_not_at_all(
    ringtable, data, options, days_ago, is_removed
):
    copy_sample(data, 3)
    logs = stored_logs(data)
    for code in logs:
        last_used(data, code, {"WKFMXJ": days_ago, "QHTKMB3": 999}.get(code, 0))
    out = ringtable(f"prune --yes {options}").out
    assert logs.keys() - stored_logs(data).keys() == (
        {"WKFMXJ", "WKFMXJ2"} if is_removed else set()
    )
    assert ("Removed 0 tables, and 1 gathering." in out) == is_removed


def test_a_backup_holds_the_gatherings(ringtable, data, tmp_path):
    copy_sample(data, 3)
    ringtable(f"backup {DATABASE_NAME}")
    assert stored_logs(tmp_path)["WKFMXJ"] == stored_logs(data)["WKFMXJ"]
