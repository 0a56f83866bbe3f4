"""One sender's latest command ids. In one string, a thousand are cheap to keep and copy."""

_REMEMBERED_CHARACTERS = 16_000


def with_id(ids: str, command_id: str) -> str:
    return (ids + _line(command_id))[-_REMEMBERED_CHARACTERS:]


def is_among(ids: str, command_id: str) -> bool:
    return _line(command_id) in ids


def _line(command_id: str) -> str:
    """Quoted, so that no id is found inside another."""
    return f"\n{command_id!a}"
