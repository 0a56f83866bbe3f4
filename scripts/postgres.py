"""Find a PostgreSQL for the tests of several nodes. As a script, it fetches Debian's if need be."""

import os
import sys
from functools import partial
from pathlib import Path

from scripts.programs import TOOLS, apt_unpack, find, provide

SETTING = "RINGTABLE_POSTGRES"
USER = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None
"""It refuses to run as root."""
_UNPACKED = TOOLS / "postgres"
_DEBIANS = "usr/lib/postgresql/*/bin/postgres"


def find_postgres() -> Path:
    """The folder of its programs."""
    path = find(
        (*Path("/").glob(_DEBIANS), "postgres", *_UNPACKED.glob(_DEBIANS)),
        "The tests of several nodes need PostgreSQL, and none was found that starts. Install it, "
        f"as with `apt install postgresql` or `brew install postgresql`, or set {SETTING} to the "
        "path of `postgres`.",
        setting=SETTING,
        user=USER,
    )
    return Path(path).resolve().parent


if __name__ == "__main__":
    provide(find_postgres, partial(apt_unpack, "?name(^postgresql-[0-9]+$)", _UNPACKED))
