"""The WebSockets of tables and gatherings."""
