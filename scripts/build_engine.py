"""Pack the engine that runs Ringtable in a browser: Pyodide, and the Python that it imports.

This runs in the build's own environment, so it has only the standard library and pip.
"""

import gzip
import io
import os
import re
import shutil
import subprocess
import sys
import tomllib
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

LIBRARIES = ("babel", "htpy", "markupsafe", "msgspec")
# Pyodide's own first. MarkupSafe has neither such a wheel nor a pure one, but runs without its C.
_WHEEL_TAGS = (
    *("--python-version", "3.14"),
    *("--platform", "pyemscripten_2026_0_wasm32"),
    *("--platform", "manylinux2014_x86_64"),
)
_UNUSED = re.compile(
    r"""
    ( _pyrepl | argparse | bdb | ctypes | dbm | doctest | ftplib | http | imaplib | mailbox
    | multiprocessing | optparse | pdb | pickletools | pydoc | smtplib | sqlite3 | tarfile
    | unittest | wsgiref | xml | xmlrpc | _pydatetime | _pydecimal | _pyio
    | encodings/(?!__init__|aliases|ascii|cp437|cp1252|latin_1|utf_)\w+
    | babel/(locale-data|global) | markupsafe/_speedups
    | ringtable/(cli|server|envs|core/(console|rl)|\w+/(cli|env|report))
    | ringtable/store/(?!__init__|interface)\w+
    )[/.]
    | .*(__pycache__|\.dist-info/|\.pyi$)
    """,
    re.VERBOSE,
)
# Python keeps the bytecode of what it imports. Pyodide turns that off, and this on again.
_KEEP_BYTECODE = "import sys; sys.dont_write_bytecode = False"
_COMPILE = """
import { loadPyodide } from "pyodide";
const env = { PYTHONPATH: "/python", PYTHONOPTIMIZE: "2", PYTHONHASHSEED: "0" };
const fsInit = (FS) => {
  FS.mkdir("/python");
  FS.mount(FS.filesystems.NODEFS, { root: process.argv[1] }, "/python");
};
(await loadPyodide({ env, fsInit })).runPython(`
import py_compile, ringtable.offline.start, ringtable.offline.engine, babel.messages.pofile
import encodings.cp437, importlib.resources.readers
for name in "__init__", "aliases", "utf_8":
    py_compile.compile(f"/python/encodings/{name}.py")
`);
"""


def fetch_wheels(root: Path) -> list[Path]:
    """Of the versions in uv.lock, checked against its hashes. They are kept for the next build."""
    locked = tomllib.loads((root / "uv.lock").read_text(encoding="utf-8"))["package"]
    pins = "\n".join(
        " --hash=".join(
            [f"{each['name']}=={each['version']}", *(w["hash"] for w in each["wheels"])]
        )
        for each in locked
        if each["name"] in LIBRARIES
    )
    folder = root / ".tools" / f"wheels-{sha256(f'{pins}{_WHEEL_TAGS}'.encode()).hexdigest()[:8]}"
    if len(list(folder.glob("*.whl"))) < len(LIBRARIES):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "pins.txt").write_text(pins, encoding="utf-8")
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
        download = [sys.executable, "-m", "pip", "download", *options, *_WHEEL_TAGS]
        subprocess.run([*download, "-r", "pins.txt", "--dest", "."], cwd=folder, check=True)
    return sorted(folder.glob("*.whl"))


def precompute(root: Path) -> bytes:
    """The results of the `@precomputed` functions."""
    sources = root / "src"
    modules = [
        ".".join(path.relative_to(sources).with_suffix("").parts)
        for path in sources.rglob("*.py")
        if "\n@precomputed\n" in path.read_text(encoding="utf-8")
    ]
    code = (
        f"import sys, {', '.join(modules)}, ringtable.core.precomputed as results\n"
        "sys.stdout.buffer.write(results.dump_results())"
    )
    return subprocess.check_output([sys.executable, "-B", "-c", code], cwd=sources)


def pack_python(root: Path, web: Path, wheels: list[Path], precomputed: bytes) -> dict[str, bytes]:
    """The archive that Python imports from, and msgspec's compiled C."""
    files = {"ringtable/offline/precomputed.pickle": precomputed}
    for archive in web / "node_modules" / "pyodide" / "python_stdlib.zip", *wheels:
        with ZipFile(archive) as zipped:
            names = [name for name in zipped.namelist() if not _UNUSED.match(name)]
            files |= {name: zipped.read(name) for name in names if not name.endswith("/")}
    for path in (root / "src" / "ringtable").rglob("*"):
        name = path.relative_to(root / "src").as_posix()
        if path.is_file() and not _UNUSED.match(name):
            files[name] = path.read_bytes()
    for name, bytecode in _compile_imported(files, web).items():
        del files[name]
        files[f"{name}c"] = bytecode
    (msgspec,) = [files.pop(name) for name in list(files) if name.endswith(".so")]
    return {"python": _zipped(files), "msgspec": _gzipped(msgspec)}


def pack_wasm(web: Path) -> dict[str, bytes]:
    return {"wasm": _gzipped((web / "node_modules" / "pyodide" / "pyodide.asm.wasm").read_bytes())}


def licences(web: Path, wheels: list[Path]) -> str:
    parts = [(web / "engine-licences.txt").read_text(encoding="utf-8")]
    for wheel in wheels:
        with ZipFile(wheel) as zipped:
            names = [name for name in zipped.namelist() if ".dist-info/licenses/LICENSE" in name]
            (text,) = (zipped.read(name).decode() for name in names)
        parts.append(f"## {' - '.join(wheel.name.split('-')[:2])}\n\n{text}")
    return "\n".join(parts)


def _compile_imported(files: dict[str, bytes], web: Path) -> dict[str, bytes]:
    """The bytecode of each source file that starting the engine imports."""
    with TemporaryDirectory(prefix="ringtable-") as scratch:
        for name, content in (files | {"sitecustomize.py": _KEEP_BYTECODE.encode()}).items():
            path = Path(scratch, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            os.utime(path, (0, 0))  # It goes into the bytecode, which is named by its content.
        node = [shutil.which("node") or "node", "--input-type=module", "--eval", _COMPILE]
        subprocess.run([*node, scratch], cwd=web, check=True)
        return {
            (path.parents[1] / f"{path.name.split('.')[0]}.py").relative_to(scratch).as_posix(): (
                path.read_bytes()
            )
            for path in Path(scratch).rglob("*.pyc")
        }


def _zipped(files: dict[str, bytes]) -> bytes:
    """Compressed as a whole, which is smaller, and leaves Python nothing to inflate."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for name, content in sorted(files.items()):
            zipped.writestr(ZipInfo(name), content)
    return _gzipped(archive.getvalue())


def _gzipped(content: bytes) -> bytes:
    """The page inflates it itself, since many file servers compress nothing."""
    return gzip.compress(content, compresslevel=6, mtime=0)
