import pytest

from tests.support.clients import at, dice, refused


def test_the_starting_sheet(gm):
    gm.kingdom("avalon")
    threes = "military government culture awareness craft integrity performance presence war"
    expected = dict.fromkeys(threes.split(), 3) | dict.fromkeys(
        ["compassion", "conviction", "temperance", "valor"], 2
    )
    expected |= {"magnitude": 1, "willpower": 5, "maxWillpower": 5, "limit": 0}
    assert gm.sheet("avalon", f"dominion {{ {' '.join(expected)} }}")["dominion"] == expected


def test_magnitude_follows_size_unless_it_is_pinned(gm, court):
    for magnitude, largest in enumerate([10, 25, 50, 100, 200], start=1):
        gm.paint((1, 0), (largest, 0), terrain="plains", owner="corve")
        assert court.rating("corve", "magnitude") == magnitude
        gm.do("paintHexes", hexes=[{"at": at(largest + 1, 0), "terrain": "plains", "owner": "corve"}])
        assert court.rating("corve", "magnitude") == magnitude + 1
    court.rate("corve", MAGNITUDE=2)
    assert court.rating("corve", "magnitude") == 2
    gm.do("unpinMagnitude", kingdom="corve")
    assert court.rating("corve", "magnitude") == 6


def end_season(gm):
    gm.do("setMonth", month=3)
    gm.end_month()


def test_willpower_refills_at_a_seasons_end_but_not_what_is_committed(gm, court):
    pending = gm.do("proposeAlliance", kingdom="avalon", target="brill")["id"]
    gm.do("demandTribute", kingdom="avalon", target="corve")
    gm.end_month()
    assert court.rating("avalon", "willpower") == 2
    end_season(gm)
    assert court.rating("avalon", "willpower") == 4
    thrown = [dice("DIPLOMACY", *[10] * 7), dice("RESISTANCE", *[2] * 7)]
    alliance = gm.do("resolveDiplomacy", action=pending, dice=thrown)["id"]
    end_season(gm)
    assert (court.rating("avalon", "willpower"), court.rating("avalon", "committedWillpower")) == (4, 1)
    gm.do("endTreaty", treaty=alliance)
    end_season(gm)
    assert court.rating("avalon", "willpower") == 5


def test_the_last_uncommitted_willpower_cannot_be_committed(gm, court):
    court.rate("avalon", MAX_WILLPOWER=2)
    gm.do("proposeAlliance", kingdom="avalon", target="brill")
    with refused("RULE_VIOLATION", "last uncommitted"):
        gm.do("offerBacking", kingdom="avalon", target="brill")


@pytest.mark.parametrize(("before", "after", "unrest"), [(7, 9, 0), (8, 0, 4), (9, 0, 4)])
def test_limit_10_is_a_limit_break(gm, court, before, after, unrest):
    court.rate("avalon", LIMIT=before)
    court.play("declareWar", 0, 0, 2, 0, more_dice=[dice("UNREST", 4)] * bool(unrest))
    assert (court.rating("avalon", "limit"), gm.figure("avalon", "unrest")) == (after, unrest)


@pytest.mark.parametrize(("trait", "value"), [("WAR", -1), ("WAR", 101), ("MAGNITUDE", 0), ("LIMIT", 10)])
def test_a_rating_has_bounds(court, trait, value):
    with refused("INVALID_INPUT", "must be from"):
        court.rate("avalon", **{trait: value})
