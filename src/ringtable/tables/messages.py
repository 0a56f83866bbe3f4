"""The base classes of commands, events and each game's own data.

A field that names one of them is decoded as the union of its subclasses: see `plugins/game_set.py`.
"""

from typing import Annotated

from msgspec import Meta, Struct

CommandId = Annotated[str, Meta(min_length=1, max_length=40)]


class Tagged(Struct, frozen=True, tag_field="type"):
    """Each subclass spells out its `tag`: its `type` on the wire and in the log, for good."""


class Command(Tagged, frozen=True, kw_only=True):
    """What a client asks of a table. It is always answered, and a resend applies only once."""

    id: CommandId


class Event(Tagged, frozen=True):
    """A fact in a table's log."""


class PublicEvent(Event, frozen=True):
    """A fact without secrets, which clients receive so that they can animate it."""


GameName = Annotated[str, "the name of a game"]


class GameOptions(Struct, frozen=True, tag_field="game"):
    """How a table wants to play. Here and below, a game subclasses it with its name as `tag`."""


class GameOpening(Struct, frozen=True, tag_field="game"):
    """The random facts that a game starts from."""


class GameView(Struct, frozen=True, tag_field="game"):
    """What a client is told about the game under way."""


class GameHint(Struct, frozen=True, tag_field="game"):
    """A good move for whoever asked."""
