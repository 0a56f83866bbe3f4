"""JSON as people and their editors save it: any Unicode encoding, one value after another."""

import codecs
import json
import re
from collections.abc import Generator, Iterator
from typing import Any

from ringtable.core.errors import MalformedError
from ringtable.core.parsing.fields import Fields

MAX_BYTES = 32 * 1024 * 1024
# More than the largest file of the shortest deals has. Each costs about 100 bytes of memory.
_MAX_BRACKETS = 2_000_000

_LINE_END = re.compile(r"\r\n?")
# Joined files have byte-order marks inside, and pasted text has no-break and zero-width spaces.
_ODD_SPACE = re.compile(r"[^\S\n ]|[\ufeff\u200b]")
_NOT_SPACE = re.compile(r"\S")


def _as_ansi(error: Any) -> tuple[str, int]:
    """From its first byte that is not UTF-8, as in Zoë, a file is taken for Windows' "ANSI"."""
    return error.object[error.start :].decode("cp1252", "replace"), len(error.object)


codecs.register_error("ringtable.ansi", _as_ansi)


def read_records(source: bytes | str) -> Iterator[object]:
    """Each top-level value in turn, or its items if it is an array. Objects come as `Fields`."""
    if len(source) > MAX_BYTES:
        raise MalformedError(f"the input is larger than {MAX_BYTES >> 20} MB; split it up")
    text = (
        source
        if isinstance(source, str)
        else source.decode(json.detect_encoding(source), "ringtable.ansi")
    )
    if text.count("[") + text.count("{") > _MAX_BRACKETS:
        raise MalformedError(f"the input has more than {_MAX_BRACKETS:,} lists and objects")
    return _records(_ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))


def _records(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder(object_pairs_hook=Fields)
    try:
        at = _skip_spaces(text, 0)
        while at < len(text):
            if text[at] == "[":
                at = yield from _items(decoder, text, at)
            else:
                value, at = decoder.raw_decode(text, at)
                yield value
            at = _skip_spaces(text, at)
    except json.JSONDecodeError as error:
        raise MalformedError(_explain(error)) from error
    except RecursionError as error:
        raise MalformedError("the JSON is nested too deeply") from error
    except ValueError as error:
        raise MalformedError("a number has too many digits") from error


def _items(decoder: json.JSONDecoder, text: str, opening: int) -> Generator[object, None, int]:
    """Walk an array item by item, so that the caller can tell which one is broken."""
    at = _skip_spaces(text, opening + 1)
    while not text.startswith("]", at):
        value, at = decoder.raw_decode(text, at)
        yield value
        at = _skip_spaces(text, at)
        if text.startswith(",", at):
            at = _skip_spaces(text, at + 1)
        elif not text.startswith("]", at):
            raise json.JSONDecodeError("Expecting ',' or ']'", text, at)
    return at + 1


def _skip_spaces(text: str, at: int) -> int:
    found = _NOT_SPACE.search(text, at)
    return found.start() if found else len(text)


def _explain(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if not rest.strip():
        return "the JSON stops before its closing bracket"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    found = rest[:12].partition("\n")[0] or "\n"
    return (
        f"not valid JSON at line {error.lineno}, column {error.colno}, near {found!r}: "
        f"{cause[0].lower()}{cause[1:]}"
    )
