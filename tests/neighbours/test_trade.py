import pytest

from tests.neighbours.reading import kinds, rolls, towards
from tests.support import everything
from tests.support.clients import at, dice, refused

OURS = {"kingdom": "avalon", "partner": "brigand"}
THEIRS = {"kingdom": "brigand", "partner": "avalon"}


def test_examplia_trades_with_the_goblins(gm):
    gm.kingdom("examplia", [(2, 2)], "LAWFUL_NEUTRAL", opulence=6)
    gm.kingdom("goblins", [(2, 3)], "CHAOTIC_NEUTRAL", opulence=4, debauchery=5)
    humans, goblins = gm.player("examplia"), gm.player("goblins")
    humans.do("openTrade", kingdom="examplia", partner="goblins")
    goblins.do("openTrade", kingdom="goblins", partner="examplia")
    gm.end_month(dice("TRADE", 11, kingdom="examplia"), dice("TRADE", 19, kingdom="goblins"))
    for partner in (humans, goblins):
        assert partner.events("kingdom { id } bp rolls { total dc }", 'kinds: ["TRADE"]') == [
            {"kingdom": {"id": "examplia"}, "bp": 3, "rolls": [{"total": 17, "dc": 17}]},
            {"kingdom": {"id": "goblins"}, "bp": 4, "rolls": [{"total": 23, "dc": 12}]},
        ]


@pytest.mark.parametrize(
    ("opulence", "debauchery", "face", "earned"),
    [(0, 0, 9, 0), (0, 0, 10, 2), (0, 0, 14, 2), (0, 0, 15, 3), (0, -8, 2, 1), (9, 0, 1, 2), (0, 11, 20, 0)],
)
def test_a_pass_earns_a_fifth_of_the_total_and_at_least_1(gm, pair, opulence, debauchery, face, earned):
    pair({"opulence": opulence}, {"debauchery": debauchery})
    gm.do("decreeTrade", **OURS)
    gm.end_month(dice("TRADE", face, kingdom="avalon"), dice("TRADE", 1, kingdom="brigand"))
    assert [gm.figure(id, "treasury") for id in ("avalon", "brigand")] == [50 + earned, 50]


@pytest.mark.parametrize(
    ("other", "steps"), [("LAWFUL_GOOD", 0), ("NEUTRAL_GOOD", 1), ("NEUTRAL", 2), ("CHAOTIC_EVIL", 4)]
)
def test_alignment_distance_adds_the_steps_on_both_axes(gm, pair, other, steps):
    pair({"alignment": "LAWFUL_GOOD"}, {"alignment": other})
    gm.do("decreeTrade", **OURS)
    assert [roll["dc"] for roll in rolls(gm.end_month(), "TRADE")] == [10 + steps] * 2


def test_trade_needs_a_border_and_both_are_told_when_there_is_one(gm):
    gm.kingdom("avalon", [(2, 2)])
    gm.kingdom("brigand", [(2, 4)])
    for mutation in ("openTrade", "closeTrade"):
        with refused("RULE_VIOLATION", "shares no border"):
            gm.do(mutation, **OURS)
    gm.do("claimHex", kingdom="avalon", at=at(2, 3))
    for id, other in (("avalon", "brigand"), ("brigand", "avalon")):
        player = gm.player(id)
        assert kinds(player).count("BORDER_MET") == 1
        assert towards(player, id, other, "sharesBorder")


def test_trade_pauses_without_a_border(gm, pair):
    pair()
    gm.do("decreeTrade", **OURS)
    assert "BORDER_LOST" in str(gm.do("paintHexes", hexes=[{"at": at(2, 3), "owner": None}])["events"])
    assert rolls(gm.end_month(), "TRADE") == []
    assert towards(gm, "avalon", "brigand", "tradeEstablished")
    gm.paint((2, 3), (2, 3), owner="brigand")
    assert len(rolls(gm.end_month(), "TRADE")) == 2


def test_refusing_before_trade_is_established_is_free(gm, pair):
    pair()
    gm.do("openTrade", **THEIRS)
    outcome = gm.player("avalon").do("closeTrade", **OURS)
    assert (outcome["success"], outcome["rolls"]) == (None, [])
    assert gm.sheet("avalon", "unrest treasury") == {"unrest": 0, "treasury": 50}
    assert towards(gm, "brigand", "avalon", "theirStance") == "REFUSED"


def test_an_offer_unanswered_at_the_months_end_is_refused(gm, pair):
    pair()
    gm.do("openTrade", **OURS)
    assert rolls(gm.end_month(), "TRADE") == []
    assert towards(gm, "avalon", "brigand", "theirStance") == "REFUSED"
    gm.do("openTrade", **THEIRS)
    assert towards(gm, "avalon", "brigand", "trading")


@pytest.mark.parametrize(
    ("face", "ends", "unrest"), [(11, True, 0), (10, True, 1), (7, True, 1), (6, False, 3)]
)
def test_breaking_off_trade_is_a_loyalty_check(gm, pair, face, ends, unrest):
    pair({"loyalty": 10})  # Against DC 21.
    gm.do("decreeTrade", **OURS)
    partner = gm.player("brigand")
    before = everything.readable(partner)
    outcome = gm.do("closeTrade", **OURS, dice=[dice("CLOSE_TRADE", face), dice("UNREST", 3)])
    assert (outcome["success"], gm.figure("avalon", "unrest")) == (ends, unrest)
    assert towards(gm, "avalon", "brigand", "trading") is not ends
    assert (everything.readable(partner) != before) is ends
    assert not any(event["rolls"] for event in partner.events("rolls { total }"))


def test_a_kingdom_tries_to_break_off_trade_once_a_month(gm, pair):
    pair()
    gm.do("decreeTrade", **OURS)
    gm.do("closeTrade", **OURS, dice=[dice("CLOSE_TRADE", 2)])
    with refused("RULE_VIOLATION", "no try left this month"):
        gm.do("closeTrade", **OURS)
    gm.end_month()
    assert gm.do("closeTrade", **OURS, dice=[dice("CLOSE_TRADE", 20)])["success"]


def test_a_decree_can_wipe_the_slate(gm):
    gm.kingdom("avalon")
    gm.kingdom("brigand")
    gm.do("decreeTrade", **OURS)
    assert towards(gm.player("avalon"), "avalon", "brigand", "tradeEstablished")
    gm.do("decreeTrade", **OURS, stance="UNDECIDED", partnerStance="UNDECIDED")
    assert gm.sheet("avalon", "neighbours { trading }") == {"neighbours": []}


@pytest.mark.parametrize(
    ("mutation", "arguments"),
    [
        ("openTrade", {"partner": "avalon"}),
        ("closeTrade", {"partner": "avalon"}),
        ("decreeTrade", {"partner": "avalon"}),
        ("startSmuggling", {"target": "avalon"}),
        ("sendAid", {"target": "avalon", "bp": 1}),
    ],
)
def test_a_kingdom_has_no_dealings_with_itself(gm, mutation, arguments):
    gm.kingdom("avalon", [(2, 2)])
    with refused("RULE_VIOLATION", "another kingdom"):
        gm.do(mutation, kingdom="avalon", **arguments)
