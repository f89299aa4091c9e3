import pytest

from tests.neighbours.reading import rolls, towards


@pytest.fixture(autouse=True)
def _war_between_partners(gm, pair):
    pair()
    gm.do("decreeTrade", kingdom="avalon", partner="brigand")
    gm.do("decreeWar", aggressor="avalon", defender="brigand")


def test_war_sets_both_sides_to_refused_with_no_check(gm):
    stances = [towards(gm, "avalon", "brigand", side) for side in ("ourStance", "theirStance")]
    assert stances == ["REFUSED", "REFUSED"]
    assert gm.figure("avalon", "unrest") == 0


def test_opening_trade_at_war_ends_smuggling_but_trade_stays_paused(gm):
    gm.do("startSmuggling", kingdom="brigand", target="avalon")
    gm.do("openTrade", kingdom="avalon", partner="brigand")
    gm.do("openTrade", kingdom="brigand", partner="avalon")
    outcome = gm.end_month()
    assert rolls(outcome, "TRADE") == rolls(outcome, "SMUGGLING") == []
    assert towards(gm, "avalon", "brigand", "tradeEstablished")
