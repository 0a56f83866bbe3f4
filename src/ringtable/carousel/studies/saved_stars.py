"""Reading a progress file: the stars that children have won in the curriculum."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, describe
from ringtable.core.parsing.text import whole_number, word
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.studies.files import check_format, documents_in
from ringtable.studies.progress_file import CheckedItem, ProgressFile, ProgressItem
from ringtable.tables.names import saved_name

FORMAT = "ringtable-path"
VERSION = 1
# About as much as a browser's storage holds.
MAX_CHILDREN = 2_000
MAX_RESULTS = 100_000
_STARS = range(1, 4)
_ANIMALS = range(MAX_CHILDREN)
_PUZZLE = re.compile(r"[\w-]{1,40}")


class ChildProgress(Struct, frozen=True):
    name: str
    animal: int
    stars: dict[str, int]
    """By puzzle id. Unknown ids are kept: another version's curriculum may have them."""


class OpenedProgress(Struct, frozen=True):
    children: tuple[ChildProgress, ...]
    damaged: int
    """How many children, animals and results were left out."""
    first_damage: str
    """Where the first of them is, and what is wrong with it."""


def open_progress(file: ProgressFile) -> OpenedProgress:
    try:
        documents = documents_in(file.content)
        for document in documents:
            check_format(document, FORMAT, VERSION)
        children, damage = _read_children(documents)
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    return OpenedProgress(tuple(children), len(damage), next(iter(damage), ""))


def _check(documents: list[Fields]) -> CheckedItem:
    children, damage = _read_children(documents)
    return CheckedItem({"children": children} if children else None, damage)


STARS_ITEM = ProgressItem("path", FORMAT, VERSION, _check)


def _read_children(documents: list[Fields]) -> tuple[list[ChildProgress], list[str]]:
    children: list[ChildProgress] = []
    damage: list[str] = []
    for number, entry in enumerate(_entries(documents), 1):
        faults: list[str] = []
        try:
            children.append(_child(entry, faults))
        except MalformedError as error:
            faults.append(str(error))
        damage += [f"child {number}: {fault}" for fault in faults]
    return children, damage


def _entries(documents: list[Fields]) -> list[object]:
    entries = [entry for document in documents for entry in _children(document)]
    if len(entries) > MAX_CHILDREN:
        raise MalformedError(f"the file has more than {MAX_CHILDREN:,} children")
    if sum(1 for entry in entries for _ in _results(entry)) > MAX_RESULTS:
        raise MalformedError(f"the file has more than {MAX_RESULTS:,} results")
    return entries


def _children(document: Fields) -> list[object]:
    lists = document.values("children")
    if not lists or not all(isinstance(children, list) for children in lists):
        raise MalformedError('"children" must be a list in [ ]')
    return [child for children in lists if isinstance(children, list) for child in children]


def _child(entry: object, faults: list[str]) -> ChildProgress:
    """Raises only if there is no usable name. Other damage is added to `faults`."""
    if not isinstance(entry, Fields):
        raise MalformedError(f"expected an object, not {describe(entry)}")
    name, animal = entry.required("name", _read_name), 0
    try:
        animal = entry.optional("animal", _read_animal) or 0
    except MalformedError as error:
        faults.append(str(error))
    stars: dict[str, int] = {}
    for written, value in _results(entry):
        puzzle, won = word(written), whole_number(value) or 0
        if not _PUZZLE.fullmatch(puzzle):
            faults.append(f'"stars" must name puzzles, not {describe(written)}')
        elif won not in _STARS:
            faults.append(f"the stars of {puzzle} must be 1, 2 or 3")
        else:
            if stars.get(puzzle, won) != won:
                faults.append(f"{puzzle} is given more than once; the better result is kept")
            stars[puzzle] = max(won, stars.get(puzzle, 0))
    return ChildProgress(name, animal, stars)


def _results(entry: object) -> Iterator[tuple[object, object]]:
    for results in entry.values("stars") if isinstance(entry, Fields) else ():
        yield from results.pairs if isinstance(results, Fields) else [(results, None)]


def _read_name(value: object) -> str:
    if not isinstance(value, str) or not (name := saved_name(value, taken=())):
        raise MalformedError(f'"name" must be a name in quotes, not {describe(value)}')
    return name


def _read_animal(value: object) -> int:
    if (animal := whole_number(value)) is None or animal not in _ANIMALS:
        raise MalformedError('"animal" must be a small whole number')
    return animal
