"""The studies of the Ring Game: requests that need no table."""
