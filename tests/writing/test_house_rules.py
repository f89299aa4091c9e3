import pytest

from tests.support.clients import Gm, at, refused


@pytest.fixture(autouse=True)
def avalon(gm):
    gm.kingdom("avalon", [(2, 2)], town="camelot")


def values(client):
    return client.ask("{ rulebook { values } }")["rulebook"]["values"]


def test_a_patch_changes_one_number_in_one_campaign_and_null_resets_it(gm, server):
    gm.do("setHouseRules", patch={"realm": {"baseControlDC": 15}})
    assert gm.figure("avalon", "controlDC") == 16
    assert values(Gm(server.url))["realm"]["baseControlDC"] == 20
    gm.do("setHouseRules", patch={"realm": {"baseControlDC": None}})
    assert values(gm) == values(Gm(server.url))


def test_the_whole_rulebook_is_a_patch_that_changes_nothing(gm):
    before = values(gm)
    gm.do("setHouseRules", patch=before)
    assert values(gm) == before


def test_a_new_building_can_be_built(gm):
    aviary = {"name": "Aviary", "cost": 7, "effects": {"lore": 3}}
    gm.do("setHouseRules", patch={"buildings": {"aviary": aviary}})
    gm.do("build", settlement="camelot", building="Aviary")
    assert gm.sheet("avalon", "treasury vigilance") == {"treasury": 43, "vigilance": 3}


def test_a_new_terrain_has_the_costs_of_hills(gm):
    gm.do("setHouseRules", patch={"terrains": {"tundra": {}}})
    assert values(gm)["terrains"]["tundra"] == values(gm)["terrains"]["hills"]


@pytest.mark.parametrize(
    "patch",
    [
        [],
        {"relm": {}},
        {"realm": {"claimCost": "two"}},
        {"realm": {"claimCost": -1}},
        {"realm": {"claimCost": 1.5}},
        {"realm": {"incomeDivisor": 0}},
        {"checks": {"die": 1000}},
        {"buildings": {"aviary": {"cost": 1}}},
        {"buildings": {"inn": {"effects": {"luck": 1}}}},
        {"improvements": {"Road": {}}},
    ],
)
def test_a_patch_that_does_not_fit_is_refused(gm, patch):
    with refused("INVALID_INPUT"):
        gm.do("setHouseRules", patch=patch)


def test_a_key_in_use_cannot_go(gm):
    gm.do("build", settlement="camelot", building="inn")
    gm.do("improveHex", kingdom="avalon", at=at(2, 2), improvement="farm")
    gm.do("appointLeader", kingdom="avalon", role="heir", name="Ann", modifier=2)
    gm.do("setLaw", kingdom="avalon", law="taxation", level="light")
    for patch in (
        {"terrains": {"plains": None}},
        {"buildings": {"inn": None}},
        {"improvements": {"farm": None}},
        {"leaders": {"heir": None}},
        {"laws": {"taxation": None}},
        {"laws": {"taxation": {"levels": {"light": None}}}},
    ):
        with refused("RULE_VIOLATION", "uses it"):
            gm.do("setHouseRules", patch=patch)
