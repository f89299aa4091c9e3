from tests.support.clients import dice, refused


def test_only_those_who_knew_of_a_kingdom_hear_that_it_is_gone(gm):
    for id, place in (("avalon", (2, 2)), ("mercia", (2, 3)), ("thule", (9, 9))):
        gm.kingdom(id, [place])
    gm.do("removeKingdom", kingdom="mercia")
    heard = {
        id: len(gm.player(id).events(filters='kinds: ["KINGDOM_REMOVED"]')) for id in ("avalon", "thule")
    }
    assert heard == {"avalon": 1, "thule": 0}


def test_table_dice_for_a_kingdom_that_is_not_there_refuse_the_month(gm):
    gm.kingdom("avalon")
    with refused("NOT_FOUND", '"Avalon"'):
        gm.end_month(dice("STABILITY", 20, kingdom="Avalon"))


def test_no_house_rule_floods_a_settlement(gm):
    gm.kingdom("avalon", [(2, 2)], town="camelot")
    with refused("RULE_VIOLATION", "Camelot stands on plains"):
        gm.do("setHouseRules", patch={"terrains": {"plains": {"water": True}}})
