"""HTML and SVG as values. Text is escaped unless it is `Markup`."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Markup:
    source: str


Content: TypeAlias = "Markup | str | int | Iterable[Content] | None"


def tag(selector: str, *content: Content, **attributes: str | float) -> Markup:
    """`tag("p.note.small", ...)` has two classes. In attributes' names `_` stands for `-`."""
    name, *classes = selector.split(".")
    if classes:
        attributes["class"] = " ".join(classes)
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return Markup(f"<{name}{written}>{_source(content)}</{name}>")


def number(value: float) -> str:
    """Rounded, so that the last bit of a machine's sine never shows in a file."""
    return f"{round(value, 2) + 0.0:g}"


def _source(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, Markup):
        return content.source
    if isinstance(content, str | int):
        return escape(str(content), quote=False)
    return "".join(map(_source, content))
