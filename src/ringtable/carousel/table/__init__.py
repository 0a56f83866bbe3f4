"""The Ring Game at a table."""
