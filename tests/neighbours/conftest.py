import pytest


@pytest.fixture
def pair(gm):
    """Founds Avalon and Brigand with a shared border. As backdrops, they have no upkeep or income."""

    def found(avalon=None, brigand=None):
        for id, land, stats in (("avalon", (2, 2), avalon), ("brigand", (2, 3), brigand)):
            gm.kingdom(id, [land], **stats or {})
            gm.do("editKingdom", kingdom=id, backdrop=True)

    return found
