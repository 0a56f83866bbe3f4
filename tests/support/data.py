"""A data folder, seen from outside the server."""

import asyncio
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing

from ringtable.store.opening import open_store
from ringtable.store.sqlite.folder import DATABASE_NAME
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
    store = open_store(folder, "read")
    try:
        asyncio.run(store.back_up(target))
    finally:
        asyncio.run(store.close())


def copy_sample(folder, format_number=1):
    return shutil.copyfile(SAMPLES / f"database-{format_number}.sqlite3", folder / DATABASE_NAME)


def last_used(folder, code, days_ago):
    seconds = f"strftime('%s', 'now', '-{days_ago} days')"
    table = "(SELECT id FROM tables WHERE code = ?)"
    sql(folder, f"UPDATE entries SET stored_at = {seconds} WHERE table_id = {table}", code)
