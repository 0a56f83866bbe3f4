"""The `ringtable` command: serve, the data commands, and each game's own group."""

from ringtable.cli.app import main

__all__ = ["main"]
