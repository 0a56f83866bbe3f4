"""The public surface is written down in surface.txt. Lines may be added, but never changed."""

import inspect
import re
import subprocess
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib.resources import files
from pathlib import Path

from ringtable import carousel, fringers
from tests.support.paths import ROOT

HERE = Path(__file__).parent
HOOKS = ("__str__", "_repr_svg_")


def signature(function):
    """Without the modules that types come from, since those are internal."""
    return re.sub(r"\b(?:[a-z_]+\.)+(?=[A-Za-z])", "", str(inspect.signature(function)))


def members(kind):
    if issubclass(kind, Enum):
        yield from (f"{member.name} = {member.value!r}" for member in kind)
    stored = (
        [field.name for field in fields(kind)]
        if is_dataclass(kind)
        else getattr(kind, "_fields", ())
    )
    for name in sorted(vars(kind)):
        member = getattr(kind, name, None)
        if name in stored or isinstance(member, Enum):
            continue
        if name in HOOKS and inspect.isfunction(member):
            yield name
        elif not name.startswith("_"):
            yield name + signature(member) if callable(member) else name


def surface(package):
    for name in package.__all__:
        thing, path = getattr(package, name), f"{package.__name__.split('.')[-1]}.{name}"
        if inspect.isfunction(thing):
            yield path + signature(thing)
        elif not inspect.isclass(thing):
            yield f"{path} = {' | '.join(kind.__name__ for kind in thing.__args__)}"
        else:
            made = (
                signature(thing).removesuffix(" -> None")
                if is_dataclass(thing) or issubclass(thing, tuple)
                else ""
            )
            yield f"class {path}{made}: {thing.__base__.__name__}"
            yield from (f"    {member}" for member in members(thing))


def test_the_surface_is_as_written_down():
    written = (HERE / "surface.txt").read_text(encoding="utf-8").splitlines()
    assert [*surface(fringers), *surface(carousel)] == written


def test_the_manual_has_every_public_name():
    manual = (ROOT / "docs/reference/library.md").read_text(encoding="utf-8")
    names = {*fringers.__all__, *carousel.__all__}
    assert {name for name in names if not re.search(rf"`{name}\b", manual)} == set()


def test_the_package_is_marked_as_typed():
    assert files("ringtable").joinpath("py.typed").is_file()


def test_the_engines_load_no_server_no_compiler_and_nothing_else_from_outside():
    script = """
import sys
before = set(sys.modules)
from ringtable import carousel, fringers
fringers.solve(fringers.deal(rng=1), nodes=10)
carousel.solve(carousel.Setup(5, 18))
print(*set(sys.modules) - before)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    packages = {name.split(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names == {"ringtable"}
    assert not packages & {"asyncio", "socket", "sqlite3"}
    ours = {name.split(".")[1] for name in loaded if name.startswith("ringtable.")}
    assert ours == {"carousel", "core", "fringers"}
