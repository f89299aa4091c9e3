"""Every row of the action table, at its edges."""

import pytest

from tests.diplomacy.court import AVALON, ROWS
from tests.support import everything
from tests.support.clients import dice, refused

every_row = pytest.mark.parametrize("row", ROWS.values(), ids=ROWS)


@every_row
def test_a_tie_fails_and_a_net_of_1_succeeds(court, row):
    arguments = court.prepare(row.mutation)
    before = court.list("treaties", "id"), court.enemies()
    assert court.play(row.mutation, 1, 1, **arguments)["success"] is False
    assert (court.list("treaties", "id"), court.enemies()) == before
    for _ in range(2 if row.months else 1):
        court.gm.do("undo")
    assert court.play(row.mutation, 2, 1, **arguments)["success"] is True
    assert (court.list("treaties", "id"), court.enemies()) != before


@every_row
def test_it_needs_its_minimums_and_its_willpower_and_takes_its_time(gm, court, row):
    arguments = {"kingdom": "avalon", **court.prepare(row.mutation)}
    for trait, least in row.minimums.items():
        court.rate("avalon", **{trait: least - 1})
        with refused("RULE_VIOLATION", f"needs {trait.title()} {least}; Avalon has {least - 1}."):
            gm.do(row.mutation, **arguments)
        court.rate("avalon", **{trait: least})
    court.rate("avalon", WILLPOWER=row.willpower - 1)
    with refused("RULE_VIOLATION", f"costs {row.willpower} Willpower"):
        gm.do(row.mutation, **arguments)
    court.rate("avalon", WILLPOWER=row.willpower)
    gm.do(row.mutation, **arguments)
    assert court.rating("avalon", "willpower") == 0
    assert court.list("pendingActions", "monthsLeft") == ([row.months] if row.months else [])


@every_row
def test_the_limit_roll_is_made_even_on_a_failure_and_adds_its_net(court, row):
    court.play(row.mutation, 0, 0, 2, 1)
    assert court.rating("avalon", "limit") == (1 if row.limit_roll else 0)


@every_row
def test_war_closes_all_but_surrender(gm, court, row):
    court.war()
    options = gm.sheet("avalon", 'actions(target: "brill") { mutation open }')["actions"]
    assert {"mutation": row.mutation, "open": row.mutation == "negotiateSurrender"} in options


def test_a_7_to_9_is_one_success_and_a_10_is_two(gm, court):
    thrown = [dice("DIPLOMACY", *range(1, 11)), dice("RESISTANCE", 1, 2, 6, 6)]
    own, opposing = gm.do("proposeNonAggression", kingdom="avalon", target="brill", dice=thrown)["rolls"]
    assert (own["total"], own["botch"]) == (5, False)
    assert (opposing["total"], opposing["botch"]) == (0, True)


def test_wrong_faces_refuse_the_action_and_nothing_is_paid(gm, court):
    before = everything.state(gm)
    with refused("INVALID_INPUT", f"{AVALON['VALOR']} face"):
        gm.do("declareWar", kingdom="avalon", targets=["brill"], dice=[dice("LIMIT_RESTRAINT", 7, 7)])
    assert everything.state(gm) == before


def test_a_house_rule_changes_a_row_and_a_null_restores_it(gm, court):
    court.house_rules(actions={"declareWar": {"takes": "SEASON", "willpower": 4}})
    gm.do("declareWar", kingdom="avalon", targets=["brill", "corve"])
    assert (court.rating("avalon", "willpower"), court.list("pendingActions", "monthsLeft")) == (1, [3])
    court.house_rules(actions={"declareWar": None})
    rows = gm.ask("{ rulebook { diplomaticActions { mutation willpower } } }")["rulebook"][
        "diplomaticActions"
    ]
    assert rows == [{"mutation": row.mutation, "willpower": row.willpower} for row in ROWS.values()]


@pytest.mark.parametrize(
    ("mutation", "arguments", "code", "saying"),
    [
        ("proposeAlliance", {"target": "avalon"}, "RULE_VIOLATION", "cannot deal with itself"),
        ("declareWar", {"targets": []}, "INVALID_INPUT", "at least one target"),
        ("declareWar", {"targets": ["brill", "brill"]}, "INVALID_INPUT", "only once"),
        ("severTies", {"treaties": []}, "INVALID_INPUT", "at least one treaty"),
        ("severTies", {"treaties": ["theirs"]}, "RULE_VIOLATION", "cannot end"),
        ("negotiateSurrender", {"target": "brill"}, "RULE_VIOLATION", "not at war"),
        ("negotiateSurrender", {"target": "brill", "tribute": -1}, "INVALID_INPUT", "at least 0"),
        ("declareIndependence", {"target": "brill"}, "RULE_VIOLATION", "not backed"),
    ],
)
def test_nonsense_is_refused_with_its_cause(gm, court, mutation, arguments, code, saying):
    court.treaty("ALLIANCE", "brill", "corve", id="theirs")
    with refused(code, saying):
        gm.do(mutation, kingdom="avalon", **arguments)
