"""Reading the file that carries all that a browser keeps. The page checks each item, and merges."""

import json
import math

from msgspec import Struct, to_builtins

from ringtable.reading.errors import MalformedError
from ringtable.reading.members import Members, describe
from ringtable.reading.typed import word
from ringtable.studies.carousel import progress as stars
from ringtable.studies.files import check_format, check_version, documents_in
from ringtable.tables.base import Refusal, RefusalError

FORMAT = "ringtable-progress"
VERSION = 1
_STARS_ITEM = "path"
_DEEPEST = 20
# About as much as a browser's storage holds.
_MAX_ITEM_LETTERS = 5_000_000


class BrowserItem(Struct, frozen=True):
    name: str
    json: str
    """As it would lie in local storage."""


class BrowserItems(Struct, frozen=True):
    items: tuple[BrowserItem, ...]
    damaged: int
    """How many children, animals and results were left out of the path's stars."""
    first_damage: str
    """Its place and cause."""


def open_browser_file(file: stars.ProgressFile) -> BrowserItems:
    """A file of the path's stars alone is read too."""
    try:
        return _read(file.content)
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error


def _read(content: bytes) -> BrowserItems:
    items: list[BrowserItem] = []
    with_stars: list[Members] = []
    for document in documents_in(content):
        if document.optional("format", word) == stars.FORMAT:
            check_version(document, stars.VERSION)
            with_stars.append(document)
            continue
        check_format(document, FORMAT, VERSION)
        for name, item in _items_in(document):
            if name == _STARS_ITEM and isinstance(item, Members):
                check_version(item, stars.VERSION)
                with_stars.append(item)
            else:
                items.append(BrowserItem(name, json.dumps(_plain(item, name, _DEEPEST))))
    if sum(len(item.json) for item in items) > _MAX_ITEM_LETTERS:
        raise MalformedError("the file holds more than a browser can keep")
    opened = stars.read_children(with_stars)
    if opened.children:
        item = {"version": stars.VERSION, "children": to_builtins(opened.children)}
        items.append(BrowserItem(_STARS_ITEM, json.dumps(item)))
    return BrowserItems(tuple(items), opened.damaged, opened.first_damage)


def _items_in(document: Members) -> list[tuple[str, object]]:
    groups = [group for group in document.values("items") if isinstance(group, Members)]
    if not groups:
        raise MalformedError('"items" must be an object in { }')
    pairs = [(word(name), item) for group in groups for name, item in group.pairs]
    if odd := [name for name, _ in pairs if not name.isprintable()]:
        raise MalformedError(f"{describe(odd[0])} is not the name of an item")
    return pairs


def _plain(value: object, item: str, depth: int) -> object:
    if depth == 0:
        raise MalformedError(f"{describe(item)} is nested too deeply")
    match value:
        case Members(pairs):
            fields: dict[str, object] = {}
            for key, part in pairs:
                read = _plain(part, item, depth - 1)
                if fields.setdefault(key, read) != read:
                    raise MalformedError(
                        f"{describe(item)} has {describe(key)} twice, with different values"
                    )
            return fields
        case list():
            return [_plain(part, item, depth - 1) for part in value]
        case float() if not math.isfinite(value):
            return None
        case _:
            return value
