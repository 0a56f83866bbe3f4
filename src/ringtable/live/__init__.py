"""Tables and gatherings in memory: judge, store, tell the clients, and run the bots."""
