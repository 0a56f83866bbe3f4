"""A PostgreSQL URL, with its password kept apart so that no message can show it."""

import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, unquote

from ringtable.store.interface import StoreError

# The password runs to the last @, so it may hold any character as it was typed.
_URL = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^:/?]*)(?::(?P<password>.*))?@)?"
    r"(?P<place>[^@?]*)(?:\?(?P<options>[^@]*))?",
    re.IGNORECASE,
)
_OPTIONS = re.compile(r"\?\w+=")
_PORTS = re.compile(r"(\[[^\]]*\]|[^:,]*)(:\d+)?(,(\[[^\]]*\]|[^:,]*)(:\d+)?)*")
_MISREAD = (
    "A database's URL should look like postgresql://user:password@host:5432/name. "
    "In an option after the ?, write @ as %40 and & as %26."
)


@dataclass(frozen=True, slots=True)
class DatabaseUrl:
    name: str
    """Without password and options."""
    options: str = field(repr=False)
    password: str | None = field(repr=False)

    @classmethod
    def parse(cls, typed: str) -> Self:
        """Raises StoreError, which repeats nothing that was typed."""
        parts = _URL.fullmatch(typed.strip())
        if not parts or not _PORTS.fullmatch(parts["place"].partition("/")[0]):
            raise StoreError(_MISREAD)
        user, password, options = parts["user"], parts["password"], parts["options"] or ""
        if _OPTIONS.search(password or ""):  # The @ may as well be in an option.
            raise StoreError(_MISREAD)
        try:
            parse_qsl(options, strict_parsing=True)
        except ValueError:
            raise StoreError(_MISREAD) from None
        who = f"{user.replace('@', '%40')}@" if user else ""
        name = f"postgresql://{who}{parts['place']}"
        return cls(name, options, unquote(password) if password else None)

    def __str__(self) -> str:
        return self.name
