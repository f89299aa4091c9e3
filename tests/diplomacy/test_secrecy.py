import pytest

from tests.diplomacy.court import ROWS, Court, throw
from tests.support import everything
from tests.support.clients import Gm, Refused, refused


def introduce(gm, kingdom, *others):
    for other in others:
        gm.do("introduceKingdoms", kingdom=kingdom, other=other)


@pytest.mark.parametrize("mutation", ROWS)
def test_a_third_kingdom_sees_nothing_of_an_action(gm, court, mutation):
    introduce(gm, "corve", "avalon", "brill")
    arguments = court.prepare(mutation)
    outsider = gm.player("corve")
    before = everything.readable(outsider)
    court.play(mutation, 2, 0, **arguments)
    assert everything.readable(outsider) == before


def test_a_target_sees_nothing_of_what_fails_at_home_nor_of_foreign_ratings_or_the_gms_notes(gm, court):
    treaty = court.treaty("ALLIANCE")
    target = gm.player("brill")
    before = everything.readable(target)
    court.play("declareWar", 0, 0)
    court.play("severTies", 0, 0, treaties=[treaty])
    gm.do("severTies", kingdom="avalon", treaties=[treaty])
    gm.do("editTreaty", treaty=treaty, gmNotes="Doomed")
    court.rate("avalon", MILITARY=1, VALOR=9, CRAFT=0)
    court.treaty("TRADE_PACT", "avalon", "corve", value=9)
    assert everything.readable(target) == before


def test_each_side_sees_its_own_dice_and_never_the_foreign_pool(gm, court):
    introduce(gm, "avalon", "brill")
    outcome = gm.player("avalon").do("proposeNonAggression", kingdom="avalon", target="brill")
    assert [(roll["purpose"], roll["dc"]) for roll in outcome["rolls"]] == [("DIPLOMACY", None)]
    heard = gm.player("brill").events("rolls { purpose }")
    assert [roll["purpose"] for event in heard for roll in event["rolls"]] == ["RESISTANCE"]


def test_twin_campaigns_that_differ_in_secrets_read_the_same_to_the_actor(server):
    seen = []
    for secret in (False, True):
        court = Court(gm := Gm(server.url, seed="twins"))
        introduce(gm, "avalon", "brill")
        court.rate("brill", MILITARY=1 + secret)
        court.treaty("ALLIANCE" if secret else "NON_AGGRESSION", "brill", "corve")
        thrown = [throw("DIPLOMACY", 10, 3), throw("RESISTANCE", 4 + secret, secret)]
        gm.do("proposeNonAggression", kingdom="avalon", target="brill", dice=thrown)
        court.play("declareWar", 1, 0)
        seen.append(everything.readable(gm.player("avalon")))
    assert seen[0] == seen[1]


def test_a_players_dice_never_stand_in_for_a_foreign_pool(gm, court):
    gm.do("setHouseRules", patch={"checks": {"playersSendDice": True}})
    introduce(gm, "avalon", "brill")
    thrown = [throw("RESISTANCE", 1)]
    outcome = gm.player("avalon").do("proposeNonAggression", kingdom="avalon", target="brill", dice=thrown)
    assert outcome["unusedDice"] == 1


def test_a_hidden_treaty_or_action_reads_like_a_missing_one(gm, court):
    def refusals():
        for mutation, arguments in [
            ("severTies", {"kingdom": "avalon", "treaties": ["x"]}),
            ("withdrawDiplomacy", {"action": "x"}),
        ]:
            with pytest.raises(Refused) as caught:
                player.do(mutation, **arguments)
            yield caught.value.code, caught.value.message

    player = gm.player("avalon")
    missing = list(refusals())
    court.treaty("ALLIANCE", "brill", "corve", id="x")
    gm.do("decreePendingAction", id="x", kingdom="brill", action="SEVER_TIES", treaties=["x"], monthsLeft=2)
    assert list(refusals()) == missing


def test_a_player_cannot_name_a_stranger_but_the_gms_dealing_introduces_them(gm, court):
    with refused("NOT_FOUND"):
        gm.player("avalon").do("demandTribute", kingdom="avalon", target="brill")
    gm.do("demandTribute", kingdom="avalon", target="brill")
    relations = gm.player("brill").sheet("brill", "relations { kingdom { id } magnitude }")["relations"]
    assert relations == [{"kingdom": {"id": "avalon"}, "magnitude": 3}]


def test_a_target_hears_that_an_action_lapsed_but_not_why(gm, court):
    pending = gm.do("proposeAlliance", kingdom="avalon", target="brill")["id"]
    court.rate("avalon", GOVERNMENT=3)
    gm.do("resolveDiplomacy", action=pending)
    assert gm.player("brill").events()[-1]["text"] == "Alliance by Avalon lapses."
    assert gm.player("avalon").events()[-1]["text"].endswith("needs Government 4; Avalon has 3.")


def test_a_change_of_magnitude_is_told_to_those_who_know_the_kingdom(gm, court):
    introduce(gm, "brill", "avalon")
    court.rate("avalon", MAGNITUDE=4)
    news = {"kind": "MAGNITUDE_CHANGED", "text": "Avalon is now of Magnitude 4."}
    assert news in gm.player("brill").events()
    assert news not in gm.player("corve").events()
