"""Gatherings in memory, and their tables."""
