"""The `ringtable` command: one module per command group."""

from ringtable.cli.app import main

__all__ = ["main"]
