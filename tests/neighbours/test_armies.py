import pytest

from tests.neighbours.reading import kinds
from tests.support import everything
from tests.support.clients import at, refused


@pytest.fixture
def watcher(gm):
    """Avalon's vigilance is 6 at (2, 3), 4 at (2, 4), 2 at (2, 5) and 0 at (2, 6). Brigand lies far off."""
    gm.kingdom("avalon", [(2, 2)], town="camelot", lore=8)
    gm.kingdom("brigand", [(9, 9)], debauchery=1)
    return gm.player("avalon")


def raise_host(gm, row, stealth):
    gm.do("raiseArmy", id="host", kingdom="brigand", name="The Host", at=at(2, row), stealth=stealth)


def march(gm, row):
    gm.do("moveArmy", army="host", to=at(2, row), free=True)


def sighted(client):
    return [army["id"] for army in client.ask("{ armies { id } }")["armies"]]


@pytest.mark.parametrize(("stealth", "seen"), [(2, ["host"]), (3, []), (4, [])])
def test_an_army_is_sighted_below_the_hexs_vigilance_and_a_tie_stays_hidden(gm, watcher, stealth, seen):
    raise_host(gm, 4, stealth)
    assert sighted(watcher) == seen
    assert gm.ask('{ armies(seenBy: "avalon") { id } }') == watcher.ask("{ armies { id } }")


def test_no_army_is_sighted_in_a_hex_that_is_only_charted(gm, watcher):
    raise_host(gm, 6, -10)
    gm.end_month()
    assert sighted(watcher) == []


def test_lingering_adds_1_a_month_anywhere_in_the_watched_area(gm, watcher):
    raise_host(gm, 5, 4)
    gm.end_month()
    march(gm, 4)
    assert gm.ask("{ armies { totalStealth watchers { vigilance lingering sighted } } }")["armies"] == [
        {"totalStealth": 5, "watchers": [{"vigilance": 4, "lingering": 1, "sighted": False}]}
    ]
    gm.end_month()
    assert sighted(watcher) == ["host"]
    assert watcher.events("month", 'kinds: ["ARMY_SIGHTED"]') == [{"month": 2}]


def test_lingering_resets_when_a_move_finds_the_army_outside(gm, watcher):
    raise_host(gm, 4, 3)
    gm.end_month()
    march(gm, 6)
    march(gm, 4)
    assert sighted(watcher) == []


@pytest.mark.parametrize(("months_unwatched", "seen"), [(0, ["host"]), (1, [])])
def test_lingering_resets_when_a_months_end_finds_the_army_outside(gm, watcher, months_unwatched, seen):
    raise_host(gm, 4, 3)
    gm.end_month()
    gm.do("addModifier", id="fog", kingdom="avalon", stat="VIGILANCE", amount=-8, reason="Fog")
    for _ in range(months_unwatched):
        gm.end_month()
    gm.do("removeModifier", modifier="fog")
    assert sighted(watcher) == seen


def test_a_kingdom_is_told_when_an_army_enters_moves_in_and_leaves_its_sight(gm, watcher):
    raise_host(gm, 6, 0)
    before = len(kinds(watcher))
    for row in (5, 4, 6):
        march(gm, row)
    assert [event["text"] for event in watcher.events()[before:]] == [
        "Avalon sights The Host, an army of Brigand, at hex (2, 5).",
        "Avalon learns of Brigand.",
        "Avalon sees The Host move from hex (2, 5) to hex (2, 4).",
        "Avalon loses sight of The Host, last seen at hex (2, 4).",
    ]


@pytest.mark.parametrize(
    ("mutation", "arguments"),
    [
        ("removeArmy", {"army": "host"}),
        ("removeKingdom", {"kingdom": "brigand"}),
        ("editArmy", {"army": "host", "stealth": 9}),
    ],
)
def test_an_army_that_goes_or_hides_leaves_sight_alike_until_undone(gm, watcher, mutation, arguments):
    raise_host(gm, 4, 0)
    gm.end_month()
    before = everything.state(watcher)
    gm.do(mutation, **arguments)
    assert watcher.events()[-1]["text"] == "Avalon loses sight of The Host, last seen at hex (2, 4)."
    assert sighted(watcher) == []
    gm.do("undo")
    assert everything.state(watcher) == before


def test_a_sighted_army_shows_only_its_name_owner_and_hex(gm, watcher):
    raise_host(gm, 4, 0)
    gm.do("editArmy", army="host", name="The Horde", notes="Half are ill", gmNotes="A feint")
    assert kinds(watcher)[-1] == "SIGHTING_RENAMED"
    [army] = everything.state(watcher)["armies"]
    assert {field for field, value in army.items() if value is not None} == {
        "id",
        "name",
        "kingdom",
        "col",
        "row",
    }
    own = gm.player("brigand").ask("{ armies { stealth notes gmNotes watchers { sighted } } }")["armies"]
    assert own == [{"stealth": 0, "notes": "Half are ill", "gmNotes": None, "watchers": None}]


def test_a_ruler_moves_an_army_4_hexes_a_month_to_known_hexes(gm, watcher):
    gm.do("raiseArmy", id="guard", kingdom="avalon", name="The Guard", at=at(2, 2))
    watcher.do("moveArmy", army="guard", to=at(2, 5))
    with refused("RULE_VIOLATION", "1 more hex this month, and hex (2, 3) is 2 away"):
        watcher.do("moveArmy", army="guard", to=at(2, 3))
    watcher.do("moveArmy", army="guard", to=at(2, 6))
    gm.end_month()
    assert watcher.sheet("avalon", "armies { row movesLeft }")["armies"] == [{"row": 6, "movesLeft": 4}]
    with refused("NOT_FOUND", "no known hex"):
        watcher.do("moveArmy", army="guard", to=at(2, 7))


def test_only_the_gm_raises_rates_removes_or_freely_moves_an_army(gm, watcher):
    gm.do("raiseArmy", id="guard", kingdom="avalon", name="The Guard", at=at(2, 2))
    for mutation, arguments in {
        "raiseArmy": {"kingdom": "avalon", "name": "More", "at": at(2, 2)},
        "editArmy": {"army": "guard", "stealth": 9},
        "removeArmy": {"army": "guard"},
        "moveArmy": {"army": "guard", "to": at(2, 3), "free": True},
    }.items():
        with refused("FORBIDDEN"):
            watcher.do(mutation, **arguments)


def test_a_hex_is_not_removed_from_under_an_army(gm, watcher):
    raise_host(gm, 4, 0)
    with refused("RULE_VIOLATION", "The Host stands on"):
        gm.do("removeHexes", hexes=[at(2, 4)])
