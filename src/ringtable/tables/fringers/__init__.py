"""Fringers at a table."""
