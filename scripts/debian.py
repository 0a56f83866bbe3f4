"""Debian's build of a server, unpacked and not installed, since installing would start it."""

import os
import subprocess
import tempfile
from pathlib import Path


def unpack(pattern: str, folder: Path) -> None:
    """The packages that apt's pattern matches. A failure shows when the program is looked for."""
    print("Unpacking into", folder, flush=True)
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "-qq", "update"], check=False)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as downloads:
        subprocess.run(["apt-get", "-qq", "download", pattern], cwd=downloads, check=False)
        for package in Path(downloads).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, folder], check=False)
