"""Questions about Fringers."""
