import pytest

from tests.perils.town import Town


@pytest.fixture
def town(gm):
    return Town(gm)
