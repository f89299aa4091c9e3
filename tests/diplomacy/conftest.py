import pytest

from tests.diplomacy.court import Court


@pytest.fixture
def court(gm):
    return Court(gm)
