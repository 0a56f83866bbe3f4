"""Processes for searches, so that the event loop never runs one."""
