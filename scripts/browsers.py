"""Find WebKit and Firefox for tests/engines. Run as a script, it installs what is missing."""

from functools import partial
from typing import NamedTuple

from scripts.programs import TOOLS, Installer, apt_install, conda_create, find, provide

_CONDA_PREFIX = TOOLS / "geckodriver"


class Program(NamedTuple):
    name: str
    commands: tuple[str, ...]
    installers: list[Installer]
    remedy: str
    trial: str | None = None

    def path(self) -> str:
        missing = f"tests/engines needs {self.name}. {self.remedy}"
        return find(self.commands, missing, trial=self.trial)


XVFB = Program(
    "Xvfb", ("Xvfb",), [partial(apt_install, "xvfb")], "On Debian or Ubuntu: `apt install xvfb`."
)
WEBKIT_DRIVER = Program(
    "WebKitGTK and its driver",
    ("WebKitWebDriver",),
    # Without GStreamer's plugins, the first sound ends WebKit's process.
    [partial(apt_install, "webkit2gtk-driver", "gstreamer1.0-plugins-good")],
    "It runs on Linux only. On Debian or Ubuntu: "
    "`apt install webkit2gtk-driver gstreamer1.0-plugins-good`.",
)
FIREFOX = Program(
    "Firefox",
    ("firefox-esr", "firefox"),
    [partial(apt_install, "firefox-esr")],
    "On Debian: `apt install firefox-esr`. Elsewhere, put Mozilla's own build on PATH.",
    trial="--version",
)
GECKODRIVER = Program(
    "geckodriver",
    ("geckodriver", str(_CONDA_PREFIX / "bin" / "geckodriver")),
    [
        partial(conda_create, tool, _CONDA_PREFIX, "geckodriver")
        for tool in ("micromamba", "mamba", "conda")
    ],
    "Put it on PATH, from https://github.com/mozilla/geckodriver/releases or with "
    "`cargo install geckodriver`, or install micromamba and try again.",
    trial="--version",
)

if __name__ == "__main__":
    for program in XVFB, WEBKIT_DRIVER, FIREFOX, GECKODRIVER:
        provide(program.path, *program.installers)
