"""Find an nginx for the proxy tests. Run as a script, it fetches Debian's if there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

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


def _unpack_debians() -> None:
    """Not installed, because that would start a web server on this machine."""
    print("Unpacking nginx into", _UNPACKED, flush=True)
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "-qq", "update"], check=False)
    _UNPACKED.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "-qq", "download", "nginx"], cwd=folder, check=False)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, _UNPACKED], check=False)


def find_or_fetch_nginx() -> str:
    with suppress(NginxNotFoundError):
        return find_nginx()
    if shutil.which("apt-get") and not os.environ.get(SETTING):
        _unpack_debians()
    return find_nginx()


if __name__ == "__main__":
    try:
        print("nginx:", find_or_fetch_nginx())
    except NginxNotFoundError as error:
        sys.exit(str(error))
