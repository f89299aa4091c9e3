from tests.support import everything
from tests.support.clients import Gm, at, refused
from tests.support.servers import Server

MOVES = [
    ("paintRegion", {"region": {"min": at(0, 0), "max": at(4, 4)}, "paint": {"terrain": "hills"}}),
    ("createKingdom", {"id": "avalon", "name": "Avalon", "alignment": "LAWFUL_GOOD"}),
    ("claimHex", {"kingdom": "avalon", "at": at(2, 2)}),
    ("foundSettlement", {"id": "camelot", "kingdom": "avalon", "name": "Camelot", "at": at(2, 2)}),
    ("build", {"settlement": "camelot", "building": "observatory"}),
    ("build", {"settlement": "camelot", "building": "shop"}),
    ("setHouseRules", {"patch": {"buildings": {"shop": {"effects": {"LAW": 5}}}}}),
    ("endMonth", {}),
    ("removeKingdom", {"kingdom": "avalon"}),
]


def test_undo_and_redo_reach_every_state_across_restarts(tmp_path, database):
    with Server(tmp_path, **database) as server:
        gm = Gm(server.url)
        states = [everything.state(gm)]
        for name, arguments in MOVES:
            gm.do(name, **arguments)
            states.append(everything.state(gm))
        server.restart()
        for earlier in reversed(states[:-1]):
            gm.do("undo")
            assert everything.state(gm) == earlier
        with refused("RULE_VIOLATION", "nothing to undo"):
            gm.do("undo")
        server.restart()
        for later in states[1:]:
            gm.do("redo")
            assert everything.state(gm) == later
        with refused("RULE_VIOLATION", "nothing to redo"):
            gm.do("redo")


def test_a_new_action_ends_redo_and_undo_skips_what_was_taken_back(gm):
    for month in (5, 6):
        gm.do("setMonth", month=month)
    gm.do("undo")
    gm.do("setMonth", month=7)
    with refused("RULE_VIOLATION", "nothing to redo"):
        gm.do("redo")
    months = [gm.do("undo", "state { campaign { month } }")["state"]["campaign"]["month"] for _ in range(2)]
    assert months == [5, 1]


def test_undo_with_a_revision_takes_back_only_that_one(gm):
    gm.do("setMonth", month=5)
    meant = gm.revision
    gm.do("setMonth", month=6)
    with refused("CONFLICT", f"not {meant}"):
        gm.do("undo", revision=meant)


def test_history_keeps_what_was_undone_and_marks_it(gm):
    gm.do("setMonth", month=5)
    gm.do("undo")
    assert gm.events("undone", 'kinds: ["MONTH_SET"]') == [{"undone": True}]
    gm.do("redo")
    assert gm.events("undone", 'kinds: ["MONTH_SET"]') == [{"undone": False}]


def test_a_token_works_only_while_its_own_kingdom_stands(gm):
    player = gm.player(gm.kingdom("avalon"))
    gm.do("removeKingdom", kingdom="avalon")
    gm.kingdom("avalon")
    with refused("UNAUTHENTICATED"):
        player.figure("avalon", "name")
    gm.do("undo")
    gm.do("undo")
    assert player.figure("avalon", "name") == "Avalon"


def test_a_new_kingdom_does_not_hear_the_history_of_an_old_one_with_its_id(gm):
    gm.kingdom("avalon", lore=1)
    gm.do("removeKingdom", kingdom="avalon")
    assert gm.player(gm.kingdom("avalon")).events("kind") == [{"kind": "KINGDOM_FOUNDED"}]
