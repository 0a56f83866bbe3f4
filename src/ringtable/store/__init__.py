"""Durable event logs, one per table. The store does not look inside an entry."""
