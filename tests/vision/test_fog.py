import pytest

from tests.support import everything
from tests.support.clients import Refused, at, dice, refused

LOOK = (
    "sight terrain river name road owner { id } ownerKnown improvements settlement { name } details gmNotes"
)


@pytest.fixture
def player(gm):
    """Avalon watches (2, 2) and its six neighbours. Mordor lies far off."""
    gm.kingdom("avalon", [(2, 2)], town="camelot", lore=3)
    gm.kingdom("mordor", [(9, 9), (9, 10)], town="barad")
    gm.do("appointLeader", kingdom="avalon", role="general", name="Kay", modifier=1)
    gm.do("addModifier", id="luck", kingdom="avalon", stat="ECONOMY", amount=1, reason="Luck")
    return gm.player("avalon")


def look(client, col, row):
    return client.ask(f"query($at: Coordinate!) {{ hex(at: $at) {{ {LOOK} }} }}", at=at(col, row))["hex"]


def known(client):
    return [each["id"] for each in client.ask("{ knownKingdoms { id } }")["knownKingdoms"]]


def furnish(gm, col, row):
    paint = {"road": True, "river": True, "name": "Ford", "details": "Gold", "gmNotes": "A trap"}
    gm.paint((col, row), (col, row), owner="mordor", **paint)
    gm.do("foundSettlement", kingdom="mordor", name="Outpost", at=at(col, row), free=True)
    gm.do("improveHex", kingdom="mordor", at=at(col, row), improvement="farm", free=True)


CHARTED = {
    "sight": "CHARTED",
    "terrain": "plains",
    "river": True,
    "name": "Ford",
    "road": None,
    "owner": None,
    "ownerKnown": False,
    "improvements": [],
    "settlement": None,
    "details": None,
    "gmNotes": None,
}


def test_a_watched_hex_shows_all_but_its_details_and_makes_its_owner_known(gm, player):
    furnish(gm, 2, 3)
    assert look(player, 2, 3) == CHARTED | {
        "sight": "WATCHED",
        "road": True,
        "owner": {"id": "mordor"},
        "ownerKnown": True,
        "improvements": ["farm"],
        "settlement": {"name": "Outpost"},
    }
    assert known(player) == ["avalon", "mordor"]


def test_a_charted_hex_shows_only_the_lie_of_the_land(gm, player):
    furnish(gm, 2, 4)
    assert look(player, 2, 4) == CHARTED
    assert known(player) == ["avalon"]


def test_a_charted_hex_on_the_border_shows_its_owner_too(gm, player):
    gm.do("addModifier", kingdom="avalon", stat="LORE", amount=-3, reason="Fog")
    furnish(gm, 2, 3)
    assert look(player, 2, 3) == CHARTED | {"owner": {"id": "mordor"}, "ownerKnown": True}


def test_claiming_a_hex_shows_its_details_for_good(gm, player):
    gm.paint((2, 3), (2, 3), details="Gold")
    player.do("claimHex", kingdom="avalon", at=at(2, 3))
    player.do("abandonHex", kingdom="avalon", at=at(2, 3))
    assert look(player, 2, 3)["details"] == "Gold"


def test_only_what_is_seen_at_a_months_end_is_remembered(gm, player):
    gm.do("addModifier", kingdom="avalon", stat="LAW", amount=2, reason="Scouts", months=1)
    glimpse = gm.do("addModifier", kingdom="avalon", stat="LAW", amount=2, reason="A vision")["id"]
    assert look(player, 2, 6)["sight"] == "CHARTED"
    gm.do("removeModifier", modifier=glimpse)
    gm.end_month()
    assert look(player, 2, 5)["sight"] == "CHARTED"
    assert look(player, 2, 6) is None


def test_the_gm_reveals_and_conceals_hexes(gm, player):
    furnish(gm, 8, 8)
    gm.do("revealHexes", kingdom="avalon", hexes=[at(8, 8)])
    assert look(player, 8, 8) == CHARTED
    gm.do("revealHexes", kingdom="avalon", hexes=[at(8, 8)], details=True)
    assert look(player, 8, 8) == CHARTED | {"details": "Gold"}
    gm.do("concealHexes", kingdom="avalon", within={"min": at(0, 0), "max": at(11, 11)})
    assert look(player, 8, 8) is None
    assert look(player, 2, 3)["sight"] == "WATCHED"


def test_an_introduction_can_go_one_way(gm, player):
    gm.do("introduceKingdoms", kingdom="mordor", other="avalon", mutual=False)
    assert (known(gm.player("mordor")), known(player)) == (["mordor", "avalon"], ["avalon"])


