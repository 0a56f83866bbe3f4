"""The games of one server, and the decoders and catalogues that follow from them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from types import UnionType
from typing import Any, Literal, Self, Union, get_args, get_origin

from msgspec import Struct, defstruct, json, structs

from ringtable.gatherings import classwork
from ringtable.gatherings.events import GatheringEntry
from ringtable.gatherings.protocol import GatheringClientMessage
from ringtable.gatherings.situation import GatheringGame
from ringtable.plugins.plugin import Plugin
from ringtable.studies.progress_file import progress_file_study
from ringtable.tables import messages
from ringtable.tables.commands import RoomCommand
from ringtable.tables.events import Entry, RoomEvent
from ringtable.tables.protocol import ClientMessage, NewTable


class GameSet:
    def __init__(self, *plugins: Plugin) -> None:
        self.plugins = plugins
        self.drivers = {plugin.name: plugin.driver for plugin in plugins}
        self.printables = {
            f"{plugin.name}/{name}": printable
            for plugin in plugins
            for name, printable in plugin.printables.items()
        }
        self.studies = {
            f"{plugin.name}/{name}": study
            for plugin in plugins
            for name, study in plugin.studies.items()
        }
        items = tuple(item for plugin in plugins for item in plugin.progress_items)
        self.studies["browser/progress"] = progress_file_study(items)

        game_events = _union(plugin.events for plugin in plugins)
        self._unions: dict[Any, Any] = {
            messages.GameName: Literal[tuple(self.drivers)],
            messages.GameOptions: _union(plugin.options for plugin in plugins),
            messages.GameOpening: _union(plugin.opening for plugin in plugins),
            messages.GameView: _union(plugin.view for plugin in plugins),
            messages.GameHint: _union(plugin.hint for plugin in plugins),
            messages.PublicEvent: game_events,
        }
        self.gatherings = dict(_gathering_games(plugins))
        if work := next((plugin.classwork for plugin in plugins if plugin.classwork), None):
            self._unions[classwork.GameTask] = work.task_types
            self._unions[classwork.GameAnswer] = work.answer_type
            self._unions[classwork.GameFeedback] = work.feedback_type
        room_events = _union(map(self.wire_type, RoomEvent.__subclasses__()))
        room_commands = _union(map(self.wire_type, RoomCommand.__subclasses__()))
        game_commands = _union(plugin.commands for plugin in plugins)
        self._unions[messages.Event] = room_events | game_events
        self._unions[messages.Command] = room_commands | game_commands

        self.decode_entry = json.Decoder[Entry](self.wire_type(Entry)).decode
        self.decode_message = json.Decoder[ClientMessage](self.wire_type(ClientMessage)).decode
        self.decode_new_table = json.Decoder[NewTable](self.wire_type(NewTable)).decode
        self.decode_gathering_entry = json.Decoder[GatheringEntry](
            self.wire_type(GatheringEntry)
        ).decode
        self.decode_gathering_message = json.Decoder[GatheringClientMessage](
            self.wire_type(GatheringClientMessage)
        ).decode

    def __reduce__(self) -> tuple[type[Self], tuple[Plugin, ...]]:
        """Decoders cannot be pickled, so a worker process builds its own."""
        return type(self), self.plugins

    def wire_type(self, kind: Any) -> Any:
        """The type with each base class of `tables.messages` replaced by these games' classes.

        A struct that holds such a base class becomes a subclass of the same name.
        """
        if kind in self._unions:
            return self._unions[kind]
        if get_origin(kind) in (Union, UnionType):
            return _union(map(self.wire_type, get_args(kind)))
        if get_origin(kind) is tuple:
            return tuple.__class_getitem__(tuple(map(self.wire_type, get_args(kind))))
        if isinstance(kind, type) and issubclass(kind, Struct):
            fields = [(f, self.wire_type(f.type)) for f in structs.fields(kind)]
            if changed := [(f.name, new, f.default) for f, new in fields if new != f.type]:
                return self._unions.setdefault(
                    kind, defstruct(kind.__name__, changed, bases=(kind,))
                )
        return kind


def _gathering_games(plugins: Sequence[Plugin]) -> Iterator[tuple[str, GatheringGame]]:
    """For each kind of gathering. The first plug-in comes last, and so wins in a dict."""
    for plugin in reversed(plugins):
        if plugin.classwork:
            yield "class", GatheringGame(plugin.driver, plugin.classwork)
        if plugin.races:
            yield "party", GatheringGame(plugin.driver)


def _union(kinds: Iterable[Any]) -> Any:
    return reduce(or_, kinds)
