from pathlib import Path

import pytest

from tests.support import everything
from tests.support.clients import Gm, dice
from tests.support.servers import Server

ENTRY = Path(__file__).with_name("under_way.graphql").read_text()

# These decide which other rolls there are: a worse surrender would add a Limit Break.
CEASEFIRE = [
    dice("DIPLOMACY", 10, 10, 8, 7, 3, 2),  # 6 successes
    dice("RESISTANCE", 7, 5, 4, 3, 2),  # 1 success, so net 5
]
THE_REST = [
    dice("STABILITY", 18, kingdom="ash"),  # + 8 - 2 Unrest meets DC 24
    dice("STABILITY", 5, kingdom="birch"),
    dice("INCOME", 18, kingdom="ash"),  # + 8 - 1 Unrest is 25, for 5 BP
    dice("INCOME", 5, kingdom="birch"),
    dice("TRADE", 15, kingdom="ash"),  # against DC 10, for 3 BP
    dice("TRADE", 9, kingdom="birch"),
    dice("AGENT_RISK", 2, against="catcher"),  # at or under rank 2
    dice("PERIL_TOLL", 2, against="wyrm"),
    *(
        dice(purpose, 2, 3, kingdom=kingdom)
        for kingdom in ("cedar", "ash")
        for purpose in ("LIMIT_RISK", "LIMIT_RESTRAINT")
    ),
]


@pytest.fixture
def gm(server):
    """With no seed, so that nothing but the table's dice can make a result repeat."""
    return Gm(server.url)


def test_entering_it_costs_and_triggers_nothing_and_is_one_undo_step(gm):
    empty = everything.state(gm)
    gm.ask(ENTRY)
    assert gm.sheet("ash", "treasury unrest atWarWith { id } dominion { willpower limit }") == {
        "treasury": 30,
        "unrest": 2,
        "atWarWith": [{"id": "cedar"}],
        "dominion": {"willpower": 5, "limit": 0},
    }
    assert not any(event["rolls"] for event in gm.events("rolls { total }"))
    gm.do("undo")
    assert everything.state(gm) == empty


def test_its_next_month_is_played_with_table_dice_alone(gm):
    gm.ask(ENTRY)
    preview = gm.do("endMonth", directives="@preview", dice=CEASEFIRE)["rolls"]
    owed = [roll["purpose"] for roll in preview if not roll["manual"]]
    assert sorted(owed) == sorted(entry["purpose"] for entry in THE_REST)

    month = gm.end_month(*CEASEFIRE, *THE_REST)
    assert [roll["manual"] for roll in month["rolls"]] == [True] * len(preview)
    assert month["unusedDice"] == 0

    upkeep, income, trade, pact, tribute = 4, 5, 3, 2, 1
    assert gm.sheet("ash", "treasury unrest atWarWith { id } agents { id } perils { id status }") == {
        "treasury": 30 - upkeep + income + trade + pact,
        "unrest": 2 - 1 + 1,  # calmed by Stability, and stirred by the Wyrm at the season's end
        "atWarWith": [],
        "agents": [],
        "perils": [{"id": "wyrm", "status": "ACTIVE"}, {"id": "rats", "status": "RESOLVED"}],
    }
    assert gm.figure("birch", "treasury") == 20 - upkeep + pact - tribute
    ash = gm.sheet(
        "ash", "capital { community { attributes { level } } } development { stores { food weapons } }"
    )
    assert [each["level"] for each in ash["capital"]["community"]["attributes"]] == [2, 2, 0, 2, 2]
    assert ash["development"]["stores"] == {"food": 7 + 2 - 1, "weapons": 2}


def test_all_that_was_entered_survives_a_restart(tmp_path, database):
    with Server(tmp_path, **database) as server:
        gm = Gm(server.url)
        gm.ask(ENTRY)
        gm.do("addNotable", kingdom="ash", name="The Warden", skills=["NATURE", "HEAL"], notes="Old.")
        entered = everything.state(gm)
        server.restart()
        assert everything.state(gm) == entered