def test_the_gm_sees_through_a_kingdoms_eyes_and_a_player_through_no_others(gm, player):
    query = f"query($by: ID) {{ hexes(seenBy: $by) {{ {LOOK} }} knownKingdoms(seenBy: $by) {{ id }} }}"
    assert gm.ask(query, by="avalon") == player.ask(query)
    with refused("FORBIDDEN"):
        player.ask(query, by="mordor")


def test_a_kingdom_sees_its_own_works_even_where_a_house_rule_leaves_it_no_vigilance(gm, player):
    gm.do("setHouseRules", patch={"vision": {"leastInOwnLand": 0}})
    gm.paint((6, 6), (6, 6), owner="avalon", road=True)
    player.do("improveHex", kingdom="avalon", at=at(6, 6), improvement="farm")
    hex = look(player, 6, 6)
    assert (hex["road"], hex["improvements"], hex["sight"]) == (True, ["farm"], "WATCHED")
    assert look(player, 6, 7)["sight"] == "CHARTED"


SECRETS = [
    ("createKingdom", {"name": "Hidden", "alignment": "NEUTRAL"}),
    ("claimHex", {"kingdom": "mordor", "at": at(9, 8)}),
    ("build", {"settlement": "barad", "building": "library"}),
    ("makeCheck", {"kingdom": "mordor", "stat": "LOYALTY", "dice": [dice("KINGDOM_CHECK", 20)]}),
    ("introduceKingdoms", {"kingdom": "mordor", "other": "avalon", "mutual": False}),
    ("editKingdom", {"kingdom": "mordor", "name": "Nurn", "treasury": 1}),
    ("editKingdom", {"kingdom": "avalon", "gmNotes": "Doomed"}),
    ("editSettlement", {"settlement": "camelot", "gmNotes": "Doomed"}),
    ("editLeader", {"kingdom": "avalon", "role": "general", "gmNotes": "A traitor"}),
    ("editModifier", {"modifier": "luck", "gmNotes": "A curse"}),
    ("paintHexes", {"hexes": [{"at": at(2, 2), "gmNotes": "A tomb"}, {"at": at(2, 3), "details": "Gold"}]}),
    ("paintHexes", {"hexes": [{"at": at(2, 4), "owner": "mordor", "road": True}]}),
    ("paintHexes", {"hexes": [{"at": at(20, 20), "terrain": "forest"}]}),
    ("removeHexes", {"hexes": [at(7, 7)]}),
    ("removeKingdom", {"kingdom": "mordor"}),
]


def test_a_secret_deed_and_its_undoing_change_nothing_that_a_player_can_read(gm, player):
    before = everything.readable(player)
    for name, arguments in SECRETS:
        gm.do(name, **arguments)
        assert everything.readable(player) == before, name
    for _ in SECRETS:
        gm.do("undo")
    gm.do("redo")
    assert everything.readable(player) == before


@pytest.mark.parametrize(
    ("document", "hidden", "missing"),
    [
        ('{ kingdom(id: "X") { name } }', "mordor", "nobody"),
        ('{ hexes(seenBy: "X") { col } }', "mordor", "nobody"),
        ('{ kingdoms { actions(target: "X") { label } } }', "mordor", "nobody"),
        ('{ chronicle(kingdom: "X") { edges { cursor } } }', "mordor", "nobody"),
        ("{ hex(at: {col: X, row: 9}) { terrain } }", "11", "77"),
        ("{ hexes(within: {min: {col: X, row: 0}, max: {col: X, row: 9}}) { terrain } }", "11", "77"),
        ("{ kingdoms { actions(at: {col: X, row: 9}) { label } } }", "11", "77"),
        ('mutation { claimHex(kingdom: "avalon", at: {col: X, row: 9}) { summary } }', "11", "77"),
        ('mutation { claimHex(kingdom: "X", at: {col: 2, row: 3}) { summary } }', "mordor", "nobody"),
        ('mutation { build(settlement: "X", building: "inn") { summary } }', "barad", "nowhere"),
        ('mutation { editSettlement(settlement: "X", name: "Mine") { summary } }', "barad", "nowhere"),
    ],
)
def test_a_hidden_thing_and_a_missing_thing_get_the_same_answer(player, document, hidden, missing):
    def answer(about):
        try:
            return player.ask(document.replace("X", about))
        except Refused as refusal:
            return refusal.code, refusal.message.replace(about, "X")

    assert answer(hidden) == answer(missing)
