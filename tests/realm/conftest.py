import pytest


@pytest.fixture
def ruler(gm):
    """The player of Avalon: neutral, with 50 BP, hexes (2, 2) and (2, 3), and Camelot on the first."""
    return gm.player(gm.kingdom("avalon", [(2, 2), (2, 3)], town="camelot"))
