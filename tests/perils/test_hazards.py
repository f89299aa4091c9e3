import pytest

from tests.support.clients import dice, refused


def test_only_a_peril_of_deadly_rank_or_above_can_be_a_hazard(gm, town):
    with refused("RULE_VIOLATION", "not grave enough"):
        town.buy("CHALLENGING", hazard=True)
    town.buy("CHALLENGING")
    with refused("RULE_VIOLATION", "not grave enough"):
        gm.do("convertToHazard", peril="trouble")


def test_a_hazard_on_purchase_replaces_the_loss_and_makes_3_threat(gm, town):
    town.buy("OVERWHELMING", hazard=True)
    gm.end_month(times=3)
    assert (town.vacancies, town.levels, town.threat) == ([], [2] * 5, 20 + 5 + 3)


def test_a_later_conversion_only_stops_further_tolls(gm, town):
    town.buy("OVERWHELMING")
    gm.end_month(times=5)
    gm.do("convertToHazard", peril="trouble")
    gm.end_month(times=4)
    assert (town.vacancies, town.levels) == (["SECURITY"], [2, 2, 1, 2, 2])


def test_a_tended_hazard_makes_no_threat_for_one_season(gm, town):
    town.buy("DEADLY", hazard=True)
    town.agent("POOR")
    town.player.do("tendHazard", agent="kay", peril="trouble")
    gm.end_month(times=2)
    assert town.agents == {"kay": True}
    gm.end_month()
    assert (town.threat, town.agents) == (25 + 5, {"kay": False})
    gm.end_month(times=3)
    assert town.threat == 30 + 8


@pytest.mark.parametrize(
    ("attribute", "months_between", "left"),
    [("SECURITY", 1, {}), ("SECURITY", 3, {"kay": False}), ("VIRTUE", 1, {"kay": False})],
)
def test_the_tender_is_lost_to_any_peril_in_that_attribute_that_season(
    gm, town, attribute, months_between, left
):
    town.buy("DEADLY", hazard=True)
    town.buy("MINOR", attribute, id="brief")
    gm.do("resolvePeril", peril="brief")
    gm.end_month(times=months_between)
    town.agent("POOR")
    town.player.do("tendHazard", agent="kay", peril="trouble")
    gm.end_month(times=3 - months_between % 3)
    assert town.agents == left


def test_only_a_retainer_tends_and_only_a_hazard(gm, town):
    town.buy("DEADLY")
    town.agent("SKILLED", "RONIN")
    with refused("RULE_VIOLATION", "Only a hazard"):
        town.player.do("tendHazard", agent="kay", peril="trouble")
    gm.do("convertToHazard", peril="trouble")
    with refused("RULE_VIOLATION", "Only a retainer"):
        town.player.do("tendHazard", agent="kay", peril="trouble")


def test_removing_a_hazard_takes_what_its_peril_took_and_frees_its_tender(gm, town):
    town.buy("OVERWHELMING", hazard=True)
    town.agent("EXTRAORDINARY")
    town.agent("POOR", id="bors")
    assert town.peril("momentumNeeded") == 20
    town.player.do("tendHazard", agent="bors", peril="trouble")
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    gm.end_month(dice("AGENT_RISK", 5))
    assert (town.peril("status"), town.agents) == ("RESOLVED", {"bors": False})
