import pytest

from tests.development.sheets import APOTHECARY, COLLEGE, LUMBERMILL, SILVER_HAND, Developed, amounts, bonus
from tests.support.clients import refused


@pytest.mark.parametrize(
    ("bonuses", "skills", "output"),
    [
        (COLLEGE, {"ARCANA"}, amounts(materials=-2, weapons=2)),
        (LUMBERMILL, set(), amounts(materials=2 - 1)),
        (APOTHECARY, {"HEAL"}, amounts(materials=-1)),
        (SILVER_HAND, {"THIEVERY", "INTIMIDATE", "STREETWISE"}, amounts(materials=-5, luxuries=2, weapons=2)),
    ],
    ids=["college", "lumbermill", "apothecary", "silver hand"],
)
def test_the_four_sample_buildings(gm, bonuses, skills, output):
    avalon = Developed(gm, 2, materials=5)
    old_skills, old_net = avalon.read("skills { skill total }"), avalon.resources("netOutput")
    avalon.found("sample", *bonuses)
    new_skills, new_net = avalon.read("skills { skill total }"), avalon.resources("netOutput")
    gains = {
        old["skill"]: new["total"] - old["total"] for old, new in zip(old_skills, new_skills, strict=True)
    }
    assert gains == {skill: 3 if skill in skills else 0 for skill in gains}
    assert {resource: new_net[resource] - old_net[resource] for resource in new_net} == output
    assert avalon.read("institutions { size }") == [{"size": len(bonuses)}]


def test_a_size_4_building_given_2_materials_shuts_off_its_last_2_bonuses_until_supplied(gm):
    avalon = Developed(gm, 2, materials=2)
    avalon.found("guild", "THIEVERY", "WEAPONS", "STEALTH", "WEAPONS")
    assert avalon.working() == [("guild", [True] * 4)]

    avalon.end_month()
    assert avalon.working() == [("guild", [True, True, False, False])]
    assert (avalon.skill("THIEVERY"), avalon.skill("STEALTH")) == (4, 1)
    assert avalon.resources("stores") == amounts(weapons=2)

    avalon.do("setStores", materials=4)
    avalon.end_month()
    assert avalon.skill("STEALTH") == 4
    assert avalon.resources("stores") == amounts(weapons=2 + 4)


def test_institutions_are_supplied_in_their_owners_order(gm):
    avalon = Developed(gm, 4)
    avalon.found("college", *COLLEGE)
    avalon.found("apothecary", *APOTHECARY)
    avalon.do("assignWorkers", workers={"materials": 2})
    avalon.end_month()
    assert avalon.working() == [("college", [True, True]), ("apothecary", [False])]
    with refused("INVALID_INPUT", '"college" is named twice'):
        avalon.do("reorderInstitutions", institutions=["college", "college"])
    gm.player("avalon").do("reorderInstitutions", kingdom="avalon", institutions=["apothecary"])
    avalon.end_month()
    assert avalon.working() == [("apothecary", [True]), ("college", [True, False])]


def test_a_mills_own_materials_arrive_after_the_supplying(gm):
    avalon = Developed(gm, 4, materials=1)
    avalon.found("mill", *LUMBERMILL)
    avalon.found("apothecary", *APOTHECARY)
    avalon.end_month()
    assert avalon.working() == [("mill", [True]), ("apothecary", [False])]
    assert avalon.resources("stores")["materials"] == 2


def test_founding_and_enlarging_cost_5_materials_for_each_point_of_the_new_size(gm):
    avalon, player = Developed(gm, 2, materials=39), gm.player("avalon")
    college = player.do("foundInstitution", kingdom="avalon", name="College", bonuses=[*map(bonus, COLLEGE)])
    player.do("enlargeInstitution", institution=college["id"], bonus=bonus("WEAPONS"))
    assert avalon.resources("stores")["materials"] == 39 - 10 - 15
    assert avalon.read("institutions { size enlargementCost }") == [{"size": 3, "enlargementCost": 20}]
    with refused("RULE_VIOLATION", "takes 20 Materials; Avalon has 14"):
        player.do("enlargeInstitution", institution=college["id"], bonus=bonus("HISTORY"))


def test_enlarging_switches_nothing_back_on(gm):
    avalon = Developed(gm, 2)
    avalon.found("college", *COLLEGE)
    gm.do("editInstitution", institution="college", shutOff=1)
    gm.do("enlargeInstitution", institution="college", bonus=bonus("HISTORY"), free=True)
    assert avalon.working() == [("college", [True, False, False])]


def test_a_kingdom_has_at_most_half_its_level_in_institutions(gm):
    avalon = Developed(gm, 3)
    avalon.found("mill", *LUMBERMILL)
    with refused("RULE_VIOLATION", "Level 3 allows 1 institution"):
        avalon.found("apothecary", *APOTHECARY)
    gm.player("avalon").do("removeInstitution", institution="mill")
    avalon.found("apothecary", *APOTHECARY)


def test_size_runs_from_1_to_5_with_no_skill_twice(gm):
    avalon = Developed(gm, 4)
    for words, saying in [
        ((), "from 1 to 5"),
        (["FOOD"] * 6, "from 1 to 5"),
        (["HEAL"] * 2, '"HEAL" is named twice'),
    ]:
        with refused("INVALID_INPUT", saying):
            avalon.found("folly", *words)
    avalon.found("hand", *SILVER_HAND)
    with refused("RULE_VIOLATION", "beyond Size 5"):
        gm.do("enlargeInstitution", institution="hand", bonus=bonus("FOOD"), free=True)


@pytest.mark.parametrize("wrong", [{}, {"skill": None}, {"skill": "HEAL", "resource": "FOOD"}])
def test_a_bonus_is_a_skill_or_a_resource(gm, wrong):
    avalon = Developed(gm, 4)
    with refused("INVALID_INPUT"):
        avalon.do("foundInstitution", name="Folly", bonuses=[wrong], free=True)


def test_only_the_gm_rewrites_an_institutions_bonuses(gm):
    avalon, player = Developed(gm, 2), gm.player("avalon")
    avalon.found("college", *COLLEGE)
    for decree in ({"bonuses": [bonus("FOOD")]}, {"shutOff": 0}):
        with refused("FORBIDDEN"):
            player.do("editInstitution", institution="college", **decree)
    gm.do("editInstitution", institution="college", shutOff=2)
    gm.do("editInstitution", institution="college", bonuses=[bonus("FOOD")])
    assert avalon.read("institutions { size shutOff }") == [{"size": 1, "shutOff": 1}]
