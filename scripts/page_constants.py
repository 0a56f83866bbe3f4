"""Write the values that the page shares with the server into its `constants.gen.ts` files.

Unlike the types they are committed, because installing builds the page without importing Ringtable.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from ringtable.core import limits
from ringtable.core.parsing import json_files
from ringtable.games import GAMES
from ringtable.studies import progress_file
from ringtable.tables import codes, protocol

_SOURCES = Path(__file__).resolve().parents[1] / "web" / "src"
_BANNER = "// Generated from the Python source by `make format`. Do not edit.\n"
_PLATFORM = {
    "PROTOCOL_VERSION": protocol.PROTOCOL_VERSION,
    "TABLE_CODE_LENGTHS": codes.TABLE_CODE_LENGTHS,
    "GATHERING_CODE_LENGTH": codes.GATHERING_CODE_LENGTH,
    "DEVICE_ALPHABET": codes.DEVICE_ALPHABET,
    "SEARCH_MS": limits.SEARCH_MS,
    "MAX_NAME_LENGTH": limits.MAX_NAME_LENGTH,
    "MAX_GATHERING_NAME_LENGTH": limits.MAX_GATHERING_NAME_LENGTH,
    "MAX_MEMBERS": limits.MAX_MEMBERS,
    "MAX_CHILDREN_A_DEVICE": limits.MAX_CHILDREN_A_DEVICE,
    "MAX_TEAMS": limits.MAX_TEAMS,
    "GATHERING_DAYS": limits.GATHERING_DAYS,
    "MIN_TOKEN_LENGTH": protocol.MIN_TOKEN_LENGTH,
    "MAX_TOKEN_LENGTH": protocol.MAX_TOKEN_LENGTH,
    "MAX_FILE_BYTES": json_files.MAX_BYTES,
    "PROGRESS_FORMAT": progress_file.FORMAT,
    "PROGRESS_VERSION": progress_file.VERSION,
}


def generated_files() -> Iterator[tuple[Path, str]]:
    folders: dict[str, Mapping[str, object]] = {"net": _PLATFORM}
    folders |= {f"games/{plugin.name}": plugin.page_constants for plugin in GAMES.plugins}
    for folder, values in folders.items():
        lines = (
            f"export const {name} = {json.dumps(value)}{' as const' * isinstance(value, tuple)};\n"
            for name, value in values.items()
        )
        yield _SOURCES / folder / "constants.gen.ts", _BANNER + "".join(lines)


if __name__ == "__main__":
    for path, text in generated_files():
        path.write_text(text, encoding="utf-8")
