"""A table as the fold of its events: seats, host, and a driver per game. No sockets, no SQL."""
