"""Fringers and the Ring Game: engines, tables and a server for phones."""
