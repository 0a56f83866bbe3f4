"""What a game plugs into the platform, and what the platform builds from a list of games."""
