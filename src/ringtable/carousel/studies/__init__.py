"""The studies of the Ring Game."""
