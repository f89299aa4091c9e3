import pytest

from tests.diplomacy.court import throw
from tests.support.clients import dice, refused


def test_a_declaration_reaches_as_many_targets_as_the_net(court):
    court.play("declareWar", 1, 0, targets=["corve", "brill"])
    assert (court.enemies(), court.enemies("corve"), court.enemies("brill")) == (["corve"], ["avalon"], [])


def test_war_cancels_the_treaties_with_its_targets_at_1_limit_each(gm, court):
    court.treaty("ALLIANCE")
    court.treaty("BACKING", "brill", "avalon", value=1)
    kept = court.treaty("ALLIANCE", partner="corve")
    outcome = court.play("declareWar", 1, 0)
    assert (court.list("treaties", "id"), court.list("pastTreaties", "ending")) == ([kept], ["WAR", "WAR"])
    assert (court.rating("avalon", "limit"), court.rating("brill", "limit")) == (2, 0)
    assert "TRADE_REFUSED" in [event["kind"] for event in outcome["events"]]
    gm.do("proposeNonAggression", kingdom="avalon", target="corve")


def test_under_total_war_every_treaty_goes_and_there_is_peace_with_nobody(gm, court):
    court.house_rules(totalWar=True)
    court.treaty("ALLIANCE", partner="corve")
    court.play("declareWar", 1, 0)
    assert (court.list("treaties", "id"), court.rating("avalon", "limit")) == ([], 1)
    with refused("RULE_VIOLATION", "needs peace"):
        gm.do("proposeNonAggression", kingdom="avalon", target="corve")


@pytest.mark.parametrize(
    ("kind", "parties", "value", "called"),
    [
        ("ALLIANCE", ("brill", "corve"), None, True),
        ("BACKING", ("corve", "brill"), 1, True),
        ("BACKING", ("brill", "corve"), 1, False),
        ("NON_AGGRESSION", ("corve", "brill"), None, False),
    ],
)
def test_the_defenders_allies_and_patron_are_called_to_arms(gm, court, kind, parties, value, called):
    court.treaty(kind, *parties, value=value)
    court.play("declareWar", 1, 0)
    owed = gm.player("corve").ask("{ obligations { kind owedTo { id } } }")["obligations"]
    assert owed == [{"kind": "CALL_TO_ARMS", "owedTo": {"id": "brill"}}] * called


def test_a_decreed_war_costs_and_triggers_nothing(gm, court):
    court.treaty("NON_AGGRESSION")
    court.treaty("ALLIANCE", partner="corve")
    war = court.war()
    assert (court.rating("brill", "limit"), court.rating("brill", "willpower")) == (0, 5)
    assert (court.list("obligations", "id"), court.list("treaties", "kind")) == ([], ["ALLIANCE"])
    with refused("RULE_VIOLATION", "end the war first"):
        court.treaty("ALLIANCE")
    gm.do("endWar", war=war)
    assert court.enemies() == []


@pytest.mark.parametrize(
    ("net", "terms", "unrest"),
    [
        (0, [], 0),
        (1, ["DICTATED_TURN", "INTERNAL_RAID"], 3),
        (2, ["DICTATED_TURN", "INTERNAL_RAID"], 3),
        (3, ["DICTATED_ACTION", "EXTERNAL_RAID"], 0),
        (4, ["DICTATED_ACTION", "EXTERNAL_RAID"], 0),
        (5, [], 0),
    ],
)
def test_the_surrender_chart(gm, court, net, terms, unrest):
    court.rate("avalon", LIMIT=4)
    victors = [throw("LIMIT_RISK", 5, 3, kingdom="brill"), throw("LIMIT_RESTRAINT", 2, 1, kingdom="brill")]
    more = victors * bool(net) + [dice("UNREST", 3)] * bool(unrest)
    court.play("negotiateSurrender", net + 1, 1, more_dice=more)
    assert court.enemies() == ([] if net else ["brill"])
    assert court.list("obligations", "kind") == terms
    assert (gm.figure("avalon", "unrest"), court.rating("avalon", "limit")) == (unrest, 0 if unrest else 4)
    assert court.rating("brill", "limit") == (2 if net else 0)


@pytest.mark.parametrize(
    ("own", "opposing", "terms"),
    [(3, 2, "DICTATED_ACTION"), (2, 0, "DICTATED_TURN"), (1, 3, None), (0, 0, None)],
)
def test_tribute_removes_opposing_successes_down_to_0_and_binds_if_peace_follows(
    gm, court, own, opposing, terms
):
    court.war()
    court.play("negotiateSurrender", own, opposing, target="brill", tribute=2)
    assert court.list("obligations", "kind")[:1] == ([terms] if terms else [])
    tribute = {"kind": "TRIBUTE", "value": 2, "proposer": {"id": "brill"}}
    assert gm.ask("{ treaties { kind value proposer { id } } }")["treaties"] == [tribute] * bool(terms)


def test_tribute_is_at_most_magnitude_plus_craft(gm, court):
    court.war()
    with refused("RULE_VIOLATION", "at most 5"):
        gm.do("negotiateSurrender", kingdom="avalon", target="brill", tribute=6)
    gm.do("negotiateSurrender", kingdom="avalon", target="brill", tribute=5)


def test_only_the_gm_settles_an_obligation(gm, court):
    owed = gm.do("addObligation", kingdom="avalon", owedTo="brill", text="A hostage.")["id"]
    gm.do("editObligation", obligation=owed, text="Two hostages.")
    assert gm.sheet("brill", "obligations { text }")["obligations"] == [{"text": "Two hostages."}]
    with refused("FORBIDDEN"):
        gm.player("avalon").do("settleObligation", obligation=owed)
    gm.do("settleObligation", obligation=owed)
    assert court.list("obligations", "id") == []
