"""The studies of Fringers: requests that need no table."""
