"""Opens the store that holds a data folder's games."""

from pathlib import Path

from ringtable.store.interface import Access, Store
from ringtable.store.sqlite.store import SqliteStore


def open_store(folder: Path, access: Access = "create") -> Store:
    """Raises StoreError. The caller closes it."""
    return SqliteStore(folder, access)
