from tests.support import everything
from tests.support.clients import at, refused


def test_a_claim_costs_1_bp_and_raises_the_control_dc(gm):
    gm.kingdom("avalon", [(2, 2)])
    gm.player("avalon").do("claimHex", kingdom="avalon", at=at(2, 3))
    assert gm.sheet("avalon", "size controlDC treasury") == {"size": 2, "controlDC": 22, "treasury": 49}


def test_a_claim_must_touch_the_kingdom(gm):
    gm.kingdom("avalon", [(2, 2)])
    with refused("RULE_VIOLATION", "touches its own"):
        gm.do("claimHex", kingdom="avalon", at=at(2, 4))


def test_undoing_a_claim_restores_all_that_the_player_knew(gm):
    gm.kingdom("avalon", [(2, 2)], town="camelot", lore=6)
    player = gm.player("avalon")
    before = everything.state(player)
    player.do("claimHex", kingdom="avalon", at=at(2, 3))
    assert everything.state(player) != before
    gm.do("undo")
    assert everything.state(player) == before
