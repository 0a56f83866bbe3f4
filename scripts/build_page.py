"""Build the page and its engine into the package. Run it by hand to rebuild without installing."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

from scripts import build_engine

STATIC = "src/ringtable/server/static"
_LIST_PLACEHOLDER = "assets/files.json"
_NAMED_BY_CONTENT = re.compile(r".*-[\w-]{8}\.(bin|css|js|woff2)")


def npm(folder: Path, *arguments: str) -> None:
    program = shutil.which("npm")
    if program is None:
        raise RuntimeError("Building the page needs npm: install Node 22.12 or newer.")
    subprocess.run([program, *arguments], cwd=folder, check=True)


def build_page(root: Path, web: Path, install: Callable[[], None] = lambda: None) -> None:
    """`install` fills `web/node_modules`. Steps run side by side, since `make run` waits."""
    static = root / STATIC
    with ThreadPoolExecutor(3) as pool:
        wheels = pool.submit(build_engine.fetch_wheels, root)
        precomputed = pool.submit(build_engine.precompute, root)
        install()
        python = pool.submit(
            build_engine.pack_python, root, web, wheels.result(), precomputed.result()
        )
        npm(web, "run", "build", "--", "--outDir", str(static))
        engine = build_engine.pack_wasm(web) | python.result()
    (static / "precomputed.pickle").write_bytes(precomputed.result())  # For the server.
    typeface = (root / "src/ringtable/core/html/fredoka-licence.txt").read_text(encoding="utf-8")
    with (static / "assets" / "licences.txt").open("a", encoding="utf-8") as licences:
        licences.write(f"\n## Fredoka - 2.001, with Polish letters added (OFL-1.1)\n\n{typeface}")
        licences.write(f"\n{build_engine.licences(web, wheels.result())}")
    names = {part: _add(static, f"engine-{part}", "bin", data) for part, data in engine.items()}
    _list_files(static, names, _page_addresses(web))


def _add(static: Path, stem: str, suffix: str, content: bytes) -> str:
    name = f"assets/{stem}-{sha256(content).hexdigest()[:8]}.{suffix}"
    (static / name).write_bytes(content)
    return name


def _page_addresses(web: Path) -> list[str]:
    """Those that name no table."""
    routes = "".join(path.read_text("utf-8") for path in sorted(web.glob("src/**/routes.ts")))
    return re.findall(r'path: "([^":]+)"', routes)


def _list_files(static: Path, engine: dict[str, str], pages: list[str]) -> None:
    """`web/src/offline/files.ts` reads the list. Its name stands for this whole version."""
    paths = [path for path in sorted((static / "assets").iterdir()) if path.suffix != ".gz"]
    sizes = {f"assets/{path.name}": path.stat().st_size for path in paths}
    lasting = {name: size for name, size in sizes.items() if _NAMED_BY_CONTENT.fullmatch(name)}
    changing = [name for name in sizes if name not in lasting]
    others = b"".join((static / name).read_bytes() for name in ["index.html", *changing])
    listed = {"engine": engine, "lasting": lasting, "changing": changing, "pages": pages}
    content = json.dumps(listed | {"others": sha256(others).hexdigest()})
    name = _add(static, "files", "json", content.encode())
    for path in static / "index.html", static / "sw.js":
        path.write_bytes(path.read_bytes().replace(_LIST_PLACEHOLDER.encode(), name.encode()))


if __name__ == "__main__":
    _root = Path(__file__).resolve().parents[1]
    build_page(_root, _root / "web")
