"""The store in a data folder, on SQLite."""
