import pytest

from tests.support.clients import refused

AID = {"kingdom": "avalon", "target": "brigand"}


@pytest.fixture(autouse=True)
def _wealth_5(pair):
    pair({"base_value": 2999})


def test_aid_moves_bp_at_once_and_both_are_told(gm):
    gm.player("avalon").do("sendAid", **AID, bp=3)
    assert gm.sheet("avalon", "treasury aidLeft") == {"treasury": 47, "aidLeft": 2}
    assert gm.figure("brigand", "treasury") == 53
    assert gm.player("brigand").events("text bp")[-1] == {
        "text": "Brigand receives aid from Avalon (+3 BP).",
        "bp": 3,
    }


def test_a_kingdom_sends_up_to_its_wealth_a_month_in_all(gm):
    gm.kingdom("corwen")
    gm.do("sendAid", **AID, bp=3)
    with refused("RULE_VIOLATION", "can send 2 more BP"):
        gm.do("sendAid", kingdom="avalon", target="corwen", bp=3)
    gm.do("sendAid", kingdom="avalon", target="corwen", bp=2)
    gm.end_month()
    assert gm.figure("avalon", "aidLeft") == 5


def test_a_decree_skips_the_limit_but_not_the_payment(gm):
    gm.do("sendAid", **AID, bp=50, free=True)
    assert gm.sheet("avalon", "treasury aidLeft") == {"treasury": 0, "aidLeft": 5}
    with refused("RULE_VIOLATION", "Avalon has 0"):
        gm.do("sendAid", **AID, bp=1)


@pytest.mark.parametrize("bp", [0, -1])
def test_aid_cannot_take(gm, bp):
    with refused("INVALID_INPUT", "at least 1"):
        gm.do("sendAid", **AID, bp=bp)


def test_a_player_aids_only_known_kingdoms(gm):
    gm.kingdom("corwen")
    with refused("NOT_FOUND"):
        gm.player("avalon").do("sendAid", kingdom="avalon", target="corwen", bp=1)
