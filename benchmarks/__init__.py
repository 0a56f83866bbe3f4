"""Measurements of speed and strength. `make bench` runs them."""
