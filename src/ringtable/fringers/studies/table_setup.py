"""Studies for setting a table up: checking custom cards, and options as a link."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated
from urllib.parse import unquote

import msgspec
from msgspec import Meta, Struct

from ringtable.core.refusals import Refusal, RefusalError, ReplayRefusal
from ringtable.fringers import CardColour, MalformedError, parse_card
from ringtable.fringers.table.options import FringersOptions

LINK_VERSION = 2
_SINCE_VERSION_2 = {"tension", "open_cards"}
_LINK = re.compile(r"(?:^|[&?])(\d{1,6})-([\w-]+)z", re.ASCII)
_MAX_UNPACKED_BYTES = 4096


class WrittenCards(Struct, frozen=True):
    cards: Annotated[tuple[str, ...], Meta(max_length=1000)]


class CardColours(Struct, frozen=True):
    colours: tuple[CardColour | None, ...]
    """None for text that is not a valid card."""


class LinkRequest(Struct, frozen=True):
    options: FringersOptions


class SetupLink(Struct, frozen=True):
    query: str


class LinkedSetup(Struct, frozen=True):
    options: FringersOptions
    shown: FringersOptions
    """As the table's lobby will show them."""


def card_colours(written: WrittenCards) -> CardColours:
    return CardColours(tuple(map(_colour_of, written.cards)))


def _colour_of(text: str) -> CardColour | None:
    try:
        return parse_card(text).colour
    except MalformedError:
        return None


def write_link(request: LinkRequest) -> SetupLink:
    """Packed, so that the address gives no cards away and a checksum shows any damage."""
    usual = msgspec.to_builtins(FringersOptions())
    chosen = msgspec.to_builtins(request.options)
    unusual = {name: value for name, value in chosen.items() if value != usual[name]}
    packed = urlsafe_b64encode(zlib.compress(msgspec.json.encode(unusual), 9))
    # The oldest version that will do, so that older servers open the link if they can.
    version = 2 if _SINCE_VERSION_2 & unusual.keys() else 1
    # The last letter is there because chat programs leave a final "-" or "_" out of a link.
    return SetupLink(f"{version}-{packed.decode().rstrip('=')}z")


def read_link(link: SetupLink) -> LinkedSetup:
    """Whatever surrounds the set-up, such as a full stop or a tracking tag, does not matter."""
    if (match := _LINK.search(unquote(link.query))) is None:
        raise RefusalError(Refusal.MALFORMED, "the link holds no whole set-up")
    if int(match[1]) > LINK_VERSION:
        raise RefusalError(ReplayRefusal.NEWER_FORMAT, f"the link has version {match[1]}")
    try:
        options = msgspec.json.decode(_unpack(match[2]), type=FringersOptions)
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise RefusalError(Refusal.MALFORMED, f"the link is damaged: {error}") from error
    return LinkedSetup(options, options.sealed())


def _unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    text = unpacker.decompress(urlsafe_b64decode(packed + "=="), _MAX_UNPACKED_BYTES)
    if not unpacker.eof:
        raise ValueError("its end is missing")
    return text
