"""Print the path of a Python of the given version, and install one first if there is none.

It comes from conda-forge where micromamba is on PATH, and else from uv.
"""

import os
import subprocess
import sys
from functools import partial

from scripts.programs import TOOLS, ProgramNotFoundError, conda_create, provide, run


def provide_python(version: str) -> None:
    uv, prefix = os.environ.get("UV", "uv"), TOOLS / f"python-{version}"

    def find_python() -> str:
        command = [uv, "python", "find", "--system", "--no-project", version]
        path = os.pathsep.join([str(prefix / "bin"), os.environ["PATH"]])
        found = subprocess.run(
            command, env=os.environ | {"PATH": path}, capture_output=True, text=True, check=False
        )
        if found.returncode:
            raise ProgramNotFoundError(
                f"These tests need Python {version}, and none could be installed. Check the "
                f"network connection, or install it yourself and put python{version} on PATH."
            )
        return found.stdout.strip()

    provide(
        find_python,
        partial(conda_create, "micromamba", prefix, f"python={version}"),
        partial(run, uv, "python", "install", "--no-bin", version),
    )


if __name__ == "__main__":
    provide_python(sys.argv[1])
