"""Fringers and the Ring Game: engines, tables and a server for phones.

The library is what `ringtable.fringers`, `ringtable.carousel` and `ringtable.envs` list in
`__all__`. Everything else is internal, and may change in any release.
"""
