"""Reading a database whose first page, which holds its header and schema, is damaged."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

from ringtable.store.sqlite.folder import DATABASE_NAME, connect
from ringtable.store.sqlite.schema import migrate

_PAGE_SIZES = [2**power for power in range(9, 17)]
_ROOT_KINDS = (b"\x05\x0d", b"\x02\x0a", b"\x02\x0a")
"""The first byte of pages 2 to 4: in every format the roots of `tables`, its index, `entries`."""
_PAGE_COUNT_AT = 28


def copy_with_new_first_page(folder: Path, scratch: Path) -> bool:
    """False if the file does not look like ours. Columns that an older format lacks are NULL."""
    path = folder / DATABASE_NAME
    with path.open("rb") as file:
        start = file.read(4 * _PAGE_SIZES[-1])
    for size in _PAGE_SIZES:
        kinds = start[size : 4 * size : size]
        if len(kinds) == len(_ROOT_KINDS) and all(map(bytes.__contains__, _ROOT_KINDS, kinds)):
            break
    else:
        return False
    with closing(connect(model := scratch / "model", "rwc")) as database:
        database.execute(f"PRAGMA page_size = {size}")
        migrate(database)
        database.execute("DROP TABLE codes")  # Its place depends on when it was made.
    with shutil.copyfile(path, scratch / DATABASE_NAME).open("r+b") as copy:
        copy.write(model.read_bytes()[:size])
        copy.seek(_PAGE_COUNT_AT)
        copy.write(bytes(4))  # SQLite then goes by the file's size.
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path}-wal", scratch / f"{DATABASE_NAME}-wal")
    return True
