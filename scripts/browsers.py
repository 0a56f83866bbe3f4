"""Find WebKit and Firefox for tests/engines. Run as a script, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

_CONDA_PREFIX = Path(__file__).resolve().parents[1] / ".tools" / "geckodriver"


class ProgramNotFoundError(RuntimeError):
    pass


@dataclass(frozen=True)
class Program:
    name: str
    commands: tuple[str, ...]
    installers: tuple[tuple[str, ...], ...]
    remedy: str
    # Being there is not always enough: Ubuntu has stubs that only name a snap.
    trial: str | None = None

    def found(self) -> str | None:
        return next(filter(self._starts, filter(None, map(shutil.which, self.commands))), None)

    def _starts(self, path: str) -> bool:
        if self.trial is None:
            return True
        return subprocess.run([path, self.trial], capture_output=True, check=False).returncode == 0

    def path(self) -> str:
        if path := self.found():
            return path
        raise ProgramNotFoundError(f"tests/engines needs {self.name}. {self.remedy}")


def _apt(*packages: str) -> tuple[str, ...]:
    return ("apt-get", "-qq", "--yes", "--no-install-recommends", "install", *packages)


def _conda(tool: str) -> tuple[str, ...]:
    source = ("--override-channels", "--channel", "conda-forge")
    return (tool, "create", "--yes", "--prefix", str(_CONDA_PREFIX), *source, "geckodriver")


XVFB = Program("Xvfb", ("Xvfb",), (_apt("xvfb"),), "On Debian or Ubuntu: `apt install xvfb`.")
WEBKIT_DRIVER = Program(
    "WebKitGTK and its driver",
    ("WebKitWebDriver",),
    # Without GStreamer's plugins, the first sound ends WebKit's process.
    (_apt("webkit2gtk-driver", "gstreamer1.0-plugins-good"),),
    "It runs on Linux only. On Debian or Ubuntu: "
    "`apt install webkit2gtk-driver gstreamer1.0-plugins-good`.",
)
FIREFOX = Program(
    "Firefox",
    ("firefox-esr", "firefox"),
    (_apt("firefox-esr"),),
    "On Debian: `apt install firefox-esr`. Elsewhere, put Mozilla's own build on PATH.",
    trial="--version",
)
GECKODRIVER = Program(
    "geckodriver",
    ("geckodriver", str(_CONDA_PREFIX / "bin" / "geckodriver")),
    tuple(map(_conda, ("micromamba", "mamba", "conda"))),
    "Put it on PATH, from https://github.com/mozilla/geckodriver/releases or with "
    "`cargo install geckodriver`, or install micromamba and try again.",
    trial="--version",
)


def _run(installer: tuple[str, ...]) -> None:
    commands = [installer]
    if installer[0] == "apt-get":
        as_root = () if os.geteuid() == 0 else ("sudo",)
        quietly = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive")
        commands = [(*quietly, "apt-get", "-qq", "update"), (*quietly, *installer)]
    for command in commands:
        if shutil.which(command[0]):
            print("Running:", *command, flush=True)
            subprocess.run(command, check=False)


def find_or_install(program: Program) -> str:
    for installer in program.installers:
        if shutil.which(installer[0]) and not program.found():
            _run(installer)
    return program.path()


if __name__ == "__main__":
    try:
        for program in (XVFB, WEBKIT_DRIVER, FIREFOX, GECKODRIVER):
            print(f"{program.name}:", find_or_install(program))
    except ProgramNotFoundError as error:
        sys.exit(str(error))
