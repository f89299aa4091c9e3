from tests.development.sheets import Developed, amounts
from tests.support import everything
from tests.support.clients import Gm, refused


def test_the_level_5_example_as_ruled(gm):
    avalon = Developed(gm, 5)
    avalon.found("gardens", "FOOD", "HEAL")
    with refused("RULE_VIOLATION", "5 workers at level 5, not 6"):
        avalon.do("assignWorkers", workers={"food": 1, "materials": 3, "luxuries": 2})
    avalon.do("assignWorkers", workers={"food": 1, "materials": 2, "luxuries": 2})
    assert avalon.resources("netOutput") == amounts(food=2, luxuries=3)
    terms = avalon.read("explainOutput(resource: FOOD) { source amount }")
    assert [tuple(term.values()) for term in terms] == [("Workers", 2), ("Gardens", 2), ("Upkeep", -2)]
    gm.end_month(times=2)
    assert avalon.resources("stores") == amounts(food=4, luxuries=6)


def test_a_store_stops_at_0_and_each_shortage_adds_1_unrest(gm):
    avalon = Developed(gm, 6, food=3, luxuries=3)
    avalon.end_month()
    assert (avalon.resources("stores"), gm.figure("avalon", "unrest")) == (amounts(luxuries=1), 0)
    assert avalon.resources("shortages") == amounts(food=3, luxuries=1)
    avalon.end_month()
    assert (avalon.resources("stores"), gm.figure("avalon", "unrest")) == (amounts(), 2)


def test_a_backdrop_kingdom_neither_makes_nor_eats(gm):
    avalon = Developed(gm, 6, food=1)
    avalon.do("assignWorkers", workers={"weapons": 6})
    avalon.do("editKingdom", backdrop=True)
    assert avalon.resources("netOutput") == amounts()
    gm.end_month()
    assert (avalon.resources("stores"), gm.figure("avalon", "unrest")) == (amounts(food=1), 0)


def test_a_lower_level_takes_workers_from_weapons_first_and_food_last(gm):
    avalon = Developed(gm, 8)
    avalon.do("assignWorkers", workers={"food": 2, "materials": 2, "luxuries": 2, "weapons": 1})
    assert avalon.read("idleWorkers") == 1
    avalon.do("editDevelopment", level=5)
    assert avalon.resources("workers") == amounts(food=2, luxuries=2, materials=1)


def test_no_amount_is_negative(gm):
    avalon = Developed(gm, 4, food=5)
    Developed(gm, 4, "lyonesse", food=5)
    for name, arguments in [
        ("assignWorkers", {"workers": {"food": 9, "weapons": -5}}),
        ("setStores", {"food": -1}),
        ("sendStores", {"target": "lyonesse", "goods": {"food": -1}}),
        ("faceChallenge", {"skill": "HEAL", "dc": 1, "price": {"food": -1}}),
    ]:
        with refused("INVALID_INPUT", "at least 0"):
            avalon.do(name, **arguments)


def test_stores_go_to_a_known_kingdom_with_a_sheet(gm):
    avalon, lyonesse = Developed(gm, 4, food=5), Developed(gm, 4, "lyonesse", food=1)
    player = gm.player("avalon")
    with refused("NOT_FOUND"):
        player.do("sendStores", kingdom="avalon", target="lyonesse", goods={"food": 2})
    gm.do("introduceKingdoms", kingdom="avalon", other="lyonesse")
    player.do("sendStores", kingdom="avalon", target="lyonesse", goods={"food": 2})
    assert (avalon.resources("stores"), lyonesse.resources("stores")) == (amounts(food=3), amounts(food=3))
    assert gm.player("lyonesse").events()[-1]["text"] == "Avalon sends 2 Food to Lyonesse."

    with refused("RULE_VIOLATION", "takes 4 Food; Avalon has 3"):
        avalon.do("sendStores", target="lyonesse", goods={"food": 4})
    with refused("RULE_VIOLATION", "Ys has no development sheet"):
        avalon.do("sendStores", target=gm.kingdom("ys"), goods={"food": 1})
    assert avalon.resources("stores") == amounts(food=3)


def test_a_sender_cannot_tell_whether_the_target_has_a_sheet(server):
    seen = []
    for mutation, arguments in [("setStores", {"food": 1}), ("removeDevelopment", {})]:
        gm = Gm(server.url, seed="twins")
        avalon, lyonesse = Developed(gm, 4, food=5), Developed(gm, 4, "lyonesse")
        lyonesse.do(mutation, **arguments)
        gm.do("introduceKingdoms", kingdom="avalon", other="lyonesse")
        player = gm.player("avalon")
        outcome = player.do("sendStores", kingdom="avalon", target="lyonesse", goods={"food": 2})
        seen.append((outcome, everything.readable(player)))
        assert avalon.resources("stores") == amounts(food=3)
    assert seen[0] == seen[1]
    assert gm.player("lyonesse").events()[-1]["kind"] == "STORES_UNCOUNTED"


def test_rulers_in_anarchy_move_no_workers(gm):
    Developed(gm, 4).do("editKingdom", unrest=21)
    with refused("RULE_VIOLATION", "anarchy"):
        gm.player("avalon").do("assignWorkers", kingdom="avalon", workers={"food": 1})
