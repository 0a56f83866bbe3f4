"""Finding a program that the tests need, and installing it if there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

TOOLS = Path(__file__).resolve().parents[1] / ".tools"

Installer: TypeAlias = Callable[[], None]
"""Its failure shows when the program is looked for again."""


class ProgramNotFoundError(RuntimeError):
    pass


def find(
    commands: Iterable[str | Path],
    missing: str,
    *,
    setting: str = "",
    trial: str | None = "--version",
    user: str | None = None,
) -> str:
    """The path of the first that starts, or of the one that the variable `setting` names.

    Being there is not enough: Ubuntu has stubs that name a snap, and a download may lack libraries.
    """
    chosen = os.environ.get(setting)
    paths = filter(None, map(shutil.which, map(str, [chosen] if chosen else commands)))
    for path in map(os.path.abspath, paths):
        with suppress(PermissionError, subprocess.CalledProcessError):
            if trial:
                subprocess.run([path, trial], capture_output=True, check=True, user=user, cwd="/")
            return path
    if chosen:  # Installing another would not help.
        raise RuntimeError(f"{setting} is {chosen!r}, which is no program that starts.")
    raise ProgramNotFoundError(missing)


def provide(look: Callable[[], object], *installers: Installer) -> None:
    """For a script: install until the program is found and print its path, or exit."""
    try:
        for install in installers:
            with suppress(ProgramNotFoundError):
                return print(look())
            install()
        return print(look())
    except RuntimeError as error:
        sys.exit(str(error))


def run(*command: str | Path, cwd: str | None = None) -> None:
    """Unless this machine lacks the tool. Standard output is kept for the program's path."""
    if shutil.which(command[0]):
        print("Running:", *command, file=sys.stderr, flush=True)
        subprocess.run(command, cwd=cwd, stdout=sys.stderr, check=False)


def conda_create(tool: str, prefix: Path, package: str) -> None:
    source = ("--override-channels", "--channel", "conda-forge")
    run(tool, "create", "--quiet", "--yes", "--prefix", prefix, *source, package)


def apt_install(*packages: str) -> None:
    if shutil.which("apt-get"):
        as_root = () if os.geteuid() == 0 else ("sudo",)
        apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes")
        run(*apt, "update")
        run(*apt, "--no-install-recommends", "install", *packages)


def apt_unpack(pattern: str, folder: Path) -> None:
    """Debian's build of a server, which installing would start."""
    if not shutil.which("apt-get"):
        return
    if os.geteuid() == 0:
        run("apt-get", "-qq", "update")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as downloads:
        run("apt-get", "-qq", "download", pattern, cwd=downloads)
        for package in Path(downloads).glob("*.deb"):
            run("dpkg-deb", "--extract", package, folder)
