"""A player cannot tell that a peril is there until it is found or its toll falls."""

import pytest

from tests.perils.town import Town
from tests.serving.sockets import following
from tests.support import everything
from tests.support.clients import Gm, at, refused


class Twins:
    """Two campaigns with the same seed and the same number of operations, one of which has a secret."""

    def __init__(self, server, **peril):
        self.towns = []
        for _ in range(2):
            gm = Gm(server.url, seed="twins")
            gm.paint((1, 1), (3, 3), terrain="plains")
            self.towns.append(town := Town(gm))
            town.agent("EXTRAORDINARY")
        self.troubled, self.quiet = self.towns
        self.troubled.buy(obscure=5, **peril)
        for _ in range(2):
            self.quiet.gm.do("adjustThreat", settlement="camelot", amount=1)

    def do(self, mutation, times=1, **arguments):
        for town in self.towns * times:
            town.gm.do(mutation, **arguments)

    def assert_alike(self):
        first, second = (
            (
                everything.readable(town.player),
                town.peril("name", viewer=town.player),
                town.player.post('mutation { facePeril(peril: "trouble") { id } }').text,
                town.player.post('mutation { dispatchAgent(agent: "kay", peril: "trouble") { id } }').text,
                town.player.post('mutation { tendHazard(agent: "kay", peril: "trouble") { id } }').text,
            )
            for town in self.towns
        )
        assert first == second


@pytest.mark.parametrize(
    ("peril", "quiet_months"),
    [
        ({"rank": "MINOR"}, 7),
        ({"rank": "DANGEROUS"}, 2),
        ({"rank": "CHALLENGING"}, 2),
        ({"rank": "DEADLY", "hazard": True}, 7),
        ({"rank": "EPIC", "free": True}, 2),
    ],
)
def test_twins_that_differ_by_an_obscured_peril_read_alike_until_it_is_found(server, peril, quiet_months):
    twins = Twins(server, **peril)
    twins.assert_alike()
    twins.do("recordGovernanceCheck", settlement="camelot", successes=3, opportunities=2)
    twins.do("endMonth", times=quiet_months)
    twins.do("spendOpportunities", settlement="camelot", count=2)
    twins.assert_alike()
    twins.do("spendOpportunities", settlement="camelot", count=1)
    assert (twins.troubled.known, twins.quiet.known) == (["trouble"], [])


def test_an_obscured_peril_is_silent_until_its_deadline(server):
    twins = Twins(server, rank="DANGEROUS")
    twins.do("endMonth", times=5)
    twins.assert_alike()
    twins.do("endMonth")
    assert (twins.troubled.vacancies, twins.quiet.vacancies) == (["SECURITY"], [])


def test_a_conqueror_inherits_an_obscured_peril_unawares(server):
    twins = Twins(server, rank="DANGEROUS")
    twins.do("createKingdom", id="mercia", name="Mercia", alignment="NEUTRAL")
    twins.do("paintHexes", hexes=[{"at": at(2, 2), "owner": "mercia"}])
    twins.assert_alike()
    for town in twins.towns:
        town.player = town.gm.player("mercia")
    twins.do("endMonth", times=3)
    twins.assert_alike()


def test_nothing_that_the_gm_does_to_an_obscured_peril_shows_or_wakes_a_follower(gm, town):
    before = everything.readable(town.player)
    with following(town.player) as socket:
        town.buy("EPIC", obscure=1, free=True)
        for mutation, arguments in [
            ("obscurePeril", {"amount": 2}),
            ("editPeril", {"name": "Worse", "notes": "Read me later", "monthsLeft": 1, "drains": ["VIRTUE"]}),
            ("convertToHazard", {}),
            ("resolvePeril", {}),
            ("removePeril", {}),
        ]:
            gm.do(mutation, peril="trouble", **arguments)
            assert everything.readable(town.player) == before
        gm.do("undo")
        gm.do("redo")
        assert everything.readable(town.player) == before
        town.agent("POOR")
        assert socket.update()["revision"] == gm.revision


def test_an_obscured_perils_tolls_fall_with_no_cause_given(gm, town):
    gm.do("setHouseRules", patch={"perils": {"obscuredPerilsStirUnrest": True}})
    town.buy("EPIC", obscure=1)
    gm.end_month(times=3)
    heard = [event["text"] for event in town.player.events()]
    assert "Camelot loses its Security administrator." in heard
    assert "Discontent grows in Camelot (Unrest +1)." in heard
    assert sum(town.levels) < 10
    assert not any(
        word in str(everything.readable(town.player)) for word in ("Trouble", "trouble", "PERIL_TOLL")
    )


def test_obscuring_costs_threat_and_as_many_opportunities_oldest_first_and_none_are_banked(gm, town):
    gm.do("spendOpportunities", settlement="camelot", count=9)
    town.buy("MINOR", id="old", obscure=2)
    gm.do("obscurePeril", peril="old", amount=1)
    assert town.threat == 40 - 6 - 3
    town.buy("MINOR", id="new", obscure=2)
    assert (town.tn(), town.tn(town.player)) == (4, 2)
    for count, known in [(2, []), (2, ["old"]), (1, ["old", "new"])]:
        gm.do("spendOpportunities", settlement="camelot", count=count)
        assert town.known == known
    assert town.tn(town.player) == 4


def test_nobody_is_sent_against_a_peril_until_it_is_revealed(gm, town):
    town.buy("MINOR", obscure=9)
    town.agent("POOR")
    with refused("RULE_VIOLATION", "found or revealed first"):
        gm.do("dispatchAgent", agent="kay", peril="trouble")
    gm.do("revealPeril", peril="trouble")
    town.player.do("dispatchAgent", agent="kay", peril="trouble")
    with refused("RULE_VIOLATION", "already known"):
        gm.do("obscurePeril", peril="trouble", amount=1)


def test_a_neighbour_knows_nothing_of_a_kingdoms_perils(gm, town):
    gm.kingdom("mercia", [(2, 3)], town="tamworth", lore=10)
    neighbour = gm.player("mercia")
    before = everything.readable(neighbour)
    town.buy("DEADLY")
    town.agent("SKILLED")
    gm.do("commissionFeature", id="well", settlement="camelot", attribute="MILIEU", name="Well")
    assert everything.readable(neighbour) == before
    for mutation, arguments in {
        "facePeril": {"peril": "trouble"},
        "editAgent": {"agent": "kay", "name": "Mine"},
        "editFeature": {"feature": "well", "name": "Mine"},
    }.items():
        with refused("NOT_FOUND"):
            neighbour.do(mutation, **arguments)
