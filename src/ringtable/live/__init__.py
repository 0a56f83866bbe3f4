"""Tables in memory: judge commands, store the events, tell the clients, and run the bots."""
