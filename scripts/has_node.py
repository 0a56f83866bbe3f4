"""Exit with 0 if the Node on PATH can build and check the page, and with 1 if not."""

import re
import shutil
import subprocess
import sys


def has_usable_node() -> bool:
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        return False
    printed = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    version = tuple(int(number) for number in re.findall(r"\d+", printed.stdout))
    # What Vite asks for: "engines" in web/package.json.
    return (20, 19) <= version < (21,) or version >= (22, 12)


if __name__ == "__main__":
    sys.exit(not has_usable_node())
