"""The Ring Game as a PettingZoo environment."""
