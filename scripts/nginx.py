"""Find an nginx for the proxy tests. Run as a script, it fetches Debian's if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from scripts.debian import unpack

SETTING = "RINGTABLE_NGINX"
_UNPACKED = Path(__file__).resolve().parents[1] / ".tools" / "nginx"
_COMMANDS = ("nginx", "/usr/sbin/nginx", str(_UNPACKED / "usr" / "sbin" / "nginx"))


class NginxNotFoundError(RuntimeError):
    pass


def find_nginx() -> str:
    chosen = os.environ.get(SETTING)
    for path in filter(None, map(shutil.which, [chosen] if chosen else _COMMANDS)):
        if subprocess.run([path, "-v"], capture_output=True, check=False).returncode == 0:
            return path
    raise NginxNotFoundError(
        "The proxy tests need nginx, and none was found that starts. Install it, as with "
        f"`apt install nginx` or `brew install nginx`, or set {SETTING} to its path."
    )


def find_or_fetch_nginx() -> str:
    with suppress(NginxNotFoundError):
        return find_nginx()
    if shutil.which("apt-get") and not os.environ.get(SETTING):
        unpack("nginx", _UNPACKED)
    return find_nginx()


if __name__ == "__main__":
    try:
        print("nginx:", find_or_fetch_nginx())
    except NginxNotFoundError as error:
        sys.exit(str(error))
