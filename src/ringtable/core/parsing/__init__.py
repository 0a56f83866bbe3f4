"""Parsing what people type and what their editors save, whatever the game."""
