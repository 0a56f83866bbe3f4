"""Durable event logs, one per table or gathering. The store does not look inside an entry."""
