import pytest

from tests.support.sockets import open_site


@pytest.fixture
async def site(tmp_path, clock):
    async with open_site(tmp_path, clock) as site:
        yield site
