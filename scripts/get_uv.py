"""Install uv as FOLDER/bin/uv, by whichever way to pip this Python has.

This runs before anything else is set up: it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

ADVICE = """Could not install uv, which sets up everything else. Do one of these and try again:
  - if pip reported an error above, check the network connection
  - install pip; on Debian or Ubuntu: sudo apt-get install python3-pip
  - install uv yourself: https://docs.astral.sh/uv/getting-started/installation/"""


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _ways_to_pip(scratch: Path) -> Iterator[list[str]]:
    """Commands that may run pip, the least intrusive first."""
    yield [sys.executable, "-m", "pip"]
    if _succeeds(sys.executable, "-m", "venv", str(scratch)):
        yield [str(scratch / "bin" / "python"), "-m", "pip"]
    # Debian leaves ensurepip out of Python, but has pip as a wheel, which runs as it is.
    # Fetching that package and unpacking it here takes no root and changes nothing.
    if shutil.which("apt-get") and _unpack_debian_package("python3-pip-whl", scratch):
        for wheel in scratch.glob("usr/share/python-wheels/pip-*.whl"):
            yield [sys.executable, str(wheel / "pip")]


def _unpack_debian_package(name: str, folder: Path) -> bool:
    download = ["apt-get", "download", "-qq", name]
    if subprocess.run(download, cwd=folder, check=False).returncode and os.geteuid() == 0:
        # A fresh container has no package lists yet.
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(download, cwd=folder, check=False)
    return any(_succeeds("dpkg", "-x", str(deb), str(folder)) for deb in folder.glob("*.deb"))


def install_uv(folder: str) -> None:
    with TemporaryDirectory() as scratch:
        pip = next((way for way in _ways_to_pip(Path(scratch)) if _succeeds(*way, "-V")), None)
        options = ["--quiet", "--upgrade", "--only-binary=:all:", "--target", folder]
        if pip is None or subprocess.run([*pip, "install", *options, "uv"]).returncode:
            sys.exit(ADVICE)


if __name__ == "__main__":
    install_uv(sys.argv[1])
