"""Several nodes on PostgreSQL: `python -m benchmarks.cluster`."""
