import pytest


@pytest.fixture
def long_leases(monkeypatch):
    """So that a node in this process loses one only when the test says so, however slow it is."""
    monkeypatch.setattr("ringtable.store.postgres.lease_statements.LEASE_MS", 600_000)
    monkeypatch.setattr("ringtable.store.postgres.membership.LEASE_MS", 600_000)
    monkeypatch.setattr("ringtable.store.postgres.membership.RENEW_MS", 50)
