"""Write the page's TypeScript types from the protocol's JSON Schema."""

import json
import subprocess
from pathlib import Path
from typing import Any

from ringtable.games import GAMES
from ringtable.plugins.schema import json_schema

WEB = Path(__file__).resolve().parent.parent / "web"
OUTPUT = WEB / "src" / "net" / "protocol.gen.ts"
BANNER = "// Generated from the protocol's schema by `make types`. Do not edit."


def typescript_for(schema: dict[str, Any]) -> str:
    """One exported type for each entry of `$defs`, under that entry's name."""
    names = schema["$defs"]
    # The generator names a type after its title, and emits only what the root refers to.
    rooted = {
        "title": "AnyProtocolType",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in names],
        "$defs": {name: {**entry, "title": name} for name, entry in names.items()},
    }
    generator = WEB / "node_modules" / "json-schema-to-typescript" / "dist" / "src" / "cli.js"
    return subprocess.run(
        ["node", generator, "--additionalProperties=false", f"--bannerComment={BANNER}"],
        input=json.dumps(_as_draft_7(rooted)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def _as_draft_7(node: Any) -> Any:
    """The generator misreads newer tuples, and copies a type if its reference has a default."""
    if isinstance(node, list):
        return [_as_draft_7(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    converted = {key: _as_draft_7(value) for key, value in node.items()}
    if "prefixItems" in converted:
        converted["items"] = converted.pop("prefixItems")
    return converted


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(typescript_for(json_schema(GAMES)), encoding="utf-8")
