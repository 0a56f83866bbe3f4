"""Parsing the progress file, which holds all that a browser keeps. The page merges its items."""

import json
import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct, to_builtins

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields, describe
from ringtable.core.parsing.text import word
from ringtable.core.refusals import Refusal, RefusalError
from ringtable.studies.files import (
    MAX_QUESTION_BYTES,
    FileContent,
    check_format,
    check_version,
    documents_in,
)
from ringtable.studies.study import Study

FORMAT = "ringtable-progress"
VERSION = 1
_DEEPEST = 20
# About as much as a browser's storage holds.
_MAX_ITEM_CHARACTERS = 5_000_000


class ProgressFile(Struct, frozen=True):
    content: FileContent


class CheckedItem(NamedTuple):
    content: dict[str, object] | None
    """Without its version. None if nothing is left of it."""
    damage: list[str]
    """The place and cause of each part that was left out."""


class ProgressItem(NamedTuple):
    """An item that its game checks part by part. It may also come as a file of its own."""

    name: str
    file_format: str
    version: int
    check: Callable[[list[Fields]], CheckedItem]
    """Joins all the copies of the item that a file holds."""


class BrowserItem(Struct, frozen=True):
    name: str
    json: str
    """As it would lie in local storage."""


class BrowserItems(Struct, frozen=True):
    items: tuple[BrowserItem, ...]
    damaged: int
    """How many parts of items were left out."""
    first_damage: str
    """Its place and cause."""


def progress_file_study(checked: Sequence[ProgressItem]) -> Study:
    run = partial(_open, checked)
    return Study(ProgressFile, BrowserItems, run, searches=True, max_bytes=MAX_QUESTION_BYTES)


def _open(checked: Sequence[ProgressItem], file: ProgressFile) -> BrowserItems:
    try:
        items, copies = _sort_items(documents_in(file.content), checked)
        damage: list[str] = []
        for kind in checked:
            checked_item = kind.check(copies[kind])
            damage += checked_item.damage
            if checked_item.content:
                content = {"version": kind.version, **checked_item.content}
                items.append(BrowserItem(kind.name, json.dumps(to_builtins(content))))
    except MalformedError as error:
        raise RefusalError(Refusal.MALFORMED, str(error)) from error
    return BrowserItems(tuple(items), len(damage), next(iter(damage), ""))


def _sort_items(
    documents: list[Fields], checked: Sequence[ProgressItem]
) -> tuple[list[BrowserItem], dict[ProgressItem, list[Fields]]]:
    """The items that go to the page as they are, and the copies of each that a game checks."""
    by_name = {kind.name: kind for kind in checked}
    by_format: dict[str | None, ProgressItem] = {kind.file_format: kind for kind in checked}
    items: list[BrowserItem] = []
    copies: dict[ProgressItem, list[Fields]] = {kind: [] for kind in checked}
    for document in documents:
        if alone := by_format.get(document.optional("format", word)):
            found: list[tuple[str, object]] = [(alone.name, document)]
        else:
            check_format(document, FORMAT, VERSION)
            found = _items_in(document)
        for name, item in found:
            if name in by_name and isinstance(item, Fields):
                check_version(item, by_name[name].version)
                copies[by_name[name]].append(item)
            else:
                items.append(BrowserItem(name, json.dumps(_plain(item, name, _DEEPEST))))
    if sum(len(item.json) for item in items) > _MAX_ITEM_CHARACTERS:
        raise MalformedError("the file holds more than a browser can keep")
    return items, copies


def _items_in(document: Fields) -> list[tuple[str, object]]:
    groups = [group for group in document.values("items") if isinstance(group, Fields)]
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
        case Fields(pairs):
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
