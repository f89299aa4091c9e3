import pytest

from tests.support.clients import at


def primaries(gm):
    return tuple(gm.sheet("avalon", "economy loyalty stability").values())


def build(gm, *buildings):
    for building in buildings:
        gm.do("build", settlement="camelot", building=building, free=True)


def test_a_new_kingdom_has_50_bp_and_nothing_else(gm):
    sheet = gm.sheet(
        gm.kingdom("avalon"), "treasury size controlDC unrest population upkeep leaders { role }"
    )
    assert list(sheet.values()) == [50, 0, 20, 0, 0, 0, []]


@pytest.mark.parametrize(
    ("alignment", "economy_loyalty_stability"),
    [
        ("CHAOTIC_GOOD", (0, 4, 0)),
        ("NEUTRAL", (0, 0, 4)),
        ("LAWFUL_EVIL", (4, 0, 0)),
        ("LAWFUL_GOOD", (2, 2, 0)),
        ("NEUTRAL_EVIL", (2, 0, 2)),
        ("CHAOTIC_NEUTRAL", (0, 2, 2)),
    ],
)
def test_each_axis_of_alignment_adds_2(gm, alignment, economy_loyalty_stability):
    gm.kingdom("avalon", alignment=alignment)
    assert primaries(gm) == economy_loyalty_stability


def test_population_is_250_a_hex_and_25_a_point_of_buildings_and_upkeep_a_250th_of_it(gm, ruler):
    build(gm, "castle", "library")  # Defense 8, Economy 3, Loyalty 3, Stability 2.
    gm.do("improveHex", kingdom="avalon", at=at(2, 3), improvement="watchtower")
    assert gm.sheet("avalon", "population upkeep") == {"population": 2 * 250 + 16 * 25, "upkeep": 3}


def test_buildings_never_lower_the_population(gm, ruler):
    gm.do("setHouseRules", patch={"buildings": {"dump": {"effects": {"LOYALTY": -9}}}})
    build(gm, "dump")
    assert gm.figure("avalon", "population") == 500


def test_upkeep_below_size_is_self_sufficient_and_never_below_0(gm, ruler):
    assert gm.sheet("avalon", "upkeep selfSufficient") == {"upkeep": 2, "selfSufficient": False}
    for row in (2, 3):
        ruler.do("improveHex", kingdom="avalon", at=at(2, row), improvement="farm")
    assert gm.sheet("avalon", "upkeep selfSufficient") == {"upkeep": 0, "selfSufficient": True}
    assert gm.sheet("avalon", "explain(stat: UPKEEP) { source amount }")["explain"] == [
        {"source": "Population", "amount": 2},
        {"source": "Farm x2", "amount": -4},
        {"source": "Never below 0", "amount": 2},
    ]


def test_secondary_attributes_are_pairs_and_may_be_negative(gm, ruler):
    build(gm, "monastery", "observatory", "tannery", "black market")
    assert gm.sheet("avalon", "vigilance opulence debauchery") == {
        "vigilance": 4,
        "opulence": -1,
        "debauchery": 4,
    }


def test_wealth_is_a_500th_of_base_value(gm, ruler):
    build(gm, "bank", "inn")
    gm.do("addModifier", kingdom="avalon", stat="BASE_VALUE", amount=999, reason="A fair")
    assert gm.sheet("avalon", "baseValue wealth") == {"baseValue": 3499, "wealth": 6}


def test_a_hexs_defense_is_its_settlement_and_its_improvements(gm, ruler):
    build(gm, "barracks", "moat")
    ruler.do("improveHex", kingdom="avalon", at=at(2, 2), improvement="fort")
    assert ruler.sheet("avalon", "capital { defense } territory { defense }") == {
        "capital": {"defense": 3},
        "territory": [{"defense": 7}, {"defense": 0}],
    }


def test_unrest_leaves_the_attributes_alone(gm, ruler):
    gm.do("editKingdom", kingdom="avalon", unrest=7)
    assert primaries(gm) == (0, 0, 4)


def test_the_largest_inputs_leave_a_campaign_readable(gm, ruler):
    gm.do("setHouseRules", patch={"buildings": {"bank": {"defense": 10**6, "effects": {"ECONOMY": 10**6}}}})
    gm.do("build", settlement="camelot", building="bank", count=10_000, free=True)
    gm.do("editKingdom", kingdom="avalon", treasury=10**9)
    gm.end_month(times=2)
    sheet = ruler.sheet("avalon", "economy population capital { defense } forecast { expectedIncome }")
    assert (sheet["economy"], sheet["population"], sheet["capital"]["defense"]) == (10**9,) * 3
