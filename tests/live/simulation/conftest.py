import pytest

from ringtable.tables.advisor import Advice


@pytest.fixture
def no_long_searches(monkeypatch):
    monkeypatch.setattr("ringtable.fringers.table.analysis.HURRIED_PAR_NODES", 1)
    monkeypatch.setattr(
        "ringtable.fringers.table.advisor.FringersAdvisor.step", lambda *_: Advice()
    )
