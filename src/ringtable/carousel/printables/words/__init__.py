"""The words on paper: one TOML catalogue a language, beside this file."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files


class Language(StrEnum):
    ENGLISH = "en"
    GERMAN = "de"


class Words:
    """Gives the message at a key such as "kit.title", with its {placeholders} filled in."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, **values: object) -> str:
        return messages(self.language)[key].format(**values)


@cache
def messages(language: Language) -> dict[str, str]:
    sections = tomllib.loads((files(__name__) / f"{language}.toml").read_text(encoding="utf-8"))
    return {
        f"{section}.{name}": message
        for section, entries in sections.items()
        for name, message in entries.items()
    }
