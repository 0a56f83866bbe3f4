import os
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from benchmarks.damage import enlarge
from ringtable.store.interface import StoreError
from ringtable.store.sqlite import schema
from ringtable.store.sqlite.folder import DATABASE_NAME, reading, writing
from tests.support.data import back_up, copy_sample, sql, stored_logs

NOBODY = 65534
EXTRA = 3  # The level of `synchronous` that flushes the folder too.


def open_and_close(folder):
    with writing(folder):
        pass


def refused_untouched(folder, complaint):
    def contents():
        names = (DATABASE_NAME, f"{DATABASE_NAME}-wal")
        return {name: (folder / name).read_bytes() for name in names if (folder / name).exists()}

    before = contents()
    with pytest.raises(StoreError, match=complaint):
        open_and_close(folder)
    assert contents() == before


def add_a_column(database):
    database.execute("ALTER TABLE tables ADD COLUMN title TEXT DEFAULT 'untitled'")


def rename_an_event(database):
    database.execute("UPDATE entries SET entry = CAST(replace(entry, 'joined', 'came') AS BLOB)")


def test_later_formats_are_reached_step_by_step_and_once(tmp_path, monkeypatch):
    copy_sample(tmp_path)
    open_and_close(tmp_path)
    logs = stored_logs(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, add_a_column, rename_an_event))
    for _ in range(2):
        open_and_close(tmp_path)
        assert sql(tmp_path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert sql(tmp_path, "SELECT DISTINCT title FROM tables") == [("untitled",)]
    assert stored_logs(tmp_path) == {
        code: [entry.replace(b"joined", b"came") for entry in log] for code, log in logs.items()
    }


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    def run_out_of_space(database):
        raise sqlite3.OperationalError("database or disk is full")

    copy_sample(tmp_path)
    steps = (*schema.MIGRATIONS, add_a_column, rename_an_event, run_out_of_space)
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    refused_untouched(tmp_path, "disk is full")


def test_opening_does_no_more_work_on_a_larger_database(tmp_path, monkeypatch):
    steps = Counter()

    class Counted(sqlite3.Connection):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            self.set_progress_handler(lambda: steps.update([folder.name]), 1)

    for copies in 1, 20:
        (folder := tmp_path / str(copies)).mkdir()
        enlarge(copy_sample(folder), copies)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Counted))
            for _ in "migrating", "again":
                open_and_close(folder)
    assert steps["1"] == steps["20"] > 0


def test_a_newer_database_is_refused_untouched(tmp_path):
    copy_sample(tmp_path)
    sql(tmp_path, "PRAGMA user_version = 99")
    refused_untouched(tmp_path, "has format 99.*Upgrade")


def test_so_is_one_that_a_killed_server_left_with_its_wal(tmp_path):
    with closing(sqlite3.connect(copy_sample(tmp_path))) as database:
        database.execute("PRAGMA user_version = 99")
        left_behind = shutil.copytree(tmp_path, tmp_path / "killed")
    refused_untouched(left_behind, "has format 99")


@pytest.mark.parametrize("version", [0, 1, 99, -1])
def test_another_programs_database_is_refused_untouched(tmp_path, version):
    sql(tmp_path, "CREATE TABLE recipes (name TEXT)")
    sql(tmp_path, f"PRAGMA user_version = {version}")
    refused_untouched(tmp_path, "another program")


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"A shopping list, and no database at all.",
        lambda whole: whole[: len(whole) // 2],
        lambda whole: whole.replace(b"stored_at", b"stored_ap"),
    ],
)
def test_a_file_whose_header_or_schema_is_damaged_is_refused_untouched(tmp_path, damage):
    path = copy_sample(tmp_path)
    path.write_bytes(damage(path.read_bytes()))
    refused_untouched(tmp_path, "is damaged.*Restore a backup")


def test_a_file_that_was_left_empty_is_a_fresh_start(tmp_path):
    (tmp_path / DATABASE_NAME).touch()
    open_and_close(tmp_path)
    assert stored_logs(tmp_path) == {}


def test_a_folder_has_one_writer_at_a_time_and_any_readers(tmp_path):
    folder = tmp_path / "games? 100% #1 für uns"
    with writing(folder):
        with pytest.raises(StoreError, match="Another Ringtable is using"):
            open_and_close(folder)
        with reading(folder) as database:
            assert schema.format_of(database) == schema.newest_format()
    open_and_close(folder)
    assert (folder / DATABASE_NAME).exists()


@pytest.mark.parametrize("opened", [reading, writing])
def test_commits_and_checkpoints_go_past_the_drives_cache(tmp_path, opened):
    copy_sample(tmp_path)
    with opened(tmp_path) as database:
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_so_does_a_backup_before_and_after_it_gets_its_name(tmp_path, monkeypatch):
    target, commits = tmp_path / "backup.sqlite3", []

    class Watched(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement.startswith("PRAGMA user_version ="):
                settings = "SELECT * FROM pragma_fullfsync, pragma_synchronous"
                commits.append((target.exists(), *super().execute(settings).fetchone()))
            return super().execute(statement, *values)

    copy_sample(tmp_path)
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Watched))
    back_up(tmp_path, target)
    assert commits[-2:] == [(False, 1, EXTRA), (True, 1, EXTRA)]
    assert {path.name for path in tmp_path.iterdir()} == {DATABASE_NAME, target.name}


def test_a_file_in_the_folders_way_is_explained(tmp_path):
    (tmp_path / "file").write_text("in the way")
    with pytest.raises(StoreError, match="--data"):
        open_and_close(tmp_path / "file" / "data")


@contextmanager
def bound_by_permissions():
    """Root is not."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.not_on("win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("read_only", [".", DATABASE_NAME, "ringtable.lock"])
def test_whatever_is_read_only_is_refused_at_the_start(read_only):
    with bound_by_permissions(), tempfile.TemporaryDirectory() as name:
        open_and_close(folder := Path(name))
        (folder / read_only).chmod(0o555)
        with pytest.raises(StoreError, match=r"See that it is writable.*--data"):
            open_and_close(folder)
