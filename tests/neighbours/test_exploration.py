import pytest

from tests.support.clients import at, dice, refused

EDGE = {"kingdom": "avalon", "at": at(2, 3)}


def details(client, col, row):
    return client.ask("query($at: Coordinate!) { hex(at: $at) { details } }", at=at(col, row))["hex"]


@pytest.fixture(autouse=True)
def _a_barrow(gm):
    gm.paint((2, 3), (2, 4), details="A barrow")


@pytest.mark.parametrize(
    ("face", "passes", "here", "beyond"), [(11, True, "A barrow", {"details": None}), (10, False, None, None)]
)
def test_a_pass_shows_the_details_and_charts_the_neighbours(gm, face, passes, here, beyond):
    gm.kingdom("avalon", [(2, 2)], loyalty=10)
    assert gm.do("exploreHex", **EDGE, dice=[dice("EXPLORATION", face)])["success"] is passes
    player = gm.player("avalon")
    assert (details(player, 2, 3), details(player, 2, 4)) == ({"details": here}, beyond)
    assert gm.figure("avalon", "treasury") == 49


@pytest.mark.parametrize(("unrest", "modifiers"), [(0, []), (1, [19])])
def test_a_check_that_would_pass_on_a_1_is_not_rolled(gm, unrest, modifiers):
    gm.kingdom("avalon", [(2, 2)], town="camelot", loyalty=16, lore=6)  # Vigilance 4 next door, and DC 21.
    gm.do("editKingdom", kingdom="avalon", unrest=unrest)
    outcome = gm.do("exploreHex", **EDGE, dice=[dice("EXPLORATION", 1)])
    assert [roll["modifier"] for roll in outcome["rolls"]] == modifiers
    assert outcome["success"] is (unrest == 0)


def test_each_hex_is_explored_once_a_month(gm):
    gm.kingdom("avalon", [(2, 2)])
    gm.do("exploreHex", **EDGE)
    with refused("RULE_VIOLATION", "no more explorers"):
        gm.do("exploreHex", **EDGE)
    gm.do("exploreHex", kingdom="avalon", at=at(2, 1))
    gm.end_month()
    assert len(gm.do("exploreHex", **EDGE)["rolls"]) == 1


def test_a_player_explores_only_known_hexes_and_never_on_credit(gm):
    gm.kingdom("avalon", [(2, 2)])
    gm.do("editKingdom", kingdom="avalon", treasury=0)
    player = gm.player("avalon")
    with refused("NOT_FOUND", "no known hex"):
        player.do("exploreHex", kingdom="avalon", at=at(2, 4))
    with refused("RULE_VIOLATION", "costs 1 BP"):
        player.do("exploreHex", **EDGE)


def test_exploring_the_maps_corner_charts_only_hexes_that_exist(gm):
    gm.kingdom("avalon", loyalty=30)
    gm.do("exploreHex", kingdom="avalon", at=at(0, 0))
    assert gm.player("avalon").ask("{ hexes { col row } }")["hexes"] == [at(0, 0), at(0, 1), at(1, 0)]
