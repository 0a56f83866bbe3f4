"""Find a PostgreSQL for the tests of several nodes. As a script, it fetches Debian's if need be."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from scripts.debian import unpack

SETTING = "RINGTABLE_POSTGRES"
USER = "nobody" if sys.platform != "win32" and os.geteuid() == 0 else None
"""It refuses to run as root."""
_UNPACKED = Path(__file__).resolve().parents[1] / ".tools" / "postgres"
_DEBIANS = "usr/lib/postgresql/*/bin/postgres"


class PostgresNotFoundError(RuntimeError):
    pass


def find_postgres() -> Path:
    """The folder of its programs."""
    usual = [*Path("/").glob(_DEBIANS), "postgres", *_UNPACKED.glob(_DEBIANS)]
    chosen = os.environ.get(SETTING)
    for path in filter(None, map(shutil.which, map(str, [chosen] if chosen else usual))):
        with suppress(PermissionError, subprocess.CalledProcessError):
            subprocess.run([path, "--version"], capture_output=True, check=True, user=USER, cwd="/")
            return Path(path).resolve().parent
    raise PostgresNotFoundError(
        "The tests of several nodes need PostgreSQL, and none was found that starts. Install it, "
        f"as with `apt install postgresql` or `brew install postgresql`, or set {SETTING} to the "
        "path of `postgres`."
    )


def find_or_fetch_postgres() -> Path:
    with suppress(PostgresNotFoundError):
        return find_postgres()
    if shutil.which("apt-get") and not os.environ.get(SETTING):
        unpack("?name(^postgresql-[0-9]+$)", _UNPACKED)
    return find_postgres()


if __name__ == "__main__":
    try:
        print("PostgreSQL:", find_or_fetch_postgres())
    except PostgresNotFoundError as error:
        sys.exit(str(error))
