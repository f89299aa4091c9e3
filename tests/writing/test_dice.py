import pytest

from tests.support.clients import Gm, dice, refused

CHECK = {"kingdom": "avalon", "stat": "LOYALTY"}


@pytest.fixture(autouse=True)
def kingdoms(gm):
    gm.kingdom("avalon")
    gm.kingdom("mordor")


def faces(outcome):
    return [roll["faces"] for roll in outcome["rolls"]]


def test_a_table_die_replaces_its_own_roll_and_moves_no_other(gm):
    foretold = gm.do("endMonth", directives="@preview")
    outcome = gm.end_month(dice("STABILITY", 17, kingdom="mordor"), dice("CHALLENGE", 3))
    assert faces(outcome) == [faces(foretold)[0], [17], *faces(foretold)[2:]]
    assert [roll["manual"] for roll in outcome["rolls"]] == [False, True, False, False]
    assert outcome["unusedDice"] == 1


def test_entries_that_name_no_kingdom_are_used_in_order(gm):
    assert faces(gm.end_month(dice("STABILITY", 3), dice("STABILITY", 4)))[:2] == [[3], [4]]


@pytest.mark.parametrize("wrong", [(), (0,), (21,), (3, 4)])
def test_wrong_faces_refuse_the_action(gm, wrong):
    revision = gm.revision
    with refused("INVALID_INPUT", "1 face from 1 to 20"):
        gm.end_month(dice("INCOME", *wrong))
    assert gm.revision == revision


def test_a_player_sends_dice_only_by_house_rule_and_only_their_own(gm):
    player = gm.player("avalon")
    with refused("FORBIDDEN", "playersSendDice"):
        player.do("makeCheck", **CHECK, dice=[dice("KINGDOM_CHECK", 20)])
    gm.do("setHouseRules", patch={"checks": {"playersSendDice": True}})
    assert faces(player.do("makeCheck", **CHECK, dice=[dice("KINGDOM_CHECK", 20)])) == [[20]]
    with refused("FORBIDDEN", "only for the rolls of Avalon"):
        player.do("makeCheck", **CHECK, dice=[dice("KINGDOM_CHECK", 1, kingdom="mordor")])


def test_a_seed_replays_and_another_does_not(server):
    def played(seed):
        gm = Gm(server.url, seed=seed)
        gm.kingdom("avalon")
        return [faces(gm.end_month()) for _ in range(4)]

    assert played("one") == played("one") != played("two")


def test_an_undone_month_is_rolled_afresh_but_a_redone_one_keeps_its_dice(gm):
    first = gm.end_month()
    gm.do("undo")
    assert faces(gm.end_month()) != faces(first)
    standing = gm.events("rolls { faces }", 'undone: false, kinds: ["STABILITY", "INCOME"]')
    gm.do("undo")
    gm.do("redo")
    assert gm.events("rolls { faces }", 'undone: false, kinds: ["STABILITY", "INCOME"]') == standing
