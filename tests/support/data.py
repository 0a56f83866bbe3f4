"""A data folder, seen from outside the server."""

import asyncio
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing

from ringtable.store.checksums import checksum
from ringtable.store.sqlite.folder import DATABASE_NAME
from ringtable.store.sqlite.upkeep import SqliteUpkeep
from tests.support.paths import SAMPLES


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as database, database:
        return database.execute(query, values).fetchall()


def stored_logs(folder):
    logs = defaultdict(list)
    query = "SELECT code, entry FROM tables JOIN entries ON id = table_id ORDER BY id, seq"
    for code, entry in sql(folder, query):
        logs[code].append(entry)
    return dict(logs)


def back_up(folder, target):
    upkeep = SqliteUpkeep(folder)
    try:
        return asyncio.run(upkeep.back_up(target))
    finally:
        asyncio.run(upkeep.close())


def rewrite_log(folder, code, entries):
    """As if only these had ever been stored, so it is no damage. With none, the log is gone."""
    ((table_id, now),) = sql(folder, "SELECT id, strftime('%s') FROM tables WHERE code = ?", code)
    sql(folder, "DELETE FROM entries WHERE table_id = ?", table_id)
    for seq, entry in enumerate(entries, 1):
        row = table_id, seq, now, entry, checksum(code, seq, entry)
        sql(folder, "INSERT INTO entries VALUES (?, ?, ?, ?, ?)", *row)
    sql(folder, "UPDATE tables SET length = ? WHERE id = ?", len(entries), table_id)
    if not entries:
        for index in "tables", "codes":
            sql(folder, f"DELETE FROM {index} WHERE code = ?", code)


def copy_sample(folder, format_number=1):
    return shutil.copyfile(SAMPLES / f"database-{format_number}.sqlite3", folder / DATABASE_NAME)


def last_used(folder, code, days_ago):
    seconds = f"strftime('%s', 'now', '-{days_ago} days')"
    table = "(SELECT id FROM tables WHERE code = ?)"
    sql(folder, f"UPDATE entries SET stored_at = {seconds} WHERE table_id = {table}", code)
