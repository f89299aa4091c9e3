import pytest

from tests.support.clients import at, dice, refused


@pytest.mark.parametrize(
    ("rank", "kind", "grade", "fee", "chance"),
    [
        ("MINOR", "RETAINER", "POOR", 1, 0.05),
        ("MINOR", "RONIN", "EXTRAORDINARY", 8, 0),
        ("DANGEROUS", "RONIN", "ADEQUATE", 4, 0.1),
        ("CHALLENGING", "RETAINER", "SKILLED", 3, 0.15),
        ("DEADLY", "RETAINER", "SKILLED", 9, 0.15),
        ("OVERWHELMING", "RETAINER", "EXTRAORDINARY", 4, 0.25),
        ("EPIC", "RONIN", "SKILLED", 18, 0.3),
    ],
)
def test_the_fee_is_grade_times_months_doubled_for_ronin(gm, town, rank, kind, grade, fee, chance):
    town.buy(rank)
    town.agent(grade, kind)
    assert town.peril("candidates { fee deathChance }") == [{"fee": fee, "deathChance": chance}]
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    assert gm.figure("avalon", "treasury") == 100 - fee


@pytest.mark.parametrize(("face", "left"), [(2, {}), (3, {"kay": False})])
def test_an_agent_dies_at_or_under_rank_less_spare_grades_but_the_work_is_done(gm, town, face, left):
    town.buy("CHALLENGING")
    town.agent("EXTRAORDINARY")
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    gm.end_month(dice("AGENT_RISK", face, against="kay"))
    assert (town.agents, town.peril("status")) == (left, "RESOLVED")


def test_an_agent_who_finishes_on_the_deadline_is_in_time(gm, town):
    town.buy("DANGEROUS", monthsElapsed=5, free=True)
    town.agent("ADEQUATE")
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    gm.end_month()
    assert town.vacancies == []


def test_one_agent_to_a_peril_and_one_peril_to_an_agent(gm, town):
    town.buy("DEADLY")
    town.buy("MINOR", id="other")
    town.agent("SKILLED")
    town.agent("SKILLED", id="bors")
    gm.do("dispatchAgent", agent="kay", peril="trouble", monthsLeft=2, free=True)
    with refused("RULE_VIOLATION", "Kay is busy with Trouble"):
        town.player.do("dispatchAgent", agent="kay", peril="other")
    with refused("RULE_VIOLATION", "Kay has already been sent"):
        town.player.do("dispatchAgent", agent="bors", peril="trouble")
    gm.end_month(times=2)
    assert town.peril("status") == "RESOLVED"


@pytest.mark.parametrize(
    ("mutation", "arguments"),
    [
        ("resolvePeril", {"peril": "trouble"}),
        ("removePeril", {"peril": "trouble"}),
        ("removeSettlement", {"settlement": "camelot"}),
        ("paintHexes", {"hexes": [{"at": at(2, 2), "owner": "mercia"}]}),
    ],
)
def test_agent_and_lord_are_called_off_when_the_peril_is_no_longer_theirs(gm, town, mutation, arguments):
    gm.kingdom("mercia", [(8, 8)])
    town.buy("DEADLY")
    town.agent("SKILLED")
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    town.player.do("facePeril", peril="trouble")
    gm.do(mutation, **arguments)
    assert town.agents == {"kay": False}
    assert town.player.sheet("avalon", "lordAbsence { peril { id } }") == {"lordAbsence": {"peril": None}}
