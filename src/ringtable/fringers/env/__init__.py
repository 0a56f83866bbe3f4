"""Fringers as a PettingZoo environment."""
