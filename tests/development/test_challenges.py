import pytest

from tests.development.sheets import Developed, amounts
from tests.support.clients import dice, refused


@pytest.mark.parametrize(
    ("face", "dc", "met"), [(10, 15, True), (9, 15, False), (1, 6, True), (20, 26, False)]
)
def test_a_challenge_is_a_d20_plus_the_skill_and_its_price_is_paid_either_way(gm, face, dc, met):
    avalon = Developed(gm, 6, weapons=3)
    avalon.do("editKingdom", unrest=4)
    outcome = avalon.do(
        "faceChallenge", skill="ARCANA", dc=dc, price={"weapons": 2}, dice=[dice("CHALLENGE", face)]
    )
    assert (outcome["success"], outcome["rolls"][0]["total"]) == (met, face + 3 + 2)
    assert avalon.resources("stores") == amounts(weapons=1)


def test_each_notable_adds_2_once_a_month_in_one_of_their_skills(gm):
    avalon = Developed(gm, 4)
    avalon.notable("avarian", "STEALTH", "PERCEPTION")
    avalon.notable("scout", "STEALTH", "NATURE")
    with refused("RULE_VIOLATION", "not Heal"):
        avalon.do("faceChallenge", skill="HEAL", dc=10, notables=["avarian"])
    outcome = avalon.do("faceChallenge", skill="STEALTH", dc=10, notables=["avarian", "scout"])
    assert outcome["rolls"][0]["modifier"] == 2 + 2 + 2
    with refused("RULE_VIOLATION", "no more this month"):
        avalon.do("faceChallenge", skill="PERCEPTION", dc=10, notables=["avarian"])
    assert avalon.read("notables { available }") == [{"available": False}] * 2
    gm.end_month()
    assert avalon.read("notables { available }") == [{"available": True}] * 2


def test_a_notable_has_two_skills_and_a_kingdom_half_its_level_in_notables(gm):
    avalon = Developed(gm, 3)
    with refused("INVALID_INPUT", "exactly 2"):
        avalon.notable("obus", "INSIGHT")
    avalon.notable("obus", "INSIGHT", "INTIMIDATE")
    with refused("RULE_VIOLATION", "Level 3 allows 1 notable"):
        avalon.notable("avarian", "STEALTH", "PERCEPTION")


def test_a_foreign_notable_gives_no_help(gm):
    Developed(gm, 2, "lyonesse").notable("obus", "INSIGHT", "INTIMIDATE")
    with refused("RULE_VIOLATION", "does not serve Avalon"):
        Developed(gm, 2).do("faceChallenge", skill="INSIGHT", dc=10, notables=["obus"])


def test_in_anarchy_a_challenge_fails_unrolled(gm):
    avalon = Developed(gm, 30)
    avalon.do("editKingdom", unrest=21)
    outcome = avalon.do("faceChallenge", skill="ARCANA", dc=1)
    assert (outcome["success"], outcome["rolls"]) == (False, [])


def test_the_dc_is_the_gms_to_name(gm):
    Developed(gm, 2)
    with refused("FORBIDDEN"):
        gm.player("avalon").do("faceChallenge", kingdom="avalon", skill="HEAL", dc=1)
