"""The JSON Schema at `api/schema`, from which the page's types are generated too."""

import json
import re
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import msgspec

from ringtable.core.refusals import Refusal
from ringtable.gatherings import protocol as gatherings
from ringtable.gatherings.commands import GatheringRefusal
from ringtable.plugins.game_set import GameSet
from ringtable.studies.study import Study
from ringtable.tables.protocol import ClientMessage, NewTable, ServerMessage

_ROOTS = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "NewTable": NewTable,
    "GatheringClientMessage": gatherings.GatheringClientMessage,
    "GatheringServerMessage": gatherings.GatheringServerMessage,
    "NewGathering": gatherings.NewGathering,
    "PersonalCard": gatherings.PersonalCard,
}


def published_schema(games: GameSet) -> dict[str, Any]:
    """With each type under the name that it was released with."""
    names = {kind: name for plugin in games.plugins for kind, name in plugin.schema_names.items()}
    return _renamed(json_schema(games), names)


def json_schema(games: GameSet) -> dict[str, Any]:
    """The protocol, and `Studies`: each path's question and answer."""
    roots = [games.wire_type(root) for root in _ROOTS.values()]
    standings = [plugin.standing for plugin in games.plugins if plugin.standing]
    schemas, types = msgspec.json.schema_components([*roots, *standings, _catalogue(games.studies)])
    types = {**dict(zip(_ROOTS, schemas, strict=False)), **types}

    refusals: list[type[StrEnum]] = [
        Refusal,
        GatheringRefusal,
        *(kind for plugin in games.plugins for kind in plugin.refusals),
    ]
    types["RefusalReason"] = {"enum": sorted({str(reason) for kind in refusals for reason in kind})}
    reason, null = _reference("RefusalReason"), {"type": "null"}
    types["Refused"]["properties"]["reason"] = reason
    types["RoomView"]["properties"] |= {
        "unplayable": {"anyOf": [reason, null]},
        "standing": {"anyOf": [*schemas[len(roots) : -1], null]},
    }

    return {"$defs": types, "anyOf": [*map(_reference, _ROOTS)]}


def _catalogue(studies: Mapping[str, Study]) -> type:
    paths = {path.title().replace("/", "").replace("-", ""): path for path in studies}
    pairs = [
        (name, msgspec.defstruct(f"{name}Study", [("question", s.question), ("answer", s.answer)]))
        for name, s in zip(paths, studies.values(), strict=True)
    ]
    return msgspec.defstruct("Studies", pairs, rename=paths)


def _renamed(schema: dict[str, Any], names: Mapping[type, str]) -> dict[str, Any]:
    types, renamed = schema["$defs"], {}
    for kind, name in names.items():
        # msgspec puts the module in front where two classes share a name.
        qualified = f"{kind.__module__}.{kind.__name__}"
        key = qualified if qualified in types else kind.__name__
        renamed[key] = name
        types[key]["title"] = name.rpartition(".")[2]
    text = json.dumps({**schema, "$defs": {renamed.get(key, key): types[key] for key in types}})
    return dict(
        json.loads(re.sub(r'(?<="#/\$defs/)[^"]+', lambda m: renamed.get(m[0], m[0]), text))
    )


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}
