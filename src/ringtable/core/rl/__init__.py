"""What the games' PettingZoo environments share. It needs the extra `rl`."""
