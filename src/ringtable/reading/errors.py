"""Pickles look for the class here."""

from ringtable.core.errors import MalformedError

__all__ = ["MalformedError"]
