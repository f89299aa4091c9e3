from tests.perils.town import ATTRIBUTES
from tests.support.clients import refused


def test_a_new_community_makes_5_threat_a_season_and_it_carries_over(gm, town):
    assert (town.levels, town.vacancies) == ([2] * 5, [])
    pooled = []
    for _ in range(6):
        gm.end_month()
        pooled.append(town.threat)
    assert pooled == [0, 0, 5, 5, 5, 10]


def test_threat_is_explained_term_by_term(town):
    town.set("SECURITY", level=1, hasAdministrator=False)
    town.feature("SECURITY", "Wall")
    town.buy("DEADLY", hazard=True)
    made = town.ratings("seasonalThreat { total terms { source amount } }")[2]["it"]
    assert made["total"] == 7
    assert [tuple(term.values()) for term in made["terms"]] == [
        ("Base", 3),
        ("Level", -1),
        ("No administrator", 3),
        ("Feature: Wall", -1),
        ("Hazard: Trouble", 3),
    ]


def test_a_thriving_community_still_makes_1_and_offsets_no_hazard(gm, town):
    town.set(*ATTRIBUTES, level=5)
    gm.end_month(times=3)
    assert town.threat == 1
    town.buy("DEADLY", hazard=True, free=True)
    assert town.community("seasonalThreat { total }") == {"seasonalThreat": {"total": 3}}


def test_only_the_gm_sees_threat_and_what_it_would_buy(gm, town):
    gm.do("adjustThreat", settlement="camelot", amount=9)
    select = "threat purchases { rank leftOver } seasonalThreat { total }"
    assert town.community(select)["purchases"] == [
        {"rank": "MINOR", "leftOver": 3},
        {"rank": "DANGEROUS", "leftOver": 0},
    ]
    assert set(town.community(select, town.player).values()) == {None}
    assert town.ratings("seasonalThreat { total }", town.player) == [{"it": None}] * 5


def test_threat_and_levels_keep_to_their_ranges(gm, town):
    with refused("RULE_VIOLATION", "Camelot has 0"):
        gm.do("adjustThreat", settlement="camelot", amount=-1)
    with refused("INVALID_INPUT", "from 0 to 5"):
        town.set("VIRTUE", level=6)
    with refused("INVALID_INPUT", "startingLevel"):
        gm.do("setHouseRules", patch={"perils": {"startingLevel": 6}})
