"""Many tables at once: `python -m benchmarks.load`."""
