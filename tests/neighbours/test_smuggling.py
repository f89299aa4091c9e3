import pytest

from tests.neighbours.reading import rolls, towards
from tests.support.clients import at, dice, refused

RUN = {"kingdom": "brigand", "target": "avalon"}


@pytest.fixture
def smuggling(gm, pair):
    """Brigand smuggles into Avalon with Debauchery 10, against DC 10 + Opulence 3 + alignment distance 1."""
    pair({"opulence": 3}, {"debauchery": 10, "alignment": "CHAOTIC_NEUTRAL"})
    gm.do("closeTrade", kingdom="avalon", partner="brigand")
    gm.player("brigand").do("startSmuggling", **RUN)


@pytest.mark.usefixtures("smuggling")
class TestAStandingOrder:
    @pytest.mark.parametrize(("margin", "earned"), [(0, 2), (1, 2), (5, 2), (6, 4), (10, 4), (11, 6)])
    def test_a_pass_earns_twice_a_fifth_of_the_margin_rounded_up(self, gm, margin, earned):
        gm.end_month(dice("SMUGGLING", 4 + margin))
        assert gm.figure("brigand", "treasury") == 50 - 1 + earned
        assert gm.sheet("avalon", "treasury unrest") == {"treasury": 50, "unrest": earned}

    def test_a_miss_exposes_the_smuggler_but_not_its_roll(self, gm):
        gm.end_month(dice("SMUGGLING", 3))
        assert gm.player("avalon").events("text rolls { total }", 'kinds: ["SMUGGLERS_CAUGHT"]') == [
            {"text": "Avalon catches smugglers from Brigand.", "rolls": []}
        ]
        assert gm.figure("avalon", "unrest") == 0

    def test_the_month_after_a_miss_has_no_run_and_no_fee_even_under_a_new_order(self, gm):
        gm.end_month(dice("SMUGGLING", 3))
        gm.do("stopSmuggling", **RUN)
        gm.do("startSmuggling", **RUN)
        assert towards(gm, "brigand", "avalon", "smugglingWait") == 1
        assert rolls(gm.end_month(), "SMUGGLING") == []
        assert gm.figure("brigand", "treasury") == 49
        assert len(rolls(gm.end_month(), "SMUGGLING")) == 1

    @pytest.mark.parametrize(("treasury", "runs"), [(-1, 0), (0, 0), (1, 1)])
    def test_no_bp_no_run(self, gm, treasury, runs):
        gm.do("editKingdom", kingdom="brigand", treasury=treasury)
        assert len(rolls(gm.end_month(), "SMUGGLING")) == runs
        assert towards(gm, "brigand", "avalon", "smuggling")

    def test_no_border_no_run(self, gm):
        gm.do("paintHexes", hexes=[{"at": at(2, 2), "owner": None}])
        assert rolls(gm.end_month(), "SMUGGLING") == []
        assert gm.figure("brigand", "treasury") == 50

    def test_it_ends_when_the_victim_opens_trade(self, gm):
        outcome = gm.player("avalon").do("openTrade", kingdom="avalon", partner="brigand")
        assert "smuggl" not in str(outcome).lower()
        assert not towards(gm, "brigand", "avalon", "smuggling")

    def test_the_unrest_it_causes_sways_no_other_run_that_month(self, gm):
        gm.do("closeTrade", kingdom="brigand", partner="avalon")
        gm.do("startSmuggling", kingdom="avalon", target="brigand")
        for id in ("avalon", "brigand"):
            gm.do("editKingdom", kingdom=id, unrest=20)
        outcome = gm.end_month(dice("SMUGGLING", 20), dice("SMUGGLING", 20))
        assert [roll["success"] for roll in rolls(outcome, "SMUGGLING")] == [True, True]
        assert gm.figure("avalon", "inAnarchy")
        assert gm.figure("brigand", "inAnarchy")

    def test_house_rules_change_its_numbers(self, gm):
        gm.do("setHouseRules", patch={"neighbours": {"smuggling": {"fee": 3, "unrestPerBp": 0}}})
        gm.end_month(dice("SMUGGLING", 4))
        assert (gm.figure("brigand", "treasury"), gm.figure("avalon", "unrest")) == (50 - 3 + 2, 0)


def test_smuggling_needs_an_explicit_refusal(gm, pair):
    pair()
    with refused("RULE_VIOLATION", "refuses to trade"):
        gm.do("startSmuggling", **RUN)
