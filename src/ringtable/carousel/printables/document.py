"""Sheets that fit both A4 and Letter, bound into a file that needs nothing else."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple, TypeVar

from ringtable.carousel.printables.words import Words
from ringtable.core.html.drawing import bunting
from ringtable.core.html.markup import Content, Markup, tag
from ringtable.core.html.typeface import with_typeface

_T = TypeVar("_T")
_ASSETS = files("ringtable.carousel.printables") / "assets"


class Sheet(NamedTuple):
    title: str
    body: Content
    beside_title: Content = None


def paginated(items: Sequence[_T], per_sheet: int) -> list[Sequence[_T]]:
    return [items[first : first + per_sheet] for first in range(0, len(items), per_sheet)]


def bind(sheets: Sequence[Sheet], words: Words, note: str = "") -> bytes:
    """The file, named after its first sheet. `note` is at the foot of each."""
    head = tag(
        "head",
        Markup('<meta charset="utf-8"><meta name="viewport" content="width=780">'),
        tag("title", sheets[0].title),
        tag("style", Markup(_style())),
    )
    pages = [
        _page(sheet, (words("sheet.credit"), note, words("sheet.page", page=page, of=len(sheets))))
        for page, sheet in enumerate(sheets, 1)
    ]
    body = tag("body", Markup(_text_of("figures.svg")), tag("main", pages))
    return f"<!doctype html>\n{tag('html', head, body, lang=words.language).source}\n".encode()


def content_policy() -> str:
    """All that a browser must allow for a document: its own style and typeface."""
    digest = b64encode(sha256(_style().encode()).digest()).decode()
    return f"default-src 'none'; style-src 'sha256-{digest}'; font-src data:"


def _page(sheet: Sheet, footnotes: Sequence[str]) -> Markup:
    return tag(
        "section.sheet",
        tag("header", bunting(), tag("h1", sheet.title), sheet.beside_title),
        tag("div.body", sheet.body),
        tag("footer", (tag("span", note) for note in footnotes)),
    )


@cache
def _style() -> str:
    return with_typeface(_text_of("paper.css"))


def _text_of(asset: str) -> str:
    return (_ASSETS / asset).read_text(encoding="utf-8")
