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


def test_a_first_claim_may_be_any_hex_that_the_player_knows(gm):
    player = gm.player(gm.kingdom("avalon"))
    with refused("NOT_FOUND", "no known hex"):
        player.do("claimHex", kingdom="avalon", at=at(7, 7))
    gm.do("revealHexes", kingdom="avalon", hexes=[at(7, 7)])
    player.do("claimHex", kingdom="avalon", at=at(7, 7))
    assert gm.figure("avalon", "size") == 1


def test_an_owned_hex_cannot_be_claimed(gm, ruler):
    gm.kingdom("mordor", [(2, 4)])
    for row, saying in ((3, "already owns"), (4, "Another kingdom")):
        with refused("RULE_VIOLATION", saying):
            ruler.do("claimHex", kingdom="avalon", at=at(2, row))


def test_a_month_allows_3_claims_and_one_more_for_each_10_hexes(gm, ruler):
    for row in (4, 5, 6):
        ruler.do("claimHex", kingdom="avalon", at=at(2, row))
    with refused("RULE_VIOLATION", "3 claims a month"):
        ruler.do("claimHex", kingdom="avalon", at=at(2, 7))
    gm.paint((0, 0), (0, 4), owner="avalon")
    assert gm.sheet("avalon", "claimsLeft constructionsLeft") == {"claimsLeft": 1, "constructionsLeft": 4}
    gm.end_month()
    assert gm.figure("avalon", "claimsLeft") == 4


def test_abandoning_adds_1_unrest_or_4_with_a_settlement(ruler):
    for row, unrest in ((3, 1), (2, 5)):
        ruler.do("abandonHex", kingdom="avalon", at=at(2, row))
        assert ruler.figure("avalon", "unrest") == unrest


def test_what_stands_on_a_hex_goes_to_its_next_owner(gm, ruler):
    ruler.do("build", settlement="camelot", building="library")
    ruler.do("improveHex", kingdom="avalon", at=at(2, 2), improvement="watchtower")
    ruler.do("abandonHex", kingdom="avalon", at=at(2, 2))
    gm.do("claimHex", kingdom=gm.kingdom("mordor"), at=at(2, 2))
    select = "lore stability capital { id }"
    assert gm.sheet("avalon", select) == {"lore": 0, "stability": 4, "capital": None}
    assert gm.sheet("mordor", select) == {"lore": 1, "stability": 5, "capital": {"id": "camelot"}}


def test_the_actions_on_a_hex_say_what_the_mutations_would(gm, ruler):
    gm.do("editKingdom", kingdom="avalon", treasury=12)
    options = ruler.sheet("avalon", "actions(at: {col: 2, row: 3}) { mutation arguments open reason bp }")
    works = {each["arguments"].get("improvement"): each for each in options["actions"]}
    assert (works["watchtower"]["open"], works["watchtower"]["bp"]) == (True, 12)
    for shut in (works["fort"], works["mine"]):
        with refused("RULE_VIOLATION", shut["reason"]):
            ruler.do(shut["mutation"], **shut["arguments"])
