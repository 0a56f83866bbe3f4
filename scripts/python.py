"""Print the path of a Python of the given version, and install one first if there is none.

It comes from conda-forge where micromamba is on PATH, and else from uv.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_TOOLS = Path(__file__).resolve().parents[1] / ".tools"


class PythonNotFoundError(RuntimeError):
    pass


def find_or_install_python(version: str) -> str:
    uv, prefix = os.environ.get("UV", "uv"), _TOOLS / f"python-{version}"
    conda_forge = ["--override-channels", "--channel", "conda-forge", f"python={version}"]
    installers = [
        ["micromamba", "create", "--quiet", "--yes", "--prefix", str(prefix), *conda_forge],
        [uv, "python", "install", "--no-bin", version],
    ]

    def found() -> str | None:
        command = [uv, "python", "find", "--system", "--no-project", version]
        path = os.pathsep.join([str(prefix / "bin"), os.environ["PATH"]])
        run = subprocess.run(
            command, env=os.environ | {"PATH": path}, capture_output=True, text=True, check=False
        )
        return None if run.returncode else run.stdout.strip()

    for installer in installers:
        if python := found():
            return python
        if shutil.which(installer[0]):
            print("Running:", *installer, file=sys.stderr, flush=True)
            subprocess.run(installer, stdout=sys.stderr, check=False)
    if python := found():
        return python
    raise PythonNotFoundError(
        f"These tests need Python {version}, and none could be installed. Check the network "
        f"connection, or install it yourself and put python{version} on PATH."
    )


if __name__ == "__main__":
    try:
        print(find_or_install_python(sys.argv[1]))
    except PythonNotFoundError as error:
        sys.exit(str(error))
